// biome-ignore-all format: `./dev sign` writes this file from the engine's declarations.
import type { AllOrNone } from "../protocol";
import type { Board } from "./common";

/** A new map. */
export type Generated = Review & Coloured & AllOrNone<{
  /** That of `fairness`. */
  spread: number;
  /** Those of `fairness`, by faction id. */
  start_vp: Record<string, number | null>;
}> & {
  /** On fresh deals and by the held-out network, if bots played in the search. */
  playtest?: Playtest;
} & AllOrNone<{
  /** The games of the race. */
  search_games: number;
  /** A sentence on the limits that gave way to play; it may be empty. */
  yielded: string;
}> & {
  /** It gives this result again. */
  seed: string;
  /** The version of Hexwright that made it. */
  version: string;
} & {
  /** What it was made for. */
  goal: "design" | "paper" | "play";
  /** The shape of its water; not for the paper's goal. */
  style?: "river" | "fjords" | "lakes" | "islands" | "inlets";
  /** The search. */
  algorithm: "anneal" | "tabu" | "sahc" | "pso";
  /** The maps that it tried. */
  evaluations: number;
  /** False if a colour touches itself, or if the paper's goal is missed. */
  legal: boolean;
  /** The rows of `from`, with `?` and `*` for the hexes that were open. */
  pins?: string[];
};

/** How a map measures, and how fair it is. */
export type Review = {
  /** A letter for each hex. A river has `*` for land. */
  rows: string[];
  /** False for a river, which has no measures of colours. */
  coloured: boolean;
  /** Every measure of the design panel. */
  metrics: Record<string, number>;
  /** The reading of the paper that it is judged by. */
  reading: "equations" | "prose" | "authors";
  /** The measures that are past their limits. */
  missed: string[];
  /** A line that counts them. */
  panel_verdict: string;
} & {
  /** A line on its fairness, and then on the limits that it misses. */
  verdict: string;
  /** Not for a river, or a map that bots could not play. */
  fairness?: Fairness;
  /** Likewise. */
  estimate?: Estimate;
};

/** How fair a map is at one table, from the longest play-test that is known, or else by the estimate. An estimate's spread allows for its own error. */
export type Fairness = {
  /** The games that it rests on; 0 for an estimate. */
  games: number;
  /** In each game. */
  players: number;
  /** The factions that had the first seats. */
  seated: string[];
  /** The factions that were drawn first, and that alone count in the spread. */
  group: string[];
  /** The part of the expansion that is on, or null. */
  fire_and_ice: "factions" | "scoring" | "all" | null;
  /** Who played. */
  bot: "fast" | "strong" | "easy";
  /** The network that they used. */
  network: "main" | "second" | "third" | "held-out";
  /** The standard deviation of the starting VP that the map needs, without the games' noise. */
  spread: number;
  /** Its standard error. Null while the games are too few to tell, and the spread then has their noise in it. */
  spread_error: number | null;
  /** The original map's, at the same table. */
  original_spread: number;
} & {
  /** Beside the original map at the same table. */
  rank: "fairer" | "similar" | "less_fair" | "unknown" | "original";
  /** The same in words. */
  verdict: string;
  /** Sentences with both spreads. */
  summary: string;
  /** Sentences on what the starting VP rest on. */
  source: string;
  /** By faction id. */
  factions: Record<string, Shift>;
};

/** What a map does for a faction. The figures are null if it does not play. */
export type Shift = {
  /** The faction's name for people. */
  title: string;
  /** Its terrain's letter: W for ice, O for volcanoes, and * if it has no fixed home. */
  home: string;
} & {
  /** Its strength here, less that on the original map with four random factions. */
  shift: number | null;
  /** Its standard error; null while the games are too few to tell. */
  shift_error: number | null;
  /** The official starting VP of 2017, less the shift. */
  start_vp: number | null;
};

/** What the empty map says of play. */
export type Estimate = {
  /** That of these starting VP. Play shows a larger one, as `fairness` expects. */
  spread: number;
  /** How far a shift is typically off. */
  error: number;
  /** Who should gain and lose most; it may be empty. */
  summary: string;
  /** How far to trust it. */
  caution: string;
  /** By faction id. */
  factions: Record<string, Shift>;
};

