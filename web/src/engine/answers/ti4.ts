// biome-ignore-all format: `./dev sign` writes this file from the engine's declarations.
import type { AllOrNone } from "../protocol";
import type { Board } from "./common";

/** A map that was dealt. */
export type NewGalaxy = Galaxy & {
  /** As asked for. */
  method: "search" | "tiers";
  /** As asked for. */
  mode: "balanced" | "conflictive" | "random";
  /** The house rules that did not apply. */
  waived: ("paired_wormholes" | "clear_paths" | "distant_legendaries" | "shared_legendaries")[];
  /** Of its factions. */
  wishes: Wish[];
  /** Those of the `warnings` that are about how the map was made or read. */
  notes: string[];
  /** False if it has a clash. */
  legal: boolean;
};

/** A map. */
export type Galaxy = AllOrNone<{
  /** It gives this result again. */
  seed: string;
  /** The version of Hexwright that made it. */
  version: string;
}> & {
  /** For Tabletop Simulator. */
  tts: string;
  /** For Tabletop Playground. */
  ttpg: string;
  /** For AsyncTI4. */
  async: string;
  /** A link to the keeganw site. */
  keeganw: string;
  /** A string that Hexwright reads back with no tile lost. */
  galaxy: string;
  /** What each of the first four loses. */
  losses: {
    /** Sentences. */
    tts: string[];
    /** Sentences. */
    ttpg: string[];
    /** Sentences. */
    async: string[];
    /** Sentences. */
    keeganw: string[];
  };
} & {
  /** The known board that it matches. */
  layout: string | null;
  /** Its seats. */
  players: number;
  /** The base game, and every set that its tiles come from. */
  sets: string[];
  /** Positions, ascending. Every list of seats follows this order. */
  homes: number[];
  /** The home of seat 1 on a drafted map; null where that is simply the first from north. */
  first_seat: number | null;
  /** Each seat's number. */
  seat_numbers: number[];
  /** Each seat's faction. */
  factions: (SeatedFaction | null)[];
  /** Each seat's player, or an empty string. */
  names: string[];
  /** Each seat's place in speaker order, from 1; 0 where it is not known. */
  speaker_order: number[];
  /** How rich the disputed systems are, where 1 is average. */
  conflict: number;
  /** What each seat holds. */
  seats: Worth[];
  /** For each seat. */
  second_opinions: SecondOpinion[];
  /** The best seat minus the worst, in each figure. */
  gaps: Gaps;
  /** Other tools' measures. */
  peers: Peers;
  /** Whether the seats are even in resources, influence, total and tech skips. */
  even: boolean;
  /** The same as a sentence. */
  headline: string;
  /** The table of measures. */
  verdicts: Verdict[];
  /** One sentence on that table. */
  verdict: string;
  /** Pairs of positions, ascending. */
  clashes: [number, number][];
  /** The house rules that it misses. */
  house_faults: HouseFault[];
  /** Sentences on pieces that one box lacks. */
  cautions: string[];
  /** Sentences on unfairness in the board itself. */
  board_bias: string[];
} & {
  /** With `view`. */
  view?: View;
};

/** The faction at a seat. */
export type SeatedFaction = {
  /** Its tile at the seat. */
  tile: string;
  /** In full. */
  name: string;
  /** As `factions` takes it. */
  id: string;
  /** Its short name. */
  short: string;
  /** Optimal, of its own planets. */
  resources: number;
  /** Likewise. */
  influence: number;
};

/** What a seat or a slice holds. */
export type Worth = {
  /** Optimal: each planet counts for its larger number. */
  resources: number;
  /** Optimal. */
  influence: number;
  /** Both together. */
  total: number;
} & {
  /** Without stations. */
  planets: number;
  /** Specialties. */
  tech: number;
};

/** A seat by other ways of counting. */
export type SecondOpinion = {
  /** As printed on its planets. */
  printed_resources: number;
  /** Likewise. */
  printed_influence: number;
  /** All within three moves, the nearer the more. */
  reach: number;
};

/** The best seat minus the worst. */
export type Gaps = Worth & SecondOpinion;

/** A map by other tools' measures. */
export type Peers = {
  /** By ti4-cartographer's. */
  cartographer: {
    /** Each seat's score. */
    seats: number[];
    /** The farthest from the mean, as a share of it. */
    imbalance: number;
  };
  /** By ti4-lab's. */
  lab: {
    /** Each seat's score. */
    seats: number[];
    /** The best minus the worst. */
    gap: number;
  };
  /** By the keeganw site's. */
  keeganw: {
    /** The summed squared differences. */
    imbalance: number;
  };
  /** Null on a board that is not all slices. */
  milty: Milty | null;
};

