// What the map draws over the landscape: landmarks, ranks, planned tiles and pins.
import type { Inspection, Marker, Move } from "../../engine/answers/dorf";
import type { Position } from "../steps";
import { black, type Pen } from "./art";
import type { Camera } from "./camera";
import { centreOf, corners, nearDistance, type Point, rotated, samePosition } from "./geometry";
import { heatPalettes, type MapLook } from "./look";
import { paintMarkers } from "./markers";
import { type Box, spotFor } from "./pins";
import { nearRadius, paintTiles, type TileStyle } from "./tiles";

export interface Mark {
  pos: Position;
  /** Shown on a pin, which keeps its size at any zoom. */
  label?: string;
  /** A tile that is not placed yet. */
  tile?: { edges: string; look: string };
  /** The landmark that its directions start from. */
  from?: Position;
  chosen?: boolean;
}

export interface Marks {
  /** Best first. */
  moves: Move[];
  markers: Marker[];
  look: MapLook;
  /** A group, to be lit up. */
  group?: Inspection["group"];
  /** The spot that the plan keeps near. */
  near?: Position | null;
  /** Later ones go on top. */
  marks: Mark[];
}

export const fewRanks = 5;
const shades = 20;
const pinHeight = 20;

/** Traces hexes as the camera has them turned: whole ones, or the wedge of one side. */
function hexTracer(pen: Pen, turn: number) {
  const turned = corners.map((corner) => rotated(corner, turn));
  return ({ x, y }: Point, radius: number, side?: number) => {
    const points = side === undefined ? turned : [{ x: 0, y: 0 }, ...turned.slice(side, side + 2)];
    points.forEach((point, i) => {
      pen[i === 0 ? "moveTo" : "lineTo"](x + point.x * radius, y + point.y * radius);
    });
  };
}

function heatColour(shade: number, [best, middle, worst]: MapLook["palette"]): string {
  const share = Math.abs((2 * shade) / shades - 1);
  const end = shade < shades / 2 ? best : worst;
  const channel = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => channel(middle, at) * (1 - share) + channel(end, at) * share);
  return `rgb(${mixed.map(Math.round).join(" ")})`;
}

type Rank = Box & { text: string; shade: number };

/** The best few are white, and readable at any zoom. All of them make a heat map. */
function ranksInView(camera: Camera, { moves, look, marks }: Marks): Rank[] {
  const isCovered = (at: Position) => marks.some(({ pos, tile }) => tile && samePosition(pos, at));
  const radius = Math.max(camera.scale * 0.8, look.showsAllRanks ? 2.5 : 9);
  return (look.showsAllRanks ? moves : moves.slice(0, fewRanks))
    .filter(({ pos }) => camera.sees(centreOf(pos), 1) && !isCovered(pos))
    .map(({ pos, heat, rank, fails }) => {
      const { x, y } = camera.toScreen(centreOf(pos));
      const text = radius < 6.5 ? "" : fails > 0 ? `${rank}!` : String(rank);
      const shade = Math.round((look.showsAllRanks ? heat : 0.5) * shades);
      return { x, y, width: radius * 1.6, height: radius * 1.6, text, shade };
    });
}

function paintRanks(pen: Pen, camera: Camera, ranks: Rank[], { palette }: MapLook): void {
  const trace = hexTracer(pen, camera.turn);
  const radius = (ranks[0]?.width ?? 0) / 1.6;
  pen.lineWidth = Math.min(radius / 8, 1.2);
  pen.strokeStyle = "#56534b";
  pen.font = `600 ${Math.round(Math.max(radius * 0.8, ranks.length > fewRanks ? 8 : 11))}px system-ui, sans-serif`;
  for (let i = ranks.length - 1; i >= 0; i--) {
    const rank = ranks[i] as Rank;
    pen.beginPath();
    trace(rank, radius);
    pen.fillStyle = heatColour(rank.shade, palette);
    pen.fill();
    if (!rank.text) continue;
    pen.stroke();
    const isDeep = rank.shade <= 1 || (rank.shade >= shades - 1 && palette === heatPalettes.usual);
    pen.fillStyle = isDeep ? "#ffffff" : black;
    pen.fillText(rank.text, rank.x, rank.y + 0.5);
  }
}

/** Black on white, so that it shows on any ground. */
function strokeClearly(pen: Pen, width: number, dashes: number[] = []): void {
  pen.setLineDash(dashes);
  Object.assign(pen, { strokeStyle: "#ffffff", lineWidth: width + 2.5 }).stroke();
  Object.assign(pen, { strokeStyle: black, lineWidth: width }).stroke();
  pen.setLineDash([]);
}

function outline(pen: Pen, turn: number, centre: Point, radius: number): void {
  pen.beginPath();
  hexTracer(pen, turn)(centre, radius);
  pen.closePath();
}

