// The engine's answers for Terra Mystica. docs/terra-reference.md describes them.
import type { Answer, Board } from "../engine/protocol";

export interface Converted extends Answer {
  rows: string[];
  snellman_id: string;
  preview: string;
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
  panel: PanelRow[];
  weak_spots: { measure: string; text: string; indices: number[] }[];
  colours: { name: string; title: string; decimals: number; values: Record<string, number> }[];
  factions: {
    faction: string;
    home: string;
    counts: { name: string; meaning: string; count: number }[];
  }[];
}

export interface Swap {
  indices: [number, number];
  text: string;
  effect: string;
}

export interface Improved extends Reviewed {
  swaps: Swap[];
}

export interface Picture extends Answer {
  svg: string;
}

export interface Terrain {
  letter: string;
  name: string;
  svg: string;
}

export interface Catalogue extends Answer {
  terrains: Terrain[];
  published: { name: string; title: string }[];
}

export interface Race extends Picture {
  seed: string;
  results: { title: string; requirements: { total: number }; evaluations: number }[];
}

export interface TerraAnswers {
  "terra.catalogue": Catalogue;
  "terra.convert": Converted;
  "terra.generate": Generated;
  "terra.improve": Improved;
  "terra.limits": Answer;
  "terra.race": Race;
  "terra.score": Reviewed;
  "terra.sketch": Picture;
  "terra.view": Viewed;
}