/** What a map has and a river lacks. */
export type Coloured = {
  /** The map's id on terra.snellman.net. */
  snellman_id: string;
  /** A link to that site's map editor. */
  preview: string;
  /** Where the map could be played. */
  sites: Site[];
} & {
  /** For each reading of the paper. */
  requirements: Record<string, Requirements>;
  /** For each reading and requirement, the hexes that break it. */
  offenders: Record<string, Record<string, string[]>>;
};

/** A site where maps are played. */
export type Site = {
  /** Its name. */
  site: string;
  /** The format that it takes. */
  format: string;
  /** What is known of loading a map there. */
  advice: string;
  /** About this map there. */
  warnings: string[];
};

/** How often each of the paper's requirements is broken. */
export type Requirements = {
  /** Neighbours of one colour, counted from both sides. */
  f1: number;
  /** Water that does not run like a river. */
  f2: number;
  /** Bodies of water too many. */
  f3: number;
  /** Land with no neighbour one spade away. */
  f4: number;
  /** Their sum. */
  total: number;
};

/** What bots found in many games on one map. */
export type Playtest = {
  /** The games that it rests on; 0 for an estimate. */
  games: number;
  /** In each game. */
  players: number;
  /** The factions that had the first seats. */
  seated: string[];
  /** The factions that were drawn first, and that alone count in the spread. */
  group: string[];
  /** The part of the expansion that is on, or null. */
  fire_and_ice: "factions" | "scoring" | "all" | null;
  /** Who played. */
  bot: "fast" | "strong" | "easy";
  /** The network that they used. */
  network: "main" | "second" | "third" | "held-out";
  /** The standard deviation of the starting VP that the map needs, without the games' noise. */
  spread: number;
  /** Its standard error. Null while the games are too few to tell, and the spread then has their noise in it. */
  spread_error: number | null;
  /** The original map's, at the same table. */
  original_spread: number;
} & {
  /** The verdict, and who gains and loses most. */
  summary: string;
  /** How far to trust it. */
  caution: string;
  /** In the form that other answers have. */
  fairness: Fairness;
} & {
  /** A player's mean, from neighbours. */
  power_taken: number;
  /** The same by terrain; 0 for one that did not play. */
  power_by_colour: Record<string, number>;
  /** A player's mean. */
  towns: number;
  /** The hexes in real use for first dwellings: each colour's inverse Simpson index, summed. */
  start_variety: number;
} & {
  /** It gives this result again. */
  seed: string;
  /** The version of Hexwright that made it. */
  version: string;
} & {
  /** The map. */
  rows: string[];
  /** By faction id; null for one that did not play. */
  start_vp: Record<string, number | null>;
  /** The VP that each faction is worth in an auction; null unless every seat's is given. */
  bids: Record<string, number | null>;
  /** Of a player. */
  mean_vp: number;
  /** Its standard error. */
  mean_vp_error: number | null;
  /** Those four in words, beside the published maps'. */
  liveliness: string;
  /** Null for a single line-up, or with too few games. */
  lineups: Matchups | null;
  /** By faction id. */
  factions: Record<string, PlayedFaction>;
  /** By terrain. */
  colours: Record<string, Showing>;
  /** From the first. */
  seats: Showing[];
  /** All the land. */
  hexes: HexFindings[];
  /** The hexes that are contested most. */
  fought_over: string[];
  /** Those built on in under one game in a hundred. */
  never_built: string[];
  /** The first dwellings that win most. */
  best_starts: string[];
  /** The published maps that have stored games of this table, bot and network. */
  published: Baseline[];
  /** Send it as `earlier`, and more games add to these. */
  record: string;
};

/** How lopsided the line-ups are, by a fit of what each rival does to each faction. */
export type Matchups = {
  /** The favourite's share of wins in the median line-up, when all start level. */
  typical_win_percent: number;
  /** The same, when starting VP offset each faction's mean strength. */
  typical_levelled_win_percent: number;
  /** The same in words. */
  summary: string;
  /** Up to three, the worst first. */
  avoid: Matchup[];
};

