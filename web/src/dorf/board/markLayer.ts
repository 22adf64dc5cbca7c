// What the map draws over the tiles: the heat map, the planned tiles and the pins.

import type { Inspection, Move } from "../../engine/answers/dorf";
import type { Position } from "../steps";
import { type Camera, contains } from "./camera";
import { centreOf, type Point } from "./geometry";
import { type Pin, pinHeight, placePins } from "./pins";
import { black, type Look, type Pen, paintTiles, traceHex } from "./tileLayer";

/** From the best move, through white, to the worst. */
export const heatPalettes = {
  usual: ["#1a9850", "#ffffff", "#d73027"],
  colourBlind: ["#2166ac", "#ffffff", "#e08214"],
} as const;

type HeatPalette = readonly [string, string, string];

export interface Mark {
  pos: Position;
  /** Shown on a pin, which keeps its size at any zoom. */
  label?: string;
  /** A tile that is not placed yet. */
  edges?: string;
  chosen?: boolean;
}

export interface Marks {
  moves: Move[];
  palette: HeatPalette;
  /** A quest's group, to be lit up. */
  group?: Inspection["group"];
  /** Later ones go on top. */
  marks: Mark[];
}

const shades = 20;

function heatColour(shade: number, [best, middle, worst]: HeatPalette): string {
  const share = Math.abs((2 * shade) / shades - 1);
  const end = shade < shades / 2 ? best : worst;
  const channel = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => channel(middle, at) * (1 - share) + channel(end, at) * share);
  return `rgb(${mixed.map(Math.round).join(" ")})`;
}

function paintHeat(pen: Pen, camera: Camera, { moves, palette }: Marks): void {
  const view = camera.view(1);
  const byShade = Array.from({ length: shades + 1 }, (): (Point & { text: string })[] => []);
  for (const { pos, heat, rank, fails } of moves) {
    const centre = centreOf(pos);
    if (contains(view, centre)) {
      const text = fails > 0 ? `${rank}!` : String(rank);
      byShade[Math.round(heat * shades)]?.push({ ...camera.toScreen(centre), text });
    }
  }
  const radius = Math.max(camera.scale * 0.8, 2.5);
  pen.lineWidth = Math.min(radius / 8, 1);
  pen.strokeStyle = "#6b675e";
  pen.font = `600 ${Math.round(Math.max(radius * 0.8, 8))}px system-ui, sans-serif`;
  for (const [shade, spots] of [...byShade.entries()].reverse()) {
    pen.beginPath();
    for (const spot of spots) traceHex(pen, spot, radius);
    pen.fillStyle = heatColour(shade, palette);
    pen.fill();
    pen.stroke();
    const isDeep = shade <= 1 || (shade >= shades - 1 && palette === heatPalettes.usual);
    pen.fillStyle = isDeep ? "#ffffff" : black;
    if (radius >= 6.5) for (const { x, y, text } of spots) pen.fillText(text, x, y);
  }
}

function outline(pen: Pen, centre: Point, radius: number, width: number): void {
  pen.beginPath();
  traceHex(pen, centre, radius);
  pen.closePath();
  pen.strokeStyle = "#ffffff";
  pen.lineWidth = width + 2.5;
  pen.stroke();
  pen.strokeStyle = black;
  pen.lineWidth = width;
  pen.stroke();
}

/** Fades all but the group and the gaps that it can grow into. */
function paintGroup(pen: Pen, camera: Camera, group: NonNullable<Marks["group"]>): void {
  const spotOf = (pos: Position) => camera.toScreen(centreOf(pos));
  pen.beginPath();
  pen.rect(0, 0, camera.width, camera.height);
  for (const { pos, sides } of group.tiles) {
    for (let side = 0; side < 6; side++) {
      if (sides & (1 << side)) traceHex(pen, spotOf(pos), camera.scale, side, side + 1);
    }
  }
  for (const slot of group.slots) traceHex(pen, spotOf(slot), camera.scale);
  pen.fillStyle = "rgb(0 0 0 / 75%)";
  pen.globalCompositeOperation = "destination-out";
  pen.fill("evenodd");
  pen.globalCompositeOperation = "source-over";
  for (const slot of group.slots) outline(pen, spotOf(slot), Math.max(camera.scale * 0.9, 4), 1);
}

function paintPin(pen: Pen, { x, y, label, width }: Pin): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - pinHeight / 2, width, pinHeight, pinHeight / 2);
  pen.fillStyle = black;
  pen.fill();
  pen.strokeStyle = "#ffffff";
  pen.lineWidth = 1.5;
  pen.stroke();
  pen.fillStyle = "#ffffff";
  pen.fillText(label, x, y + 0.5);
}

export function paintMarks(pen: Pen, camera: Camera, layer: Marks, look: Look): void {
  paintHeat(pen, camera, layer);
  if (layer.group) paintGroup(pen, camera, layer.group);
  const placed = layer.marks.map((mark) => ({ ...mark, ...camera.toScreen(centreOf(mark.pos)) }));
  const radius = Math.max(camera.scale, 5);
  for (const { edges, chosen, x, y } of placed) {
    if (edges) paintTiles(pen, [{ x, y, edges }], radius, { ...look, showsTerrain: true });
    outline(pen, { x, y }, chosen ? Math.max(radius, 8) : radius, chosen ? 3.5 : 1.5);
  }
  pen.font = "700 12px system-ui, sans-serif";
  const pins = placed.flatMap(({ label, x, y }) =>
    label ? [{ label, x, y, width: pen.measureText(label).width + 12 }] : [],
  );
  for (const pin of placePins(pins.reverse(), placed, radius)) paintPin(pen, pin);
}