/** Each seat's five tiles, as a Milty draft counts them. */
export type Milty = {
  /** Optimal. */
  resources: number[];
  /** Optimal. */
  influence: number[];
  /** Both together. */
  total: number[];
  /** For each of the three. */
  gaps: {
    /** The best slice minus the worst. */
    resources: number;
    /** Likewise. */
    influence: number;
    /** Likewise. */
    total: number;
  };
  /** Whether it is within the usual limits. */
  within_limits: boolean[];
};

/** How even a map is by one measure, in words. */
export type Verdict = {
  /** Whose measure it is. */
  measure: "hexwright" | "cartographer" | "lab" | "keeganw" | "milty";
  /** The same, to show. */
  name: string;
  /** Lower is fairer. */
  figure: string;
  /** The most that is even. */
  even_up_to: string;
  /** Whether the figure is within that. */
  even: boolean;
  /** What the figure is. */
  meaning: string;
};

/** A house rule that a map misses. */
export type HouseFault = {
  /** Which. */
  rule: "paired_wormholes" | "clear_paths" | "distant_legendaries" | "shared_legendaries";
  /** Of the tiles at fault. */
  positions: number[];
  /** The same as a sentence. */
  message: string;
};

/** What the page draws of a map. */
export type View = {
  /** Its players and its board. */
  title: string;
  /** Each hex's id is its position. */
  board: Board;
  /** The symbols on it. */
  legend: {
    /** The symbol. */
    svg: string;
    /** What it stands for. */
    meaning: string;
  }[];
  /** Of each seat. */
  colours: string[];
  /** The positions that take a system. */
  slots: number[];
  /** How to lay it. */
  sheet: {
    /** What to take from the box. */
    take: {
      /** Their back. */
      title: string;
      /** In number order. */
      pieces: string[];
    }[];
    /** From the centre out. */
    rings: {
      /** Which ring it is. */
      title: string;
      /** Clockwise from north. */
      steps: {
        /** Where it goes. */
        position: number;
        /** Its id, or home, gap or open. */
        tile: string;
        /** What is on it, or how it is turned. */
        note: string;
        /** At a ring's six corners; elsewhere empty. */
        bearing: string;
      }[];
    }[];
    /** Sentences on laying it. */
    notes: string[];
  };
};

/** What a seated faction would like of the map. */
export type Wish = {
  /** Its id. */
  faction: string;
  /** The seat's number. */
  seat: number;
  /** In words. */
  wish: string;
  /** Whether the map has it. */
  met: boolean;
};

/** A map that was checked. */
export type ScoredGalaxy = Galaxy & {
  /** Unless `deals` is 0. */
  rank?: Rank;
  /** Of its factions. */
  wishes: Wish[];
};

/** A map among random legal deals. */
export type Rank = {
  /** How many there were. */
  deals: number;
  /** How many of them are less fair. */
  fairer_than: number;
  /** The same, in hundredths. */
  percent: number;
  /** Of the deals. */
  median_gaps: {
    /** Optimal: each planet counts for its larger number. */
    resources: number;
    /** Optimal. */
    influence: number;
    /** Both together. */
    total: number;
  };
  /** All that as a sentence. */
  summary: string;
};

/** A map after `swap`, `place` and `turn`, which apply in that order. */
export type ConvertedGalaxy = Galaxy & {
  /** Those of the `warnings` that are about how the map was made or read. */
  notes: string[];
};

/** A map after its repair. */
export type RepairedGalaxy = Galaxy & {
  /** In order. */
  swaps: Swap[];
  /** Of the map that was given. */
  gaps_before: Gaps;
  /** Likewise. */
  peers_before: Peers;
  /** False if a clash is left. */
  legal: boolean;
};

/** A step of a repair. */
export type Swap = {
  /** Two, or one for a tile from the box. */
  positions: number[];
  /** What it does. */
  explanation: string;
  /** The tile from the box. */
  tile?: string;
};

/** A pool, or the map that its slices make. */
export type PoolOrGalaxy = (Pool | Galaxy);

/** A pool of slices. */
export type Pool = AllOrNone<{
  /** It gives this result again. */
  seed: string;
  /** The version of Hexwright that made it. */
  version: string;
}> & {
  /** For Tabletop Simulator. */
  tts: string;
  /** For AsyncTI4. */
  async: string;
  /** For miltydraft. */
  miltydraft: string;
  /** In order. */
  slices: Slice[];
  /** Whether no seating can make a clash. */
  safe: boolean;
};