/** A line-up that stays lopsided. */
export type Matchup = {
  /** By the alphabet. */
  factions: string[];
  /** Who wins most. */
  favourite: string;
  /** Who suffers most from these rivals. */
  underdog: string;
  /** The favourite's, when all start level. */
  win_percent: number;
  /** The same, when starting VP offset each faction's mean strength. */
  levelled_win_percent: number;
  /** The same in words. */
  text: string;
};

/** A faction in a play-test. */
export type PlayedFaction = Showing & Shift;

/** How a faction, a colour, a seat or a first dwelling did. */
export type Showing = {
  /** Those that it was in. With none, the other figures are null. */
  games: number;
  /** The mean VP above the table's mean. */
  margin: number | null;
  /** Its standard error; null with fewer than two games. */
  error: number | null;
} & {
  /** With ties split. */
  win_percent: number | null;
  /** Its standard error. */
  win_error: number | null;
};

/** A land hex in a play-test. */
export type HexFindings = {
  /** In reading order from 0, counting all hexes. */
  hex: number;
  /** Such as E7. */
  name: string;
  /** Games that ended with a building on it. */
  built_percent: number;
  /** Games in which it was taken while a rival had it in reach. */
  contested_percent: number;
  /** Of those who started on it. */
  first_dwelling: Showing;
};

/** What stored games show of a published map. */
export type Baseline = {
  /** A player's mean, from neighbours. */
  power_taken: number;
  /** The same by terrain; 0 for one that did not play. */
  power_by_colour: Record<string, number>;
  /** A player's mean. */
  towns: number;
  /** The hexes in real use for first dwellings: each colour's inverse Simpson index, summed. */
  start_variety: number;
} & {
  /** What a user types for the map. */
  name: string;
  /** For people. */
  title: string;
  /** As in a play-test. */
  spread: number;
  /** By faction id. */
  factions: Record<string, StoredFaction>;
};

/** A faction in a published map's stored games. */
export type StoredFaction = {
  /** Those that it was in. With none, the other figures are null. */
  games: number;
  /** The mean VP above the table's mean. */
  margin: number | null;
  /** Its standard error; null with fewer than two games. */
  error: number | null;
} & Shift;

/** A map or a river that was given. */
export type Scored = Measured & {
  /** A fair map's stored one, if it is of this table. */
  playtest?: Playtest;
};

/** A map or a river, with every measure. */
export type Measured = Review & AllOrNone<Coloured> & AllOrNone<{
  /** How the colours compare. */
  colours: ColourRow[];
  /** In the order of the terrain wheel. */
  factions: FactionCounts[];
}> & {
  /** Those that miss by most come first. */
  weak_spots: WeakSpot[];
  /** Every measure, beside the published maps. */
  panel: PanelRow[];
} & {
  /** The style that it is judged as. */
  style: "river" | "fjords" | "lakes" | "islands" | "inlets";
};

/** A missed limit. */
export type WeakSpot = {
  /** Whose limit it is. */
  measure: string;
  /** In plain words. */
  text: string;
  /** The hexes behind it, by name. */
  hexes: string[];
  /** The same, in reading order from 0. */
  indices: number[];
};

/** One measure of a map. */
export type PanelRow = {
  /** Its name in limits files. */
  measure: string;
  /** For people. */
  title: string;
  /** What it counts. */
  meaning: string;
  /** How many to show. */
  decimals: number;
} & {
  /** Its part of the panel. */
  section: "requirements" | "shape" | "style" | "colours" | "factions";
  /** On this map. */
  value: number;
  /** Null if it has none. */
  limit: Limit | null;
  /** Whether the value is within the limit. */
  met: boolean;
  /** Its value on each published map. */
  published: Record<string, number>;
  /** The hexes that it counts, in reading order from 0. */
  indices: number[];
};

/** The bounds on a measure. */
export type Limit = {
  /** The least. */
  min?: number;
  /** The most. */
  max?: number;
  /** What a search pays for each unit past them. */
  weight: number;
};

/** A figure that each colour has. */
export type ColourRow = {
  /** For programs. */
  name: string;
  /** For people. */
  title: string;
  /** How many to show. */
  decimals: number;
  /** By terrain. */
  values: Record<string, number>;
};

