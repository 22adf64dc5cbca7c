// A whole board on a canvas, at any zoom and turn.
//
// Painting every tile would take far longer than a frame. So the board is cut into square *chunks*,
// each painted once for a turn and a *level*, which is a hex's radius in pixels and a power of two.
// A frame only copies them, upright, which is quick even with no graphics card. A chunk is painted
// again only when its own tiles change.
import type { TileMap } from "../../engine/answers/dorf";
import type { Pen } from "./art";
import type { Camera } from "./camera";
import { centreOf, type Point, rotated } from "./geometry";
import { nearRadius, paintTiles, type Sprite, shapedRadius, type TileStyle } from "./tiles";

/** A chunk's top left corner on the turned board, with the tiles that reach into it. */
interface Plot extends Point {
  /** On the board itself. */
  middle: Point;
  name: string;
  sprites: Sprite[];
  /** Changes when its tiles do. */
  hash?: number;
}

/** One way to cut up the board. */
interface Layer {
  level: number;
  turn: number;
  plots: Plot[];
}

interface Chunk {
  canvas: HTMLCanvasElement;
  content: string;
}

const greatestLevel = 128;
const mostKeptLayers = 12;
const mostKeptPixels = 16e6;
/** In pixels. Chunks overlap, or the page would show between them. */
const bleed = 2;
/** How far a tile's paint reaches from its centre, in hex radii. */
const reach = 1.25;

/** In hex radii. Each takes a few milliseconds to paint. */
function sideOf(level: number): number {
  if (level < shapedRadius) return 32 / level;
  return level < nearRadius ? 14 : level === nearRadius ? 6 : Math.min(192 / level, 5);
}

function hashOf(sprites: Sprite[]): number {
  let hash = 0;
  const mix = (number: number) => (hash = (Math.imul(hash, 0x01000193) ^ number) | 0);
  for (const { x, y, look, state } of sprites) {
    mix(x * 2);
    mix(y * 2);
    mix(state?.charCodeAt(0) ?? 0);
    for (let i = 0; i < look.length; i++) mix(look.charCodeAt(i));
  }
  return hash;
}

/** The points that lie furthest out in each of 24 directions. */
function rimOf(points: Point[]): Point[] {
  return Array.from({ length: 24 }, (_, i) => {
    const way = rotated({ x: 1, y: 0 }, i * 15);
    const along = ({ x, y }: Point) => x * way.x + y * way.y;
    return points.reduce((best, point) => (along(point) > along(best) ? point : best));
  });
}

function cutUp(sprites: Sprite[], level: number, turn: number): Layer {
  const side = sideOf(level);
  const margin = reach + bleed / level;
  const axis = rotated({ x: 1, y: 0 }, turn);
  const columns = new Map<number, Map<number, Plot>>();
  const plotAt = (i: number, j: number): Plot => ({
    name: `${level} ${turn} ${i} ${j}`,
    x: i * side,
    y: j * side,
    middle: rotated({ x: (i + 0.5) * side, y: (j + 0.5) * side }, -turn),
    sprites: [],
  });
  for (const sprite of sprites) {
    const x = sprite.x * axis.x - sprite.y * axis.y;
    const y = sprite.x * axis.y + sprite.y * axis.x;
    for (let i = Math.floor((x - margin) / side); i * side <= x + margin; i++) {
      if (!columns.has(i)) columns.set(i, new Map());
      const column = columns.get(i);
      for (let j = Math.floor((y - margin) / side); j * side <= y + margin; j++) {
        if (!column?.has(j)) column?.set(j, plotAt(i, j));
        column?.get(j)?.sprites.push(sprite);
      }
    }
  }
  return { level, turn, plots: [...columns.values()].flatMap((column) => [...column.values()]) };
}

function plotsInView(camera: Camera, { level, turn, plots }: Layer): Plot[] {
  const margin = sideOf(level) / (turn === camera.turn ? 2 : Math.SQRT2);
  return plots.filter(({ middle }) => camera.sees(middle, margin));
}

export class Landscape {
  rim: Point[] = [];
  private map?: TileMap;
  private sprites: Sprite[] = [];
  /** The latest first. */
  private layers: Layer[] = [];
  /** The least lately used first. */
  private readonly chunks = new Map<string, Chunk>();
  private pixels = 0;
  private readonly scratch = Object.assign(document.createElement("canvas"), {
    width: 1,
    height: 1,
  });

  constructor(public style: TileStyle) {}