/** The systems that a player drafts as one. */
export type Slice = Worth & {
  /** One for each symbol. */
  specialties: ("biotic" | "cybernetic" | "propulsion" | "warfare")[];
  /** Its wormholes. */
  wormholes: ("alpha" | "beta" | "gamma" | "delta" | "epsilon")[];
  /** The names of those planets. */
  legendaries: string[];
  /** One for each planet that has it. */
  traits: ("cultural" | "hazardous" | "industrial")[];
} & {
  /** In the order of a slice's string. */
  tiles: string[];
  /** ti4-lab's slice value. */
  value: number;
  /** Its name, or an empty string. */
  label: string;
  /** As printed on its planets. */
  printed_resources: number;
  /** Likewise. */
  printed_influence: number;
  /** With `view`. */
  svg?: string;
};

/** A draft after `rename`, `add_faction`, `undo`, `pick`, `keleres` and `turn`, which apply in that order. */
export type Draft = {
  /** It gives this result again. */
  seed: string;
  /** The version of Hexwright that made it. */
  version: string;
} & {
  /** Its code, to send with the next request. */
  draft: string;
  /** The same in every copy of it. */
  id: string;
  /** It rises with each change, also with an undo. */
  revision: number;
  /** How far its map is turned clockwise, in sixths of a circle. */
  turn: number;
  /** The kind of draft. */
  kind: "milty" | "eq" | "nucleus" | "minor" | "map";
  /** Its board; null for a finished map on no known one. */
  layout: string | null;
  /** Whether each player is dealt a faction, and picks none. */
  deals_factions: boolean;
  /** Where partners must sit. */
  team_seats: "free" | "opposite" | "neighbours";
  /** Those that it was started with. */
  sets: string[];
  /** The file of the group's own tiles, or an empty string. */
  tiles: string;
} & {
  /** In the order of the first round. */
  players: Player[];
  /** The player of every turn, as an index into `players`. */
  order: number[];
  /** So far. */
  picks: PickMade[];
  /** Whose turn it is. */
  next: number | null;
  /** Whether that turn is a ban. */
  banning: boolean;
  /** The turn as a sentence. */
  summary: string;
  /** The last pick and who is next, as a line to send with the link. */
  chat: string;
  /** On offer. */
  slices: OfferedSlice[];
  /** On offer; until the bans are over, only the host's choices. */
  factions: OfferedFaction[];
  /** During the bans, all that can be banned; afterwards, those that were. */
  bans: OfferedFaction[];
  /** From seat 1. */
  seats: OfferedSeat[];
  /** The places, where they are a pick of their own. */
  speaker_order: Offered[];
  /** Whether no seating can make a clash. */
  safe: boolean;
  /** Sentences on how the seats differ. */
  unevenness: string[];
  /** Sentences on how some picks would make a clash, or miss a house rule. */
  risks: string[];
  /** With `view`, of the map so far. */
  view?: View;
  /** With `compare`. */
  comparison?: Comparison;
  /** Once the draft is over. */
  map: Galaxy & {
    /** Its clashes, missed house rules and cautions. */
    warnings: string[];
  } | null;
};

/** What a player has picked so far. */
export type Player = {
  /** As it was given. */
  name: string;
  /** From 1. */
  slice: number | null;
  /** Its id. */
  faction: string | null;
  /** From 1. */
  seat: number | null;
  /** In an alliance game. */
  team: string | null;
  /** The place in speaker order, from 1, where that is a pick of its own. */
  speaker?: number | null;
};

/** A pick that was made. */
export type PickMade = {
  /** An index into `players`. */
  player: number;
  /** As `pick` takes it. */
  pick: string;
  /** The same in words. */
  summary: string;
};

/** A slice on offer. */
export type OfferedSlice = Slice & Offered & {
  /** For each player who has a faction and needs a slice. */
  with_homes: SliceWithHome[];
};

/** What everything on offer has. */
export type Offered = {
  /** How to pick it. */
  pick: string;
  /** An index into `players`. */
  taken_by: number | null;
  /** Why the next player cannot pick it. */
  objection: string | null;
};

/** A slice together with the home of a player's faction. */
export type SliceWithHome = {
  /** Optimal: each planet counts for its larger number. */
  resources: number;
  /** Optimal. */
  influence: number;
  /** Both together. */
  total: number;
} & {
  /** An index into `players`. */
  player: number;
  /** Its short name. */
  faction: string;
  /** What the faction would like. */
  wishes: {
    /** In words. */
    wish: string;
    /** Whether the slice has it. */
    met: boolean;
  }[];
};

/** A faction on offer. */
export type OfferedFaction = {
  /** As `ti4.factions` lists it. */
  id: string;
  /** In full. */
  name: string;
  /** Its short name. */
  short: string;
  /** What it would like of the map. */
  wishes: string[];
  /** One, or the Council Keleres' choice. */
  homes: {
    /** What a pick calls the faction with this home. */
    id: string;
    /** The tile at the seat. */
    tile: string;
    /** What is on the home. */
    holds: string;
  }[];
} & Offered & {
  /** Null for a group's own. */
  facts: FactionFacts | null;
};