/** What one faction has to work with. */
export type FactionCounts = {
  /** Its title. */
  faction: string;
  /** Its terrain. */
  home: "desert" | "plains" | "swamp" | "lake" | "forest" | "mountain" | "wasteland" | "river";
  /** Places on the empty map. */
  counts: {
    /** The measure's name without the faction's. */
    name: string;
    /** What is counted. */
    meaning: string;
    /** On this map. */
    count: number;
    /** Its name in limits files. */
    measure: string;
  }[];
};

/** A map after its swaps. */
export type Improved = Review & Coloured & AllOrNone<{
  /** That of `fairness`. */
  spread: number;
  /** Those of `fairness`, by faction id. */
  start_vp: Record<string, number | null>;
}> & {
  /** On fresh deals and by the held-out network, if bots played in the search. */
  playtest?: Playtest;
} & {
  /** The style that it is judged as. */
  style: "river" | "fjords" | "lakes" | "islands" | "inlets";
  /** In their order. */
  swaps: Swap[];
  /** False if a colour touches itself. */
  legal: boolean;
};

/** Two hexes that change places. What it does depends on the swaps before it. */
export type Swap = {
  /** Their names on the map as it was given. */
  hexes: string[];
  /** In reading order from 0. */
  indices: [number, number];
  /** The swap in words. */
  text: string;
  /** What it does, in words. */
  effect: string;
  /** What it does to the limits. */
  changes: Effect[];
  /** For the goal play, the estimated spread. */
  spread?: {
    /** Before the swap. */
    before: number;
    /** After it. */
    after: number;
  };
  /** For the goal play, the VP that each faction of the base game gains; 0 for one that does not count. */
  shifts?: Record<string, number>;
};

/** What a swap does to a measure that is, or was, past its limit. */
export type Effect = {
  /** Which one. */
  measure: string;
  /** Its value before the swap. */
  before: number;
  /** Its value after it. */
  after: number;
  /** Whether it comes nearer the limit. */
  helps: boolean;
  /** Whether it ends within the limit. */
  met: boolean;
};

/** Several maps side by side. */
export type Comparison = {
  /** It gives this result again. */
  seed: string;
  /** The version of Hexwright that made it. */
  version: string;
} & {
  /** Which is fairest at the table; empty if fewer than two can be played. */
  summary: string;
  /** In the order given. */
  maps: Compared[];
  /** Those that differ most come first. */
  measures: Difference[];
};

/** One map of a comparison. */
export type Compared = Review & AllOrNone<Coloured> & AllOrNone<{
  /** That of `fairness`. */
  spread: number;
  /** Those of `fairness`. */
  factions: Record<string, Shift>;
}> & {
  /** What it is called there. */
  name: string;
  /** The style that it is judged as. */
  style: "river" | "fjords" | "lakes" | "islands" | "inlets";
  /** With none, the shifts are estimates. */
  games: number;
};

/** A measure on which the maps differ. */
export type Difference = {
  /** Its name in limits files. */
  measure: string;
  /** For people. */
  title: string;
  /** What it counts. */
  meaning: string;
  /** How many to show. */
  decimals: number;
} & {
  /** For each map. */
  values: number[];
  /** For each map, whether that is within its limit. */
  met: boolean[];
};

/** A map, and where to take it. */
export type Converted = {
  /** The map's id on terra.snellman.net. */
  snellman_id: string;
  /** A link to that site's map editor. */
  preview: string;
  /** Where the map could be played. */
  sites: Site[];
} & {
  /** A letter for each hex. */
  rows: string[];
};

/** What a style and a size ask of a map. */
export type Limits = {
  /** By measure; null where there is none. */
  limits: Record<string, Limit | null>;
};

/** A game that bots played. */
export type BotGame = Game & {
  /** It gives this result again. */
  seed: string;
  /** The version of Hexwright that made it. */
  version: string;
} & {
  /** Who played. */
  bot: "fast" | "strong" | "easy";
};

/** A game, as far as it goes. */
export type Game = Laid & {
  /** By faction id. */
  vp: Record<string, number>;
  /** Whether it reached its end. */
  finished: boolean;
  /** The last that it reached. */
  round: number;
  /** The faction that must decide next, or null. */
  next: string | null;
  /** One for each move, if they were asked for. */
  frames?: Frame[];
};

