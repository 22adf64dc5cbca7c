// The placed tiles on the map's canvas.

import type { Terrain, TileMap } from "../../engine/answers/dorf";
import { type Bounds, type Camera, contains } from "./camera";
import { centreOf, corners, letterSpots, type Point } from "./geometry";

export type Pen = CanvasRenderingContext2D;

/** A tile at its place on a canvas. */
export interface Sprite extends Point {
  edges: string;
  state?: string;
}

export interface Look {
  terrains: Terrain[];
  showsTerrain: boolean;
  dark: boolean;
}

export const black = "#16181d";
const plainFills = {
  light: { p: "#cfcabd", w: "#b3ad9e", r: "#8d8779" },
  dark: { p: "#3d424e", w: "#565d6c", r: "#7b8293" },
};

/** Past this many in view, a frame copies a picture of the whole board. */
const mostDrawnTiles = 1200;
const mostLetteredTiles = 420;
const pictureSide = 2800;

export function traceHex(pen: Pen, { x, y }: Point, radius: number, from = 0, to = 6): void {
  const whole = to - from === 6;
  pen.moveTo(whole ? x - radius / 2 : x, whole ? y - radius * 0.866 : y);
  for (let i = whole ? 1 : from; i <= to; i++) {
    const corner = corners[i] as Point;
    pen.lineTo(x + corner.x * radius, y + corner.y * radius);
  }
}

function fillTerrain(pen: Pen, sprites: Sprite[], radius: number, terrain: Terrain): void {
  pen.beginPath();
  for (const sprite of sprites) {
    for (let from = sprite.edges.indexOf(terrain.letter); from >= 0; ) {
      let to = from + 1;
      while (sprite.edges[to] === terrain.letter) to++;
      traceHex(pen, sprite, radius, from, to);
      from = sprite.edges.indexOf(terrain.letter, to);
    }
  }
  pen.fillStyle = terrain.colour;
  pen.fill();
}

function fillPlain(pen: Pen, sprites: Sprite[], radius: number, dark: boolean): void {
  for (const [state, fill] of Object.entries(plainFills[dark ? "dark" : "light"])) {
    pen.beginPath();
    for (const sprite of sprites) if (sprite.state === state) traceHex(pen, sprite, radius);
    pen.fillStyle = fill;
    pen.fill();
  }
}

function markRuined(pen: Pen, sprites: Sprite[], size: number): void {
  const ruined = sprites.filter(({ state }) => state === "r");
  pen.beginPath();
  for (const { x, y } of ruined) {
    pen.moveTo(x + size, y);
    pen.arc(x, y, size, 0, 2 * Math.PI);
  }
  pen.fillStyle = "#ffffff";
  pen.fill();
  const arm = size * 0.5;
  pen.beginPath();
  for (const { x, y } of ruined) {
    pen.moveTo(x - arm, y - arm);
    pen.lineTo(x + arm, y + arm);
    pen.moveTo(x + arm, y - arm);
    pen.lineTo(x - arm, y + arm);
  }
  pen.strokeStyle = black;
  pen.lineWidth = size * 0.34;
  pen.stroke();
}

function writeLetters(pen: Pen, sprites: Sprite[], radius: number, terrains: Terrain[]): void {
  pen.font = `700 ${Math.round(radius * 0.38)}px system-ui, sans-serif`;
  for (const { letter, ink } of terrains) {
    pen.fillStyle = ink;
    for (const { x, y, edges } of sprites) {
      letterSpots.forEach((spot, edge) => {
        if (edges[edge] === letter) pen.fillText(letter, x + spot.x * radius, y + spot.y * radius);
      });
    }
  }
}

export function paintTiles(pen: Pen, sprites: Sprite[], radius: number, look: Look): void {
  const lettered = look.showsTerrain && radius >= 20 && sprites.length <= mostLetteredTiles;
  const batch = 100; // One huge path fills far slower than many small ones.
  const filled = radius - Math.min(radius / 20, 1);
  for (let start = 0; start < sprites.length; start += batch) {
    const some = sprites.slice(start, start + batch);
    if (look.showsTerrain) for (const each of look.terrains) fillTerrain(pen, some, filled, each);
    else fillPlain(pen, some, filled, look.dark);
    markRuined(pen, some, radius * (lettered ? 0.24 : 0.5));
  }
  if (lettered) writeLetters(pen, sprites, radius, look.terrains);
}

/** One board in one look. */
export class TileLayer {
  readonly bounds: Bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  private readonly centres: Point[];
  private picture?: { canvas: HTMLCanvasElement; scale: number };

  constructor(
    private readonly map: TileMap,
    readonly look: Look,
  ) {
    this.centres = map.a.map((a, i) => centreOf([a, map.b[i] ?? 0]));
    for (const { x, y } of this.centres) {
      this.bounds.left = Math.min(this.bounds.left, x - 1);
      this.bounds.right = Math.max(this.bounds.right, x + 1);
      this.bounds.top = Math.min(this.bounds.top, y - 1);
      this.bounds.bottom = Math.max(this.bounds.bottom, y + 1);
    }
  }

  paint(pen: Pen, camera: Camera): void {
    const view = camera.view(1);
    const sprites: Sprite[] = [];
    for (let i = 0; i < this.centres.length && sprites.length <= mostDrawnTiles; i++) {
      const centre = this.centres[i] as Point;
      if (contains(view, centre)) sprites.push(this.sprite(i, camera.toScreen(centre)));
    }
    if (sprites.length <= mostDrawnTiles) {
      paintTiles(pen, sprites, camera.scale, this.look);
      return;
    }
    this.picture ??= this.drawPicture();
    const { canvas, scale } = this.picture;
    const { x, y } = camera.toScreen({ x: this.bounds.left, y: this.bounds.top });
    const zoom = camera.scale / scale;
    pen.drawImage(canvas, x, y, canvas.width * zoom, canvas.height * zoom);
  }

  private sprite(i: number, { x, y }: Point): Sprite {
    return { x, y, edges: this.map.edges.slice(6 * i, 6 * i + 6), state: this.map.states[i] };
  }

  private drawPicture() {
    const { left, top, right, bottom } = this.bounds;
    const scale = Math.min(pictureSide / Math.max(right - left, bottom - top), 14);
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil((right - left) * scale);
    canvas.height = Math.ceil((bottom - top) * scale);
    const pen = canvas.getContext("2d") as Pen;
    const sprites = this.centres.map(({ x, y }, i) =>
      this.sprite(i, { x: (x - left) * scale, y: (y - top) * scale }),
    );
    if (scale >= 4) {
      paintTiles(pen, sprites, scale, this.look);
    } else {
      // No terrain would show at this size.
      const side = Math.max(2 * scale, 1);
      pen.fillStyle = plainFills[this.look.dark ? "dark" : "light"].w;
      for (const { x, y } of sprites) pen.fillRect(x - side / 2, y - side / 2, side, side);
    }
    return { canvas, scale };
  }
}
