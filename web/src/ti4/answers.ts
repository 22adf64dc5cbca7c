// The engine's answers, as docs/ti4-reference.md describes them.
import type { Answer, Board } from "../engine/protocol";

export interface Worth {
  resources: number;
  influence: number;
  total: number;
  planets: number;
  tech: number;
}

export interface SecondOpinion {
  printed_resources: number;
  printed_influence: number;
  reach: number;
}

export interface Sheet {
  take: { title: string; pieces: string[] }[];
  rings: {
    title: string;
    steps: { position: number; tile: string; note: string; bearing: string }[];
  }[];
  notes: string[];
}

/** Each list of seats follows `homes`. */
export interface Galaxy extends Answer {
  tts: string;
  ttpg: string;
  async: string;
  keeganw: string;
  layout: string | null;
  players: number;
  sets: string[];
  homes: number[];
  seat_numbers: number[];
  factions: ({ tile: string; name: string } | null)[];
  conflict: number;
  seats: Worth[];
  second_opinions: SecondOpinion[];
  gaps: Worth & SecondOpinion;
  clashes: [number, number][];
  house_faults: unknown[];
  board_bias: string[];
  cautions: string[];
  /** The warnings that are about how the map was made or read, not about the map. */
  notes?: string[];
  /** The house rules that did not apply when it was made. */
  waived?: string[];
  seed?: string;
  version?: string;
}

export interface Viewed extends Galaxy {
  view: {
    title: string;
    board: Board;
    legend: { svg: string; meaning: string }[];
    colours: string[];
    slots: number[];
    sheet: Sheet;
  };
  rank?: { summary: string };
}

export interface Repaired extends Galaxy {
  swaps: { positions: [number, number]; explanation: string }[];
}

export interface Pool extends Answer {
  tts: string;
  async: string;
  miltydraft: string;
  slices: (Worth & { tiles: string[]; svg?: string })[];
}

export interface Listing<Item> extends Answer {
  results: Item[];
}

export interface System {
  id: string;
  set: string;
  back: string;
  role: string;
  title: string;
  faction?: string;
}

export interface Layout {
  id: string;
  name: string;
  players: number;
}

export interface Template {
  name: string;
  layout: string | null;
  players: number;
  about: string;
  file: string;
}

type GalaxyFor<R> = R extends { view: true } ? Viewed : Galaxy;

/** `R` is the request, where one of its fields changes the answer. */
export interface Ti4Answers<R> {
  "ti4.convert": GalaxyFor<R>;
  "ti4.generate": GalaxyFor<R>;
  "ti4.improve": Repaired;
  "ti4.layouts": Listing<Layout>;
  "ti4.score": GalaxyFor<R>;
  "ti4.slices": R extends { drafted: unknown } ? GalaxyFor<R> : Pool;
  "ti4.systems": Listing<System>;
  "ti4.templates": Listing<Template>;
}

/** Indices into the lists of seats, clockwise from north. */
export function clockwise(galaxy: Galaxy): number[] {
  return galaxy.seat_numbers.map((_, place) => galaxy.seat_numbers.indexOf(place + 1));
}

/** As a request's `factions` names them. */
export function factionTiles(galaxy: Galaxy): string[] {
  return clockwise(galaxy).map((seat) => galaxy.factions[seat]?.tile ?? "-");
}

export function figure(value: number): string {
  return String(Math.round(value * 100) / 100);
}