/** What lies on the table all through a game. */
export type Laid = {
  /** From the first. */
  seats: Seat[];
  /** The tile of each round. */
  scoring: ScoringTile[];
  /** That of Fire & Ice, or null. */
  final_tile: {
    /** As terra.snellman.net names it. */
    tile: string;
    /** What it pays for. */
    text: string;
  } | null;
  /** Those in the game. */
  bonuses: Tile[];
  /** All twelve. */
  favours: Tile[];
  /** Those in the game. */
  town_tiles: Tile[];
  /** All six. */
  power_actions: Tile[];
  /** Letters with commas, a row on each line. */
  map: string;
};

/** A player at the table. */
export type Seat = {
  /** The faction's name for people. */
  title: string;
  /** Its terrain's letter: W for ice, O for volcanoes, and * if it has no fixed home. */
  home: string;
} & {
  /** Its id. */
  faction: string;
  /** What it started on. */
  start_vp: number;
  /** In words. */
  ability: string;
  /** What that gives, in words. */
  stronghold: string;
};

/** A round's scoring tile. */
export type ScoringTile = {
  /** Such as SCORE3. */
  tile: string;
  /** What it pays for. */
  text: string;
  /** What it gives when its round ends, unless that is the last. */
  reward: string;
};

/** A tile or an action. */
export type Tile = {
  /** As terra.snellman.net names it. */
  tile: string;
  /** What it gives. */
  text: string;
};

/** A move, and the position after it. */
export type Frame = {
  /** 0 before the first. */
  round: number;
  /** Such as Round 3. */
  stage: string;
  /** Null for what happens by itself, such as income. */
  seat: number | null;
  /** The move in words. */
  text: string;
  /** The hexes that it changed, in reading order from 0. */
  changed: number[];
  /** A letter for each hex, with W for ice and O for a volcano. */
  terrain: string;
  /** All of them. */
  buildings: Building[];
  /** All of them. */
  bridges: Bridge[];
  /** By seat. */
  players: Holdings[];
  /** The power actions, in this round. */
  actions_taken: string[];
  /** The favour and town tiles that are left, by tile. */
  supply: Record<string, number>;
  /** The coins on each bonus tile that nobody holds. */
  bonus_coins: Record<string, number>;
  /** For each cult, the steps that its free spaces give. */
  priest_spaces: number[][];
};

/** A building on the board. */
export type Building = {
  /** In reading order from 0. */
  hex: number;
  /** Its owner's, from 0. */
  seat: number;
  /** As terra.snellman.net writes it. */
  kind: "D" | "TP" | "TE" | "SH" | "SA";
  /** Whether it is part of a town. */
  town: boolean;
};

/** A bridge on the board. */
export type Bridge = {
  /** The hex at one end. */
  from: number;
  /** The hex at the other. */
  to: number;
  /** Its owner's. */
  seat: number;
};

/** What a player has. */
export type Holdings = {
  /** Victory points. */
  vp: number;
  /** In hand. */
  coins: number;
  /** In hand. */
  workers: number;
  /** In hand. */
  priests: number;
  /** In each bowl. */
  power: number[];
  /** On fire, water, earth and air. */
  cults: number[];
  /** The level. */
  shipping: number;
  /** The level. */
  digging: number;
  /** Those founded. */
  towns: number;
  /** The letters of the terrains that the player builds on now. */
  homes: string;
  /** The bonus tile. */
  bonus: string | null;
  /** The favour tiles. */
  favours: string[];
  /** In this round. */
  passed: boolean;
  /** From buildings, favours and the bonus tile. */
  income: Income;
  /** What a spade costs now, in words; empty if they buy none. */
  spade_cost: string;
  /** Dwellings, trading posts, temples, strongholds and sanctuaries. */
  built: number[];
  /** Towns' keys that have yet to open the top of a cult. */
  keys: number;
  /** The most buildings that are connected. */
  network: number;
  /** What passing now would give. */
  pass_vp: number;
  /** In the order of turns, from 0. */
  place: number;
  /** Those of its own, in this round. */
  actions_used: string[];
};

/** What a player would get in the next round. */
export type Income = {
  /** Coins. */
  coins: number;
  /** Workers. */
  workers: number;
  /** Priests. */
  priests: number;
  /** Power. */
  power: number;
};

