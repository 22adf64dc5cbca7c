// Tiles painted on a canvas: as a landscape, as plain hexes, or as dots.
import { type Art, black, type Pen, pathUnit } from "./art";
import { corners, letterSpots, type Point, rotated } from "./geometry";

/** Its place is in hex radii. */
export interface Sprite extends Point {
  edges: string;
  look: string;
  state?: string;
}

export interface TileStyle {
  art: Art;
  showsTerrain: boolean;
  showsLetters: boolean;
  dark: boolean;
  /** How far the board is turned, in degrees. Props and letters lean the other way. */
  turn: number;
}

/** Hex radii in pixels: from these up a tile has its shapes, and then its props and letters. */
export const shapedRadius = 2;
export const nearRadius = 16;

const plainFills: Record<"light" | "dark", Record<string, string>> = {
  light: { p: "#cfcabd", w: "#b3ad9e", r: "#8d8779" },
  dark: { p: "#3d424e", w: "#565d6c", r: "#7b8293" },
};
const plainFill = ({ state = "w" }: Sprite, { dark }: TileStyle) =>
  plainFills[dark ? "dark" : "light"][state] ?? black;

const hexagon = new Path2D(
  `M${corners.map(({ x, y }) => [x * pathUnit, y * pathUnit]).join(" ")}Z`,
);

/** Runs `paint` with the origin at a point, a path's unit `size` long, and turned by `degrees`. */
export function stamp(pen: Pen, { x, y }: Point, size: number, degrees: number, paint: () => void) {
  const axis = rotated({ x: size / pathUnit, y: 0 }, degrees);
  pen.save();
  pen.transform(axis.x, axis.y, -axis.y, axis.x, x, y);
  paint();
  pen.restore();
}

/** Each in the colour of its commonest terrain. */
function paintDots(pen: Pen, sprites: Sprite[], radius: number, style: TileStyle): void {
  const { art } = style;
  const colours = new Map<string, string>();
  const colourOf = ({ look }: Sprite) => {
    const [widest] = art.patchesOf(look).sort((a, b) => b.name.length - a.name.length);
    const colour = (widest && widest.name.length > 2 && widest.far[0]?.colour) || art.shapes.grass;
    colours.set(look, colour);
    return colour;
  };
  const side = Math.max(2, 1.5 / radius);
  const dot = ({ x, y }: Sprite) => pen.fillRect(x - side / 2, y - side / 2, side, side);
  pen.save();
  pen.fillStyle = art.shapes.grass;
  if (style.showsTerrain) sprites.forEach(dot);
  // Many share a pixel, so they blend, and only large groups stand out.
  if (style.showsTerrain) pen.globalAlpha = Math.max(radius * 0.7, 0.25);
  for (const sprite of sprites) {
    pen.fillStyle = style.showsTerrain
      ? (colours.get(sprite.look) ?? colourOf(sprite))
      : plainFill(sprite, style);
    dot(sprite);
  }
  pen.restore();
}

function paintGround(pen: Pen, sprites: Sprite[], radius: number, style: TileStyle): void {
  const { art, showsTerrain } = style;
  // Hexes that only just meet would let the page show between them.
  const size = showsTerrain ? 1 + Math.min(0.7 / radius, 0.12) : 0.95;
  for (const sprite of sprites) {
    stamp(pen, sprite, size, 0, () => {
      pen.fillStyle = showsTerrain ? art.shapes.grass : plainFill(sprite, style);
      pen.fill(hexagon);
      if (!showsTerrain) return;
      for (const patch of art.patchesOf(sprite.look)) {
        art.paint(pen, radius >= nearRadius ? patch.near : patch.far);
      }
    });
  }
}

/** The seams by which a player counts tiles, and what stands on the ground. */
function paintDetail(pen: Pen, sprites: Sprite[], { art, turn }: TileStyle): void {
  pen.strokeStyle = "rgb(22 24 29 / 14%)";
  pen.lineWidth = 30;
  for (const sprite of sprites) stamp(pen, sprite, 1, 0, () => pen.stroke(hexagon));
  const props = sprites.flatMap(({ x, y, look }) =>
    art
      .patchesOf(look)
      .flatMap((patch) => patch.props)
      .map((prop) => {
        const at = { x: x + prop.x, y: y + prop.y };
        return { ...prop, at, nearness: rotated(at, turn).y };
      }),
  );
  for (const { prop, at, size } of props.sort((a, b) => a.nearness - b.nearness)) {
    stamp(pen, at, size, -turn, () => art.paint(pen, art.coatsOf(prop)));
  }
}

function paintCross(pen: Pen): void {
  pen.beginPath();
  pen.arc(0, 0, pathUnit, 0, 2 * Math.PI);
  pen.fillStyle = "#ffffff";
  pen.fill();
  pen.strokeStyle = black;
  pen.lineWidth = 320;
  pen.stroke(new Path2D("M-480-480 480 480M480-480-480 480"));
}

function writeLetters(pen: Pen, { x, y, edges }: Sprite, turn: number): void {
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(pen, { strokeStyle: "#ffffff", fillStyle: black, lineWidth: 3 });
  pen.font = "700 12px system-ui, sans-serif";
  letterSpots.forEach((spot, side) => {
    stamp(pen, { x: x + spot.x, y: y + spot.y }, pathUnit / 30, -turn, () => {
      pen.strokeText(edges[side] ?? "", 0, 0);
      pen.fillText(edges[side] ?? "", 0, 0);
    });
  });
}

/** The pen's unit is a hex's radius, which is `radius` pixels. */
export function paintTiles(pen: Pen, sprites: Sprite[], radius: number, style: TileStyle): void {
  if (radius < shapedRadius) {
    paintDots(pen, sprites, radius, style);
    return;
  }
  const isDetailed = style.showsTerrain && radius >= nearRadius;
  paintGround(pen, sprites, radius, style);
  if (isDetailed) paintDetail(pen, sprites, style);
  if (!isDetailed && style.showsTerrain) return;
  for (const sprite of sprites) {
    if (sprite.state === "r")
      stamp(pen, sprite, isDetailed ? 0.16 : 0.5, -style.turn, () => paintCross(pen));
    if (isDetailed && style.showsLetters) writeLetters(pen, sprite, style.turn);
  }
}
