// The engine's answers for Terra Mystica. docs/terra-reference.md describes them.
import type { Answer, Board } from "../engine/protocol";
import type { Comparison, Estimate, Game, Playtest, Replay, StoredPlaytest } from "./playAnswers";

export interface Converted extends Answer {
  rows: string[];
  snellman_id: string;
  preview: string;
  sites: { site: string; format: string; advice: string; warnings: string[] }[];
}

export interface Scored extends Answer {
  rows: string[];
  style: string;
  reading: string;
  /** False for a river, whose land is written as *. */
  coloured: boolean;
  /** Of a fair map that ships with Hexwright. */
  playtest?: Playtest;
}

export interface Reviewed extends Converted {
  verdict: string;
  missed: string[];
  style: string;
  reading: string;
}

export interface Generated extends Omit<Reviewed, "style"> {
  seed: string;
  version: string;
  /** The rows of `from`, with ? and * for the hexes that were open. */
  pins?: string[];
  /** After a search in which bots played. */
  playtest?: Playtest;
}

export interface PanelRow {
  measure: string;
  section: string;
  title: string;
  meaning: string;
  value: number;
  decimals: number;
  limit: { min?: number; max?: number } | null;
  met: boolean;
  published: Record<string, number>;
  indices: number[];
}

export interface Viewed extends Reviewed {
  board: Board;
  names: string[];
  /** Left out where a colour has too few hexes to be played. */
  estimate?: Estimate;
  panel: PanelRow[];
  weak_spots: { measure: string; text: string; indices: number[] }[];
  colours: { name: string; title: string; decimals: number; values: Record<string, number> }[];
}

export interface Swap {
  indices: [number, number];
  text: string;
  effect: string;
}

export interface Improved extends Reviewed {
  swaps: Swap[];
  estimate?: Estimate;
}

export interface Picture extends Answer {
  svg: string;
}

export interface Terrain {
  letter: string;
  name: string;
  colour: string;
  svg: string;
}

export interface Faction {
  id: string;
  title: string;
  /** A terrain's letter. */
  home: string;
  /** From the official table of 2017. */
  start_vp: number;
}

export interface Shipped<Stored = StoredPlaytest | null> {
  name: string;
  title: string;
  rows: string[];
  playtest: Stored;
}

export interface Catalogue extends Answer {
  terrains: Terrain[];
  factions: Faction[];
  published: Shipped[];
  fair: Shipped<Playtest>[];
}

export interface Race extends Picture {
  seed: string;
  results: { title: string; requirements: { total: number }; evaluations: number }[];
}

/** A part of long work is answered with its tally alone. */
type Long<R, Report> = R extends { part: unknown } ? Answer : Answer & Report;

export interface TerraAnswers<R> {
  "terra.catalogue": Catalogue;
  "terra.compare": Long<R, Comparison>;
  "terra.convert": Converted;
  "terra.generate": Generated;
  "terra.improve": Improved;
  "terra.limits": Answer;
  "terra.play": Game;
  "terra.playtest": Long<R, Playtest>;
  "terra.race": Race;
  "terra.replay": Replay;
  "terra.score": Scored;
  "terra.sketch": Picture & { board?: Board };
  "terra.view": Viewed;
}