/** What a faction starts with, and its abilities by name. */
export type FactionFacts = {
  /** As printed. */
  commodities: number;
  /** By its reference card; null for a fan faction. */
  complexity: "low" | "moderate" | "high" | null;
  /** Its starting units, in words. */
  fleet: string[];
  /** Their names, or the choice that it has. */
  starting_technologies: string;
  /** Its own. */
  technologies: string[];
  /** Their names. */
  abilities: string[];
  /** With Thunder's Edge. */
  breakthrough: string | null;
  /** The address of its page. */
  wiki: string;
};

/** A seat on offer. */
export type OfferedSeat = Offered & {
  /** Its position. */
  home: number;
  /** Its share of the tiles that are laid before anyone picks. */
  laid_first: Worth;
};

/** What another copy of a draft is to this one. */
export type Comparison = {
  /** In one word. */
  relation: "same" | "older" | "newer" | "fork" | "unrelated";
  /** The same in sentences, with the first pick in which they differ. */
  summary: string;
};

/** The tiles of some sets. */
export type Systems = {
  /** In number order. */
  results: System[];
  /** The file of the own tiles, written cleanly. */
  tiles: string;
};

/** A tile. */
export type System = AllOrNone<{
  /** The tier generator's score. */
  points: number;
  /** By those points. */
  tier: "B1" | "B2" | "B3";
}> & {
  /** Its number, with a side for a hyperlane. */
  id: string;
  /** Where it comes from. */
  set: "base" | "pok" | "te" | "ds" | "us" | "own";
  /** Its colour. */
  back: "blue" | "red" | "green" | "hyperlane" | "other";
  /** Only a `system` is dealt. */
  role: "system" | "centre" | "home" | "gate" | "home_off_board" | "off_board" | "fracture" | "faction_effect" | "hyperlane";
  /** What is on it, in a few words. */
  title: string;
  /** Whose it is. */
  faction?: string;
  /** Without its stations. */
  planets: Planet[];
  /** Its stations. */
  stations: Planet[];
  /** Its wormholes. */
  wormholes: ("alpha" | "beta" | "gamma" | "delta" | "epsilon")[];
  /** Its anomalies. */
  anomalies: ("asteroid_field" | "gravity_rift" | "nebula" | "supernova" | "entropic_scar")[];
};

/** A planet or a station. */
export type Planet = {
  /** As printed. */
  name: string;
  /** As printed. */
  resources: number;
  /** As printed. */
  influence: number;
  /** Most have one. */
  traits: ("cultural" | "hazardous" | "industrial")[];
  /** One for each symbol. */
  tech: ("biotic" | "cybernetic" | "propulsion" | "warfare")[];
  /** Whether it is. */
  legendary: boolean;
};

/** The factions of some sets. */
export type Factions = {
  /** Each of them. */
  results: Faction[];
};

/** A faction. */
export type Faction = {
  /** As requests take it. */
  id: string;
  /** In full. */
  name: string;
  /** Its short name. */
  short: string;
  /** Other names that requests take. */
  aliases: string[];
  /** Any of these brings it. */
  sets: string[];
  /** Its tile; the Council Keleres has a choice of three. */
  homes: string[];
  /** What a request calls it with each of those. */
  home_ids: string[];
  /** In words. */
  wishes: string[];
};

/** The known boards. */
export type Layouts = {
  /** Each of them. */
  results: Layout[];
};

/** A known board. */
export type Layout = {
  /** As `layout` takes it. */
  id: string;
  /** In words. */
  name: string;
  /** Its seats. */
  players: number;
  /** The blue tiles that it takes. */
  blue: number;
  /** The red ones. */
  red: number;
  /** `rulebook` or `community`. */
  source: string;
  /** Whether it has hyperlanes. */
  has_lanes: boolean;
  /** Whether slices can be drafted for it. */
  takes_slices: boolean;
};

/** The templates of some boards, or the one that was given. */
export type Templates = {
  /** Each of them. */
  results: Template[];
};

/** A role for each position of a board. */
export type Template = {
  /** As `template` takes it. */
  name: string;
  /** The known board that it matches. */
  layout: string | null;
  /** Its seats. */
  players: number;
  /** What it is for. */
  about: string;
  /** All of it, to edit. */
  file: string;
  /** In a list: whether it is its board's default. */
  default?: boolean;
};

export interface Answers {
  "ti4.generate": NewGalaxy;
  "ti4.score": ScoredGalaxy;
  "ti4.convert": ConvertedGalaxy;
  "ti4.improve": RepairedGalaxy;
  "ti4.slices": PoolOrGalaxy;
  "ti4.draft": Draft;
  "ti4.systems": Systems;
  "ti4.factions": Factions;
  "ti4.layouts": Layouts;
  "ti4.templates": Templates;
}
