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
}

export interface PlacedStep {
  tile: string;
  pos: Position;
  edges: string;
  turns: number;
  reason: string;
  directions: string;
}

export type Step = PlacedStep | { tile: string; pos: null; reason: string };

export interface Advice extends Answer {
  moves: Move[];
  plan: Step[];
}

export interface Inspection extends Answer {
  pos: Position;
  tile: string | null;
  directions: string;
  close_up: string;
  reason?: string;
  objection?: string;
  score?: Triple;
}

export interface Hole {
  pos: Position;
  chance: number;
  wait: number;
  fillers: string[];
}

export interface Quest {
  pos: Position;
  goal: string;
}

export interface Score extends Answer {
  next: string[];
  save: { mode: string; score: number } | null;
  forecast: { summary: string };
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
  mistakes: Mistake[];
}

export interface Edited extends Answer {
  board: string;
}

export interface DorfAnswers {
  "dorf.convert": Answer;
  "dorf.inspect": Inspection;
  "dorf.new": Edited;
  "dorf.place": Edited;
  "dorf.remove": Edited;
  "dorf.review": Review;
  "dorf.score": Score;
  "dorf.simulate": Answer;
  "dorf.suggest": Advice;
  "dorf.view": TileMap;
}
