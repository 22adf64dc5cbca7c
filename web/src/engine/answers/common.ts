// biome-ignore-all format: `./dev sign` writes this file from the engine's declarations.
import type { AllOrNone } from "../protocol";

/** What every answer has. */
export type Answer = {
  /** True if the work was stopped, so that the result is only what it had reached. */
  stopped?: boolean;
  /** Sentences for the user. */
  warnings: string[];
};

/** The `error` that stands in place of an answer. */
export type Fault = AllOrNone<{
  /** What is wrong. */
  cause: string;
  /** What would be accepted, or an empty string. */
  accepted: string;
  /** The field that carried the fault. */
  field?: string;
  /** The name of the file. */
  source?: string;
  /** From 1. */
  line?: number;
  /** From 1. */
  column?: number;
}> & {
  /** Bad input, too little memory, or a fault in Hexwright. */
  kind: "input" | "memory" | "internal";
  /** All that is known, as one sentence. */
  message: string;
};

/** What some of the games of long work come to. Send it back unchanged. */
export type Tally = {
  /** A digest of the request and the version. */
  job: string;
  /** The games in the whole work. */
  of: number;
  /** The end of each stage. A part needs the tallies of the stages before it. */
  stages: number[];
  /** The games in this tally. */
  games: number;
  /** The first game and the end of each unbroken stretch. */
  played: [number, number][];
  /** Over those games. */
  sums: number[];
  /** By game, for work that reports on each. */
  rows: [number, number[]][];
  /** The row of a game that was stopped. */
  cut_short: number[];
};

/** A mean over games. */
export type Mean = {
  /** The mean. */
  mean: number;
  /** Null for a single game. */
  standard_error: number | null;
};

/** A board as the engine draws it. */
export type Board = {
  /** The picture. */
  svg: string;
  /** In the picture's units. */
  width: number;
  /** In the picture's units. */
  height: number;
  /** What can be pointed at. */
  hexes: Hex[];
};

/** A part of a board that can be pointed at. */
export type Hex = {
  /** What the game calls it. */
  id: number;
  /** For a screen reader. */
  description: string;
  /** In the picture's units. */
  corners: [number, number][];
};
