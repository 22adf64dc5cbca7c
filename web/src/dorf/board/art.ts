// The engine's shapes for a landscape, ready for a canvas.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Coat, Art as Shapes } from "../../engine/answers/dorf";
import { ask } from "../../engine/client";

export type Pen = CanvasRenderingContext2D;

export const black = "#16181d";
/** Paths are in thousandths. */
export const pathUnit = 1000;

export class Art {
  private readonly patches;
  private readonly props;
  private readonly paths = new Map<Coat, Path2D>();

  constructor(readonly shapes: Shapes) {
    this.patches = new Map(shapes.patches.map((patch) => [patch.name, patch]));
    this.props = new Map(shapes.props.map(({ name, coats }) => [name, coats]));
  }

  patchesOf(look: string) {
    return look.split("+").flatMap((name) => this.patches.get(name) ?? []);
  }

  /** For a tile of which only the edges are known, or only the first few. */
  guessedPatches(edges: string) {
    const nameFor = (letter: string) =>
      letter + [...edges].map((each, side) => (each === letter ? side : "")).join("");
    const names = new Set([...edges].filter((letter) => this.terrainOf(letter)).map(nameFor));
    return this.shapes.patches.filter(({ name }) => names.has(name));
  }

  terrainOf(letter?: string) {
    return this.shapes.terrains.find((terrain) => terrain.letter === letter);
  }

  coatsOf(prop: Shapes["props"][number]["name"]): Coat[] {
    return this.props.get(prop) ?? [];
  }

  paint(pen: Pen, coats: Coat[]): void {
    for (const coat of coats) {
      const path = this.paths.get(coat) ?? new Path2D(coat.path);
      this.paths.set(coat, path);
      pen.fillStyle = coat.colour;
      pen.fill(path);
    }
  }
}

let loaded: Art | undefined;
let loading: Promise<Art> | undefined;

/** Asks the engine once for the whole page. */
export function useArt(): Art | undefined {
  const [art, setArt] = useState(loaded);
  useLayoutEffect(() => {
    if (art) return;
    loading ??= ask({ op: "dorf.art" }).then((shapes) => (loaded = new Art(shapes)));
    // An engine that fails says so through the board's own request, and the next render asks again.
    loading.then(setArt, () => (loading = undefined));
  });
  return art;
}