/** Fades all but the group and the gaps that it can grow into. */
function paintGroup(pen: Pen, camera: Camera, group: NonNullable<Marks["group"]>): void {
  const trace = hexTracer(pen, camera.turn);
  const spotOf = (pos: Position) => camera.toScreen(centreOf(pos));
  pen.beginPath();
  pen.rect(0, 0, camera.width, camera.height);
  for (const { pos, sides } of group.tiles) {
    if (!camera.sees(centreOf(pos), 1)) continue;
    for (let side = 0; side < 6; side++) {
      if (sides & (1 << side)) trace(spotOf(pos), camera.scale, side);
    }
  }
  for (const slot of group.slots) trace(spotOf(slot), camera.scale);
  pen.fillStyle = "rgb(0 0 0 / 75%)";
  pen.globalCompositeOperation = "destination-out";
  pen.fill("evenodd");
  pen.globalCompositeOperation = "source-over";
  for (const slot of group.slots) {
    outline(pen, camera.turn, spotOf(slot), Math.max(camera.scale * 0.9, 4));
    strokeClearly(pen, 1);
  }
}

function paintLine(pen: Pen, from: Point, to: Point, width: number, dashes?: number[]): void {
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  strokeClearly(pen, width, dashes);
}

function paintPins(pen: Pen, marks: (Mark & Point)[], radius: number, taken: Box[]): void {
  pen.font = "700 12px system-ui, sans-serif";
  for (const { label, x, y } of marks) {
    if (!label) continue;
    const size = { width: pen.measureText(label).width + 12, height: pinHeight };
    const pin = spotFor({ x, y, ...size }, taken, radius);
    taken.push(pin);
    const share = radius / Math.hypot(pin.x - x, pin.y - y);
    paintLine(pen, { x: x + (pin.x - x) * share, y: y + (pin.y - y) * share }, pin, 1.2);
    pen.beginPath();
    pen.roundRect(pin.x - pin.width / 2, pin.y - pinHeight / 2, pin.width, pinHeight, 10);
    Object.assign(pen, { fillStyle: black, strokeStyle: "#ffffff", lineWidth: 1.5 });
    pen.fill();
    pen.stroke();
    pen.fillStyle = "#ffffff";
    pen.fillText(label, pin.x, pin.y + 0.5);
  }
}

function paintPlannedTiles(pen: Pen, camera: Camera, marks: Mark[], style: TileStyle): void {
  const sprites = marks.flatMap(({ pos, tile }) => (tile ? { ...centreOf(pos), ...tile } : []));
  const radius = Math.max(camera.scale * camera.density, camera.scale >= 10 ? nearRadius : 2);
  pen.save();
  camera.aim(pen);
  // Each by itself, since a later one may lie on an earlier.
  for (const sprite of sprites) {
    paintTiles(pen, [sprite], radius, { ...style, showsTerrain: true, turn: camera.turn });
  }
  pen.restore();
}

export function paintMarks(pen: Pen, camera: Camera, layer: Marks, style: TileStyle): void {
  const spotOf = (pos: Position) => camera.toScreen(centreOf(pos));
  const radius = Math.max(camera.scale, 5);
  const marks = layer.marks
    .filter(({ pos }) => camera.sees(centreOf(pos), 1))
    .map((mark) => ({ ...mark, ...spotOf(mark.pos) }));
  const ranks = ranksInView(camera, layer);

  if (layer.group) paintGroup(pen, camera, layer.group);
  if (layer.near) {
    const reach = (nearDistance + 0.6) * Math.sqrt(3) * camera.scale;
    outline(pen, camera.turn + 30, spotOf(layer.near), reach);
    strokeClearly(pen, 1.5, [8, 6]);
  }
  for (const { from, ...mark } of marks) if (from) paintLine(pen, spotOf(from), mark, 2, [4, 5]);

  const isNamed = ({ pos }: Marker) => marks.some(({ from }) => from && samePosition(from, pos));
  const markers = [...layer.markers.filter(isNamed), ...layer.markers.filter((m) => !isNamed(m))];
  const boxAt = ({ x, y }: Point): Box => ({ x, y, width: radius * 1.6, height: radius * 1.6 });
  const taken = [...marks.map(boxAt), ...ranks.filter(({ text }) => text)];
  const showsNumbers = camera.scale >= 5 || layer.moves.length === 0;
  paintMarkers(pen, camera, style.art, { markers, showsNumbers }, taken);
  paintRanks(pen, camera, ranks, layer.look);
  paintPlannedTiles(pen, camera, marks, style);
  for (const { chosen, x, y } of marks) {
    outline(pen, camera.turn, { x, y }, chosen ? Math.max(radius, 8) : radius);
    strokeClearly(pen, chosen ? 3.5 : 1.5);
  }
  paintPins(pen, marks.reverse(), radius, taken);
}
