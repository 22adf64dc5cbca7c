// The engine's answers about play. docs/terra-play.md describes them.
import type { Answer } from "../engine/protocol";

/** What a map does for a faction, against the original map. */
export interface Shift {
  shift: number;
  start_vp: number;
  shift_error?: number | null;
}

/** By faction id. */
export type Shifts = Record<string, Shift>;

export interface Estimate {
  spread: number;
  /** Null on a board of a size for which it was not measured. */
  error: number | null;
  summary: string;
  caution: string;
  factions: Shifts;
}

/** An error is null with fewer than two games. */
export interface Margin {
  margin: number;
  error: number | null;
}

/** How a faction, a colour, a seat or a first dwelling did. */
export interface Showing extends Margin {
  games: number;
  win_percent: number;
  win_error: number | null;
}

export interface Baseline {
  name: string;
  title: string;
  spread: number;
  factions: Record<string, Shift & Margin>;
}

/** All that is kept of a published map's play-test. */
export interface StoredPlaytest {
  games: number;
  players: number;
  spread: number;
  summary: string;
  caution: string;
  factions: Record<string, Shift & Margin>;
}

export interface HexFindings {
  hex: number;
  name: string;
  built_percent: number;
  contested_percent: number;
  first_dwelling: Showing;
}

export interface Playtest extends StoredPlaytest {
  bot: string;
  mean_vp: number;
  factions: Record<string, Shift & Showing>;
  /** By terrain name. */
  colours: Record<string, Showing>;
  seats: Showing[];
  hexes: HexFindings[];
  fought_over: string[];
  never_built: string[];
  best_starts: string[];
  published: Baseline[];
}

export interface Compared {
  name: string;
  style: string;
  verdict: string;
  /** With none, the shifts are estimates. */
  games: number;
  spread?: number;
  factions?: Shifts;
}

export interface Comparison {
  summary: string;
  maps: Compared[];
  measures: {
    measure: string;
    title: string;
    meaning: string;
    decimals: number;
    values: number[];
    met: boolean[];
  }[];
}

export interface Holdings {
  vp: number;
  coins: number;
  workers: number;
  priests: number;
  power: number[];
  cults: number[];
  shipping: number;
  digging: number;
  towns: number;
  passed: boolean;
}

export interface Building {
  hex: number;
  seat: number;
  kind: "D" | "TP" | "TE" | "SH" | "SA";
  town: boolean;
}

/** A move, and the position after it. */
export interface Frame {
  stage: string;
  /** Null for what happens by itself, such as income. */
  seat: number | null;
  text: string;
  changed: number[];
  /** A letter for each hex. */
  terrain: string;
  buildings: Building[];
  bridges: { from: number; to: number; seat: number }[];
  players: Holdings[];
}

export interface Game extends Answer {
  /** Letters with commas, a row on each line. */
  map: string;
  seats: { faction: string; title: string; home: string }[];
  scoring: { tile: string; text: string }[];
  frames?: Frame[];
}

export interface Replay extends Game {
  rows: number;
  mismatch: { row: number; line: number; faction: string; ledger: string; computed: string } | null;
}