/** A game that was checked against the rules. */
export type Replay = Game & {
  /** Those that were replayed. */
  rows: number;
  /** The first, or null. */
  mismatch: Mismatch | null;
  /** False if there is one. */
  legal: boolean;
};

/** A ledger's row whose values are not those that its commands lead to. */
export type Mismatch = {
  /** From 1. */
  row: number;
  /** In the file, from 1. */
  line: number;
  /** Whose row it is. */
  faction: string;
  /** The values that the ledger has. */
  ledger: string;
  /** Those that the rules give. */
  computed: string;
};

/** What the bots would do next. */
export type Advice = {
  /** It gives this result again. */
  seed: string;
  /** The version of Hexwright that made it. */
  version: string;
} & {
  /** Who must decide; null while the next seat has yet to choose a faction. */
  faction: string | null;
  /** Theirs, from 0. */
  seat: number;
  /** The best first; at most 24. */
  moves: AdvisedMove[];
  /** How far to trust it. */
  caution: string;
};

/** One choice of whoever must decide. */
export type AdvisedMove = {
  /** Ready to append to the command list. */
  line: string;
  /** The same in words. */
  text: string;
  /** The final VP that are expected after the first choice, less `cost`. */
  vp: number;
  /** What it gives up beside the first: the player's own VP, and the mean of what the rivals gain. */
  cost: number;
  /** Those of `line`, one by one, with any `done`. */
  commands: string[];
  /** Those that it changes, in reading order from 0. */
  hexes: number[];
  /** That of a `setup` line. */
  faction?: string;
};

/** What each decision of a game cost. */
export type GameReview = {
  /** In the game's order. */
  moves: ReviewedMove[];
  /** For each move, the final VP that are expected after it, by faction id. */
  expected: Record<string, number>[];
  /** How far to trust it. */
  caution: string;
};

/** One decision of a game. */
export type ReviewedMove = {
  /** Of a ledger, or among the moves of a command list, from 1. */
  row: number;
  /** Who made it. */
  faction: string;
  /** As a line of a command list. */
  played: string;
  /** Likewise; the same line if the search found none. */
  better: string;
  /** The VP that it gave up: the player's own, and the mean of what the rivals gained. */
  cost: number;
  /** Such as Round 3. */
  stage: string;
  /** Its place among the `frames` of `terra.replay`. */
  frame: number;
  /** In words. */
  played_text: string;
  /** In words. */
  better_text: string;
  /** In reading order from 0. */
  played_hexes: number[];
  /** Likewise. */
  better_hexes: number[];
};

/** A study of the algorithms. The command also times the runs and keeps them in a folder. */
export type Study = {
  /** It gives this result again. */
  seed: string;
  /** The version of Hexwright that made it. */
  version: string;
} & {
  /** One for each entry of the grid. */
  results: Outcome[];
};

/** What the runs of one entry of the grid come to. */
export type Outcome = {
  /** The search. */
  algorithm: "anneal" | "tabu" | "sahc" | "pso";
  /** Each with its value. */
  settings: string;
  /** Those that were made. */
  runs: number;
  /** Those that reached 0. */
  solved: number;
  /** Of their totals. */
  mean: number;
  /** Of their totals. */
  deviation: number;
  /** The lowest total. */
  best: number;
  /** Of a run. */
  mean_evaluations: number;
};

/** A table before its first move. */
export type Dealt = {
  /** As a command list. */
  game: string;
  /** By seat. */
  factions: string[];
};

/** A game in which a person must decide, unless it is over. */
export type Seated = Laid & {
  /** The command list, up to the turn that is under way. */
  game: string;
  /** The commands of that turn. */
  pending: string[];
  /** The position, with the hexes that the news changed. */
  frame: Frame;
  /** Every move. */
  log: Told[];
  /** The first of them since a person's last turn. */
  news: number;
  /** The seat that must decide; null once the game is over. */
  next: number | null;
  /** What is asked of it. */
  prompt: string;
  /** All that it can do. */
  choices: Choice[];
};

/** A move in words. */
export type Told = {
  /** Null for what happens by itself. */
  seat: number | null;
  /** Such as Round 3. */
  stage: string;
  /** A sentence. */
  text: string;
};

