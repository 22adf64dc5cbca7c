// What the browser keeps of a user's Terra Mystica work.
import * as v from "valibot";
import type { WorkFormat } from "../state/format";
import { type Arrival, Library } from "../state/library";
import type { Work } from "../state/work";
import { type KeptPlaytest, playtestSchema, withPlaytest } from "./playtests";

export const styles = [
  { value: "river", label: "River", hint: "One branching river between four or more land masses." },
  { value: "fjords", label: "Fjords", hint: "Narrow channels cut the land into many pieces." },
  { value: "lakes", label: "Lakes", hint: "One continent round several broad lakes." },
  { value: "islands", label: "Islands", hint: "Many small land masses in one sea." },
  { value: "inlets", label: "Inlets", hint: "Long narrow arms of water cut in from the edge." },
];

/** They seek the paper's goal. */
export const algorithms = [
  { value: "anneal", label: "Annealing" },
  { value: "tabu", label: "Tabu search" },
  { value: "sahc", label: "Hill climbing" },
  { value: "pso", label: "Particle swarm" },
];

export const methods = ["design", "play", ...algorithms.map(({ value }) => value)];

export const playerCounts = [2, 3, 4, 5].map((value) => ({ value, label: String(value) }));

/** As `--fire-and-ice` names them, with "" for the base game. */
export const expansions = [
  { value: "", label: "Off" },
  { value: "factions", label: "Factions" },
  { value: "scoring", label: "Final tiles" },
  { value: "all", label: "Both" },
];

/** `players` are those that its label promises, the usual number first. */
export const sizes = [
  { value: "9x7", label: "2 players, 9 × 7", players: [2] },
  { value: "11x8", label: "3 players, 11 × 8", players: [3] },
  { value: "13x9", label: "4 or 5 players, 13 × 9", players: [4, 5] },
  { value: "15x11", label: "Large, 15 × 11", players: [] as number[] },
];

export const sizeFor = (players: number) =>
  sizes.find((size) => size.players.includes(players))?.value;

export function playersFor(size: string, present: number): number {
  const promised = sizes.find(({ value }) => value === size)?.players ?? [];
  return promised.includes(present) ? present : (promised[0] ?? present);
}

const settingsSchema = v.object({
  style: v.string(),
  size: v.string(),
  skewed: v.boolean(),
  tiles: v.string(),
  f4: v.boolean(),
  reading: v.string(),
  /** "design", "play", or the algorithm that seeks the paper's goal. */
  method: v.string(),
  /** A limits file with only the lines that the user changed. */
  limits: v.string(),
  /** The bots in each game. */
  players: v.optional(v.number(), 4),
  /** The ids of the factions that a group uses. With none, all count. */
  factions: v.optional(v.array(v.string()), []),
  /** One of the `expansions`. */
  fireAndIce: v.optional(v.string(), ""),
  /** Whose play-test is shown and printed. */
  bot: v.optional(v.string(), "fast"),
});

const candidateSchema = v.object({ rows: v.array(v.string()), seed: v.string() });

const schema = v.object({
  rows: v.array(v.string()),
  /** Hexes by their place in reading order. */
  locked: v.array(v.number()),
  waterLocked: v.boolean(),
  candidates: v.array(candidateSchema),
  settings: settingsSchema,
  /** A partial map that was opened, until it is first filled in. */
  partial: v.optional(v.string(), ""),
  /** The item's name on the other side of the search that replaced an opened map. */
  otherName: v.optional(v.string(), ""),
  /** Of every map that was played while the item was open, the newest first. */
  playtests: v.optional(v.array(playtestSchema), []),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type Candidate = v.InferOutput<typeof candidateSchema>;
export type Design = v.InferOutput<typeof schema>;
export type TerraWork = Work<Design>;

export const format: WorkFormat<Design> = {
  game: "terra",
  noun: "map",
  plural: "maps",
  version: 5,
  schema,
  isEmpty: ({ rows }) => rows.length === 0,
  outsideUndo: ["otherName", "playtests"],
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
      method: "play",
      limits: "",
      players: 4,
      factions: [],
      fireAndIce: "",
      bot: "fast",
    },
    partial: "",
    otherName: "",
    playtests: [],
  },
};

/** Gives the work those of the play-tests that are of its map. */
export function takePlaytests(work: TerraWork, offered: KeptPlaytest[]): void {
  const { rows, playtests } = work.value;
  const isNew = (each: KeptPlaytest) =>
    sameMap(each.rows, rows) && !playtests.some(({ record }) => record === each.record);
  const taken = offered.filter(isNew);
  if (taken.length > 0) work.amend({ playtests: taken.reduceRight(withPlaytest, playtests) });
}

/** A map that is opened again comes with the games that were played on it. */
class MapLibrary extends Library<Design> {
  override async add({ name, value }: Arrival<Design>): Promise<TerraWork> {
    const bare = (design?: Design) => JSON.stringify({ ...design, otherName: "", playtests: [] });
    const held = (await this.items()).flatMap((item) => this.valueOf(item) ?? []);
    const same = held.find((design) => bare(design) === bare(value));
    const work = await super.add({ name, value: same ?? value });
    for (const { playtests } of held) takePlaytests(work, playtests);
    return work;
  }
}

export const library = new MapLibrary(format);

export const water = "I";

export function goalOf({ method }: Settings): "design" | "play" | "paper" {
  return method === "design" || method === "play" ? method : "paper";
}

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

/** Whether these rows leave every locked hex as it is, and under a lock on the water add none. */
export function keepsLocks(design: Design, rows: string[]): boolean {
  const before = design.rows.join("");
  const after = rows.join("");
  const locked = lockedHexes(design);
  if (locked.length === 0) return true;
  return (
    String(rows.map((row) => row.length)) === String(design.rows.map((row) => row.length)) &&
    String(lockedHexes({ ...design, rows })) === String(locked) &&
    locked.every((hex) => before[hex] === after[hex])
  );
}
