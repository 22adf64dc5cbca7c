// What the browser keeps of a user's Terra Mystica work, and the requests that it stands for.
import * as v from "valibot";
import type { Work, WorkFormat } from "../state/work";

const settingsSchema = v.object({
  style: v.string(),
  size: v.string(),
  skewed: v.boolean(),
  tiles: v.string(),
  f4: v.boolean(),
  reading: v.string(),
  /** "design", or the algorithm that seeks the paper's goal. */
  method: v.string(),
  /** A limits file with only the lines that the user changed. */
  limits: v.string(),
});

const candidateSchema = v.object({ rows: v.array(v.string()), seed: v.string() });

const schema = v.object({
  rows: v.array(v.string()),
  /** Hexes by their place in reading order. */
  locked: v.array(v.number()),
  waterLocked: v.boolean(),
  candidates: v.array(candidateSchema),
  settings: settingsSchema,
});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type Candidate = v.InferOutput<typeof candidateSchema>;
export type Design = v.InferOutput<typeof schema>;
export type TerraWork = Work<Design>;

export const format: WorkFormat<Design> = {
  game: "terra",
  version: 1,
  schema,
  initial: {
    rows: [],
    locked: [],
    waterLocked: false,
    candidates: [],
    settings: {
      style: "river",
      size: "13x9",
      skewed: false,
      tiles: "",
      f4: true,
      reading: "prose",
      method: "design",
      limits: "",
    },
  },
};

const water = "I";

export const mapText = (rows: string[]) => rows.join("\n");
export const sameMap = (a: string[], b: string[]) => mapText(a) === mapText(b);
export const letterAt = (rows: string[], hex: number) => rows.join("").charAt(hex);

export function mapHexes(rows: string[], change: (letter: string, hex: number) => string) {
  let hex = 0;
  return rows.map((row) => [...row].map((letter) => change(letter, hex++)).join(""));
}

export function swapped(rows: string[], a: number, b: number): string[] {
  const moved = { [a]: letterAt(rows, b), [b]: letterAt(rows, a) };
  return mapHexes(rows, (letter, hex) => moved[hex] ?? letter);
}

export function lockedHexes({ rows, locked, waterLocked }: Design): number[] {
  return [...rows.join("")].flatMap((letter, hex) =>
    locked.includes(hex) || (waterLocked && letter === water) ? [hex] : [],
  );
}

export function outlineOf([first = "", second = "", ...rest]: string[]) {
  return {
    size: `${Math.max(first.length, second.length)}x${rest.length + 2}`,
    skewed: first.length < second.length,
  };
}

/** The fields that say what a map is judged by. */
export function judging({ style, f4, reading, limits }: Settings) {
  return { style, f4, reading, limits: limits || undefined };
}

export function generateRequest(design: Design, seed: string) {
  const { rows, waterLocked, settings } = design;
  const { method, f4, reading, size, skewed, tiles } = settings;
  const locked = lockedHexes(design);
  const open = waterLocked ? "*" : "?";
  const partial = mapHexes(rows, (letter, hex) => (locked.includes(hex) ? letter : open));
  return {
    op: "terra.generate" as const,
    seed,
    tiles: tiles.trim() || undefined,
    ...(locked.length > 0 ? { from: mapText(partial) } : { size, skewed }),
    ...(method === "design"
      ? judging(settings)
      : { goal: "paper", algorithm: method, f4, reading }),
  };
}
