// The engine's answers. docs/dorf-reference.md describes them.
import type { Answer } from "../engine/protocol";

export type Position = [a: number, b: number];
export type Triple = [ruined: number, fit: number, room: number | null];

export interface Terrain {
  letter: string;
  name: string;
  colour: string;
  ink: string;
}

/** Tile i lies at a[i], b[i], and has six letters of `edges` and one of `states`. */
export interface TileMap extends Answer {
  tiles: number;
  perfect: number;
  ruined: number;
  distinct: number;
  terrains: Terrain[];
  a: number[];
  b: number[];
  edges: string;
  states: string;
}

export interface Move {
  pos: Position;
  edges: string;
  score: Triple;
  rank: number;
  heat: number;
  /** The quests that it would fail. */
  fails: number;
}

export interface QuestChange {
  title: string;
  outcome: "open" | "fulfilled" | "failed";
}

export interface PlacedStep {
  tile: string;
  pos: Position;
  edges: string;
  turns: number;
  /** After the move. */
  stack: number | null;
  reason: string;
  directions: string;
}

export type Step = PlacedStep | { tile: string; pos: null; reason: string };

export interface Advice extends Answer {
  moves: Move[];
  plan: Step[];
  guesses: string[];
}

export interface Inspection extends Answer {
  pos: Position;
  tile: string | null;
  directions: string;
  close_up: string;
  reason?: string;
  objection?: string;
  score?: Triple;
  quests?: QuestChange[];
  near_preplaced?: boolean;
  /** That of the tile's quest. `sides` has a bit for each edge in it. */
  group?: { tiles: { pos: Position; sides: number }[]; slots: Position[] };
}

export interface Hole {
  pos: Position;
  chance: number;
  wait: number;
  fillers: string[];
  directions: string;
}

export interface Quest {
  pos: Position;
  goal: string;
  group: string;
  aim: "at least" | "exactly" | "close" | "unknown";
  /** The units that it still lacks. */
  need: number;
  target: number;
  progress: number;
  open_edges: number;
  needs: string;
  hopeless: boolean;
  directions: string;
}

export interface GameState {
  mode: string;
  score: number;
  stack: number | null;
  moves_left: number | null;
  level: number;
  quests_fulfilled: number;
  quests_failed: number;
  hand: { edges: string; quest: { kind: string; goal: string | null; target: number | null } | null }[];
}

export interface Score extends Answer {
  tiles: number;
  next: string[];
  save: { mode: string; score: number } | null;
  game: GameState | null;
  forecast: { summary: string; stack: number | null; lasting: { chance: number } | null };
  holes: Hole[];
  quests: Quest[];
}

export interface Mistake {
  move: number;
  cost: number;
  played: PlacedStep;
  better: PlacedStep;
}

export interface Review extends Answer {
  reviewed: number;
  quests_failed: number;
  quests_hopeless: number;
  mistakes: Mistake[];
}

export interface Edited extends Answer {
  board: string;
  ended?: QuestChange[];
}

export interface Estimate {
  mean: number;
  standard_error: number | null;
}

export interface PolicyTrials {
  policy: string;
  games: number;
  alive: number;
  stack: Estimate;
  quests: Estimate;
  score: Estimate;
  points_per_tile: Estimate;
}

export interface Simulation extends Answer {
  /** Only where there is a deal. */
  policies?: PolicyTrials[];
}

export interface DorfAnswers {
  "dorf.convert": Answer;
  "dorf.inspect": Inspection;
  "dorf.new": Edited;
  "dorf.place": Edited;
  "dorf.quest": Edited;
  "dorf.remove": Edited;
  "dorf.review": Review;
  "dorf.score": Score;
  "dorf.set": Edited;
  "dorf.simulate": Simulation;
  "dorf.suggest": Advice;
  "dorf.view": TileMap;
}
