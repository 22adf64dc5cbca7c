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

export interface Verdict {
  measure: string;
  name: string;
  figure: string;
  even_up_to: string;
  even: boolean;
  meaning: string;
}

interface Peers {
  cartographer: { seats: number[] };
  lab: { seats: number[] };
  milty: { total: number[] } | null;
}

export type Dialect = "tts" | "ttpg" | "async" | "keeganw";

interface SeatedFaction {
  id: string;
  name: string;
  short: string;
  /** Of its home planets. */
  resources: number;
  influence: number;
}

/** Each list of seats follows `homes`. */
export interface Galaxy extends Answer {
  /** The one string that loses nothing. */
  galaxy: string;
  losses: Record<Dialect, string[]>;
  tts: string;
  ttpg: string;
  async: string;
  keeganw: string;
  layout: string | null;
  players: number;
  sets: string[];
  homes: number[];
  seat_numbers: number[];
  factions: (SeatedFaction | null)[];
  names: string[];
  peers: Peers;
  verdicts: Verdict[];
  verdict: string;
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

interface View {
  title: string;
  board: Board;
  legend: { svg: string; meaning: string }[];
  colours: string[];
  slots: number[];
  sheet: Sheet;
}

export interface Viewed extends Galaxy {
  view: View;
  rank?: { summary: string };
}

export interface Repaired extends Galaxy {
  swaps: { positions: number[]; explanation: string }[];
}

export interface Slice extends Worth {
  tiles: string[];
  value: number;
  label: string;
  svg?: string;
}

export interface Pool extends Answer {
  tts: string;
  async: string;
  miltydraft: string;
  slices: Slice[];
}

/** Something to pick. Players are indices into the draft's `players`. */
export interface Offered {
  pick: string;
  taken_by: number | null;
  /** Why the next player cannot pick it. */
  objection: string | null;
}

interface OfferedFaction extends Offered {
  id: string;
  name: string;
  short: string;
  homes: { id: string; tile: string; holds: string }[];
}

export interface Draft extends Answer {
  /** All of it, as one word. */
  draft: string;
  seed: string;
  version: string;
  layout: string;
  sets: string[];
  tiles: string;
  players: {
    name: string;
    slice: number | null;
    faction: string | null;
    seat: number | null;
    speaker?: number | null;
  }[];
  picks: { summary: string }[];
  order: number[];
  next: number | null;
  summary: string;
  slices: (Slice & Offered)[];
  factions: OfferedFaction[];
  seats: (Offered & { home: number; laid_first: Worth })[];
  speaker_order: Offered[];
  safe: boolean;
  unevenness: string[];
  /** Once the draft is over. */
  map: Galaxy | null;
}

export interface ViewedDraft extends Draft {
  view: View;
}

export interface Faction {
  id: string;
  name: string;
  sets: string[];
  /** Tiles; the Council Keleres has a choice of three. */
  homes: string[];
  /** What a request calls it with each of those. */
  home_ids: string[];
  wishes: string[];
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
  takes_slices: boolean;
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
  "ti4.draft": R extends { view: true } ? ViewedDraft : Draft;
  "ti4.factions": Listing<Faction>;
  "ti4.generate": GalaxyFor<R>;
  "ti4.improve": Repaired;
  "ti4.layouts": Listing<Layout>;
  "ti4.score": GalaxyFor<R>;
  "ti4.slices": R extends { drafted: unknown } ? GalaxyFor<R> : Pool;
  "ti4.systems": Listing<System> & { tiles: string };
  "ti4.templates": Listing<Template>;
}

/** Indices into the lists of seats, clockwise from north. */
export function clockwise(galaxy: Galaxy): number[] {
  return galaxy.seat_numbers.map((_, place) => galaxy.seat_numbers.indexOf(place + 1));
}

/** As a request's `factions` names them. */
export function factionIds(galaxy: Galaxy): string[] {
  return clockwise(galaxy).map((seat) => galaxy.factions[seat]?.id ?? "-");
}

/** As a request's `names` has them; none if no seat has a name. */
export function playerNames(galaxy: Galaxy): string[] {
  const names = clockwise(galaxy).map((seat) => galaxy.names[seat]);
  return names.some(Boolean) ? names.map((name) => name || "-") : [];
}

export function figure(value: number): string {
  return String(Math.round(value * 100) / 100);
}