/** Something that the next player can do. */
export type Choice = {
  /** Add them to `pending`. None if the player cannot pay. */
  commands: string[];
  /** Where it belongs. */
  kind: "answer" | "hex" | "action" | "cult" | "advance" | "pass" | "trade" | "end";
  /** Whether few players ever want it. */
  minor: boolean;
  /** Those that it changes. */
  hexes: number[];
  /** What it does. */
  label: string;
  /** What it costs and gives. */
  terms: string;
};

/** A map as the page shows it. */
export type Viewed = Measured & {
  /** Of all hexes. */
  names: string[];
  /** With any `marked` swaps. */
  board: Board;
};

/** A map for showing small. */
export type Sketched = {
  /** With no names. */
  svg: string;
  /** With names, and no marks. */
  board?: Board;
};

/** What the page needs before it has a map. */
export type Catalogue = {
  /** In the wheel's order, then water. */
  terrains: Terrain[];
  /** Those that arise only in play. */
  lasting_terrains: Terrain[];
  /** Those of the base game and then of Fire & Ice, each by the alphabet. */
  factions: Faction[];
  /** All nine. */
  scoring: ScoringTile[];
  /** All ten. */
  bonuses: Tile[];
  /** All four. */
  final_tiles: {
    /** As terra.snellman.net names it. */
    tile: string;
    /** What it pays for. */
    text: string;
  }[];
  /** The original first. */
  published: PublishedMap[];
  /** The atlas. */
  fair: FairMap[];
};

/** A colour of land, or the water. */
export type Terrain = {
  /** As in a map's rows. */
  letter: string;
  /** Such as forest. */
  name: string;
  /** For CSS. */
  colour: string;
  /** One hex. */
  svg: string;
};

/** A faction. */
export type Faction = {
  /** The faction's name for people. */
  title: string;
  /** Its terrain's letter: W for ice, O for volcanoes, and * if it has no fixed home. */
  home: string;
} & {
  /** As terra.snellman.net has it. */
  id: string;
  /** Whether it is of the expansion. */
  fire_and_ice: boolean;
  /** From the official table of 2017. */
  start_vp: number;
};

/** A map of the game's publisher or its fans. */
export type PublishedMap = Shipped & {
  /** At tables of four. */
  playtest: StoredPlaytest | null;
};

/** A map that comes with Hexwright. */
export type Shipped = {
  /** What a user types for it. */
  name: string;
  /** For people. */
  title: string;
  /** A letter for each hex. */
  rows: string[];
};

/** All that is kept of a published map's play-test. */
export type StoredPlaytest = Baseline & {
  /** The verdict, and who gains and loses most. */
  summary: string;
  /** How far to trust it. */
  caution: string;
  /** In the form that other answers have. */
  fairness: Fairness;
} & {
  /** How many it had. */
  games: number;
  /** In each. */
  players: number;
};

/** A map that Hexwright made for fair play. */
export type FairMap = Shipped & {
  /** At the table that it was made for. */
  playtest: Playtest | null;
};

/** One run of each algorithm. */
export type Race = {
  /** It gives this result again. */
  seed: string;
  /** The version of Hexwright that made it. */
  version: string;
} & {
  /** In the order of the algorithms. */
  results: ({
    /** The search. */
    algorithm: "anneal" | "tabu" | "sahc" | "pso";
    /** For people. */
    title: string;
    /** Of its best map. */
    requirements: Requirements;
    /** The maps that it tried. */
    evaluations: number;
  })[];
  /** The best total, by evaluations. */
  svg: string;
};

export interface Answers {
  "terra.generate": Generated;
  "terra.score": Scored;
  "terra.improve": Improved;
  "terra.compare": Comparison;
  "terra.convert": Converted;
  "terra.limits": Limits;
  "terra.playtest": Playtest;
  "terra.play": BotGame;
  "terra.replay": Replay;
  "terra.advise": Advice;
  "terra.review": GameReview;
  "terra.experiment": Study;
  "terra.deal": Dealt;
  "terra.sit": Seated;
  "terra.view": Viewed;
  "terra.sketch": Sketched;
  "terra.catalogue": Catalogue;
  "terra.race": Race;
}