  show(map: TileMap, style: TileStyle): void {
    this.style = style;
    if (map === this.map) return;
    const looks = map.looks.split(" ");
    this.map = map;
    this.sprites = map.a.map((a, i) => {
      const { x, y } = centreOf([a, map.b[i] ?? 0]);
      const edges = map.edges.slice(6 * i, 6 * i + 6);
      return { x, y, edges, look: looks[i] ?? "", state: map.states[i] };
    });
    this.rim = rimOf(this.sprites);
    this.layers = [];
  }

  /** Paints the chunks that the camera lacks, for about so long. Gives whether it has them all. */
  prepare(camera: Camera, milliseconds: number): boolean {
    const deadline = performance.now() + milliseconds;
    const layer = this.layerFor(camera);
    for (const plot of plotsInView(camera, layer)) {
      const content = this.contentOf(plot, layer);
      if (this.chunks.get(plot.name)?.content === content) continue;
      if (performance.now() > deadline) return false;
      this.keep(plot.name, { canvas: this.paintChunk(plot, layer), content });
    }
    return true;
  }

  /** Until the right layer is ready, the nearest one that covers the view stands in. */
  paint(pen: Pen, camera: Camera): void {
    const wanted = this.layerFor(camera);
    const unlikeness = ({ level, turn }: Layer) =>
      Math.abs(Math.log2(level / wanted.level)) + (turn === wanted.turn ? 0 : 1.5);
    const covers = (layer: Layer) =>
      plotsInView(camera, layer).every(({ name }) => this.chunks.has(name));
    const standIns = this.layers.filter((layer) => unlikeness(layer) <= 3);
    const layer = standIns.sort((a, b) => unlikeness(a) - unlikeness(b)).find(covers) ?? wanted;
    const margin = bleed / layer.level;
    pen.save();
    camera.aim(pen, layer.turn);
    // Smoothing at an angle takes most of a frame, and lasts only while the map is being turned.
    pen.imageSmoothingEnabled = layer.turn === camera.turn;
    for (const plot of plotsInView(camera, layer)) {
      const chunk = this.chunks.get(plot.name);
      if (!chunk) continue;
      this.chunks.delete(plot.name);
      this.chunks.set(plot.name, chunk);
      const side = chunk.canvas.width / layer.level;
      pen.drawImage(chunk.canvas, plot.x - margin, plot.y - margin, side, side);
    }
    pen.restore();
  }

  private layerFor({ scale, density }: Camera): Layer {
    const level = Math.min(2 ** Math.ceil(Math.log2(scale * density * 0.85)), greatestLevel);
    const { turn } = this.style;
    const known = this.layers.find((layer) => layer.level === level && layer.turn === turn);
    const layer = known ?? cutUp(this.sprites, level, turn);
    this.layers = [layer, ...this.layers.filter((other) => other !== layer)].slice(
      0,
      mostKeptLayers,
    );
    return layer;
  }

  private contentOf(plot: Plot, { level }: Layer): string {
    const { showsTerrain, showsLetters, dark } = this.style;
    plot.hash ??= hashOf(plot.sprites);
    return `${plot.hash} ${showsTerrain ? showsLetters && level >= nearRadius : `plain ${dark}`}`;
  }

  private paintChunk({ x, y, sprites }: Plot, { level, turn }: Layer): HTMLCanvasElement {
    const side = Math.ceil(sideOf(level) * level) + 2 * bleed;
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pen = canvas.getContext("2d") as Pen;
    pen.setTransform(level, 0, 0, level, bleed - x * level, bleed - y * level);
    pen.rotate((turn * Math.PI) / 180);
    paintTiles(pen, sprites, level, this.style);
    // A browser puts off painting until a canvas is used, which would be outside the time allowed.
    const scratch = this.scratch.getContext("2d") as Pen;
    scratch.clearRect(0, 0, 1, 1);
    scratch.drawImage(canvas, 0, 0);
    return canvas;
  }

  private keep(name: string, chunk: Chunk): void {
    if (!this.chunks.delete(name)) this.pixels += chunk.canvas.width ** 2;
    this.chunks.set(name, chunk);
    // A large screen must be able to hold all that it shows, several times over.
    const most = Math.max(mostKeptPixels, 6 * innerWidth * innerHeight * devicePixelRatio ** 2);
    for (const [oldest, { canvas }] of this.chunks) {
      if (this.pixels <= most) break;
      this.chunks.delete(oldest);
      this.pixels -= canvas.width ** 2;
    }
  }
}
