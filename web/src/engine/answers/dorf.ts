// biome-ignore-all format: `./dev sign` writes this file from the engine's declarations.
import type { AllOrNone } from "../protocol";
import type { Mean } from "./common";

/** A plan for the known tiles, and the positions for the one in hand. */
export type Advice = {
  /** Best first. The first is the plan's. */
  moves: Move[];
  /** A step for each tile. */
  plan: Step[];
  /** With `near`. */
  gives_up?: Sacrifice;
  /** With `pictures`: one for each step. */
  pictures?: StepPicture[];
  /** Who advises. */
  policy: "careful" | "bold" | "dorfperfekt" | "survive";
  /** What `survive` had to assume. */
  guesses: string[];
};

/** A position for the tile in hand. */
export type Move = {
  /** The points earned at once, with those for quests. */
  points: number;
  /** The tiles that the stack gets for them. */
  tiles_won: number;
} & {
  /** Its a and b. */
  pos: [number, number];
  /** The best rotation there. */
  edges: string;
  /** Dorfperfekt's triple, under every policy. */
  score: [number, number, number | null];
  /** From 1. Moves that tie share one. */
  rank: number;
  /** From 0 for the best towards 1. */
  heat: number;
  /** The quests that it would fail. */
  fails: number;
  /** The perfect tiles that it is expected to lose against the best. Null under `dorfperfekt`, and for a ruin that `careful` avoids. */
  cost: number | null;
};

/** What one move does. */
export type Step = AllOrNone<{
  /** The points earned at once, with those for quests. */
  points: number;
  /** The tiles that the stack gets for them. */
  tiles_won: number;
} & {
  /** The tile as it lies. */
  edges: string;
  /** Clockwise, from -2 to 3. */
  turns: number;
  /** The tiles that become perfect. */
  completes: number;
  /** The tiles that it ruins. */
  ruins: number;
  /** Where its directions start. */
  landmark: Landmark;
  /** Where it goes, in words. */
  directions: string;
  /** Those that it ends, starts or adds to. */
  quests: QuestChange[];
  /** The stack after it, if there is one. */
  stack: number | null;
}> & {
  /** As it was dealt. */
  tile: string;
  /** Null if the tile is discarded. */
  pos: [number, number] | null;
  /** What it does, in words. */
  reason: string;
};

/** Something that a player can find on the board. */
export type Landmark = {
  /** Its a and b. */
  pos: [number, number];
  /** What it is. */
  kind: "quest" | "flag" | "station" | "origin" | "last tile" | "planned tile";
  /** Such as `the quest that needs 48 more houses`. */
  name: string;
};

/** What a move does to a quest. */
export type QuestChange = {
  /** The quest's tile. */
  pos: [number, number];
  /** Such as `the 48-house quest`. */
  title: string;
  /** The size of its group after the move. */
  progress: number;
  /** How it then stands. */
  outcome: "open" | "fulfilled" | "failed";
};

/** What a plan near a spot gives up, against the best plan anywhere. */
export type Sacrifice = {
  /** The points earned at once, with those for quests. */
  points: number;
  /** The tiles that the stack gets for them. */
  tiles_won: number;
} & {
  /** In perfect tiles, as a move's. */
  cost: number | null;
  /** That of its first move on the whole board. */
  rank: number;
  /** All of that in words. */
  summary: string;
};

/** How a move looks. */
export type StepPicture = {
  /** The tile's patches. */
  look: string;
  /** An SVG picture. */
  close_up: string;
};

/** How a game stands. */
export type Score = {
  /** The tiles on the board. */
  tiles: number;
  /** Those that are enclosed and not ruined. */
  perfect: number;
  /** Those with six neighbours. */
  enclosed: number;
  /** Those with an edge that does not match. */
  ruined: number;
  /** The open positions. */
  open: number;
} & {
  /** The tile in hand first. */
  next: string[];
  /** The different tiles on the board. */
  distinct: number;
  /** Of the stack. */
  forecast: Forecast;
  /** Likeliest first. */
  holes: Hole[];
  /** Newest first. */
  quests: Quest[];
  /** None for a board file. */
  largest_groups: LargeGroup[];
  /** Null for a board file. */
  game: Game | null;
};

/** Where the stack is heading. */
export type Forecast = {
  /** Null if it is unknown. */
  stack: number | null;
  /** The last moves, which the rates come from. */
  recent_moves: number;
  /** Perfect tiles for each move. */
  perfect_rate: number;
  /** Fulfilled quests for each move. */
  quest_rate: number;
  /** At those rates. Null if the stack is unknown or not shrinking. */
  moves_left: number | null;
  /** Null if no game was played to its end. */
  lasting: Lasting | null;
  /** All of that in words. */
  summary: string;
};

/** Games that were played on from here. */
export type Lasting = {
  /** That the stack lasts. */
  chance: number;
  /** How far each game was to go. */
  moves: number;
  /** None if the stack is longer than the moves. */
  games: number;
  /** The games in which it lasted. */
  lasted: number;
};

/** An empty position with six neighbours. */
export type Hole = {
  /** Its a and b. */
  pos: [number, number];
  /** The edges that its neighbours show it. */
  shows: string;
  /** Its neighbours that are not ruined. */
  waiting: number;
  /** That the next tile fits perfectly. */
  chance: number;
  /** The tiles until one does. */
  wait: number;
  /** As they must lie, likeliest first. */
  fillers: string[];
  /** Where it is, in words. */
  directions: string;
};

/** An open quest or flag. */
export type Quest = {
  /** Its tile. */
  pos: [number, number];
  /** Means nothing for a flag. */
  target: number;
  /** What it asks for, in words. */
  goal: string;
  /** Where it is, in words. */
  directions: string;
  /** D, F, R, T or W. */
  group: string;
  /** `close` is a flag. */
  aim: "at least" | "exactly" | "close" | "unknown";
  /** The size of its group. */
  progress: number;
  /** Those of its group. */
  open_edges: number;
  /** The units that it lacks. */
  need: number;
  /** Typical tiles, or a flag's open edges. Null if it cannot be fulfilled. */
  tiles_to_go: number | null;
  /** The same in words. */
  needs: string;
  /** Its group is walled in with too little room. */
  hopeless: boolean;
  /** Its tile waited out on the map. */
  preplaced: boolean;
};

/** The largest group of a kind, or the largest open one. */
export type LargeGroup = {
  /** One of its tiles. */
  pos: [number, number];
  /** What it is made of. */
  kind: "houses" | "forest" | "fields" | "rail" | "water";
  /** Its units. */
  size: number;
  /** None if it is closed. */
  open_edges: number;
  /** All of that in words. */
  title: string;
  /** Where it is, in words. */
  directions: string;
};

/** A game's counters, groups and hand. */
export type Game = {
  /** The game's mode. */
  mode: "Classic" | "Tutorial" | "Creative" | "Custom" | "Quick" | "Hard" | "Monthly" | "Unknown";
  /** Its points. */
  score: number;
  /** The tiles left, or null for no limit. */
  stack: number | null;
  /** The stack that it must have started with. */
  start_stack: number | null;
  /** Null for no limit. */
  moves_left: number | null;
  /** The matching edges that earned points. */
  paid_edges: number;
  /** The quests fulfilled, without flags. */
  level: number;
  /** How fast targets rise. */
  difficulty: number;
  /** The flags won. */
  flags_closed: number;
  /** With flags. */
  quests_fulfilled: number;
  /** The quests lost. */
  quests_failed: number;
  /** The score that earns the next station. */
  next_station_at: number;
  /** By kind: D, F, R, T and W. */
  groups: Record<string, Groups>;
  /** The tile in hand first. */
  hand: HeldTile[];
  /** The pre-placed tiles on the board. */
  preplaced_reached: [number, number][];
  /** Those still to be reached. */
  preplaced_waiting: WaitingTile[];
  /** What it was read from. */
  source: "board file" | "save" | "game file";
};

/** The groups of one kind. */
export type Groups = {
  /** How many there are. */
  groups: number;
  /** How many of them are open. */
  open: number;
  /** The size of the largest. */
  largest: number;
  /** The sizes of the four largest open ones. */
  largest_open: number[];
};

/** A tile in the hand. */
export type HeldTile = {
  /** As the game shows it. */
  edges: string;
  /** Its segments, unturned. */
  segments: string;
  /** How far the game has turned it clockwise. */
  turns: number;
  /** Null for a plain tile. */
  quest: HeldQuest | null;
};

/** The quest of a tile in the hand. */
export type HeldQuest = {
  /** D, F, R, T or W. */
  kind: string;
  /** Null until the tile is the one in hand. */
  goal: "at least" | "exactly" | "close" | "unknown" | null;
  /** Likewise. */
  target: number | null;
};

/** A pre-placed tile that has not been reached. */
export type WaitingTile = {
  /** The x and y of its section of the map. */
  section: [number, number];
  /** The game's number for its kind of quest tile. */
  id: number;
};

/** A game in another form. */
export type Conversion = {
  /** The tiles on the board. */
  tiles: number;
  /** The tile in hand first. */
  next: string[];
  /** The board file, if no format is named. */
  board?: string;
};

/** The costliest moves of a game. */
export type Review = {
  /** The moves that were judged. */
  reviewed: number;
  /** The tiles that were no moves. */
  preplaced: number;
  /** In the whole game. */
  quests_failed: number;
  /** Open, but walled in. */
  quests_hopeless: number;
  /** Costliest first. */
  mistakes: Mistake[];
  /** Who judged. */
  policy: "careful" | "bold" | "dorfperfekt" | "survive";
};

/** A costly move. */
export type Mistake = {
  /** Its number, from 1. */
  move: number;
  /** In perfect tiles. */
  cost: number;
  /** The move made. */
  played: Step;
  /** The one that the judge would make. */
  better: Step;
};

/** Whole games. */
export type Simulation = (TileResults | DealResults);

/** Games with no quests or stack. */
export type TileResults = {
  /** Over the games. */
  perfect_share: Mean;
  /** Likewise. */
  ruined: Mean;
  /** Likewise. */
  points: Mean;
} & AllOrNone<{
  /** It gives this result again. */
  seed: string;
  /** The version of Hexwright that made it. */
  version: string;
}> & {
  /** Each of them. */
  games: TileGame[];
  /** Who played. */
  policy: "careful" | "bold" | "dorfperfekt" | "survive";
};

/** What a game with no deal added to its first board. */
export type TileGame = {
  /** Its tiles, with the discarded ones. */
  played: number;
  /** Those that had no valid move. */
  discarded: number;
  /** The tiles that became perfect. */
  perfect: number;
  /** Those over the tiles played. */
  perfect_share: number;
  /** The tiles that it ruined. */
  ruined: number;
  /** Without quests and flags. */
  points: number;
};

/** Games with quests and a stack. */
export type DealResults = AllOrNone<GameEnd> & AllOrNone<{
  /** It gives this result again. */
  seed: string;
  /** The version of Hexwright that made it. */
  version: string;
}> & {
  /** The first of them. */
  policy: string;
  /** The moves at which stacks are given, up to the last one played. */
  checkpoints: number[];
  /** How each did. */
  policies: PolicyTrials[];
  /** By policy, and then by deal. */
  games: DealtGame[];
};

/** How a game with quests ended. */
export type GameEnd = {
  /** False after a move that is not valid. */
  legal: boolean;
  /** Why it ended. */
  end: "moves ended" | "stack empty" | "deal ended" | "illegal move" | "stopped";
  /** Its points. */
  score: number;
  /** With flags. */
  quests_fulfilled: number;
  /** The moves played. */
  tiles_placed: number;
  /** The tiles that had no valid move. */
  discarded: number;
  /** The tiles left. */
  stack: number;
  /** The fewest after any turn. */
  min_stack: number;
  /** The perfect tiles on the board. */
  perfect: number;
  /** The ruined ones. */
  ruined: number;
  /** The quest tiles placed. */
  quest_tiles: number;
  /** The quests fulfilled, without flags. */
  level: number;
  /** The flags won. */
  flags_closed: number;
  /** The quests lost. */
  quests_failed: number;
  /** With flags. */
  quests_open: number;
  /** The moves over 8 tiles from the one before. */
  trips: number;
  /** Those in the later half of its moves. */
  late_trips: number;
};

/** The games of one policy, lost ones too. */
export type PolicyTrials = {
  /** Its name, or `the moves given`. */
  policy: string;
  /** How many it played. */
  games: number;
  /** Those in which the stack lasted. */
  alive: number;
  /** At the end. */
  stack: Mean;
  /** Fulfilled, with flags. */
  quests: Mean;
  /** At the end. */
  score: Mean;
  /** Over the moves played. */
  points_per_tile: Mean;
  /** In every 100 moves. */
  trips: Mean;
  /** In every 100 moves of a game's later half. */
  late_trips: Mean;
  /** The mean at each checkpoint. */
  stacks: number[];
};

/** One game with quests. */
export type DealtGame = GameEnd & {
  /** Who played it. */
  policy: string;
};

/** A board file or a game file after a change. */
export type Edited = {
  /** The tiles on the board. */
  tiles: number;
  /** Those that are enclosed and not ruined. */
  perfect: number;
  /** Those with six neighbours. */
  enclosed: number;
  /** Those with an edge that does not match. */
  ruined: number;
  /** The open positions. */
  open: number;
} & {
  /** The file's text. */
  board: string;
  /** For a game file. */
  game?: Game;
  /** For a game file: the quests that the move ended. */
  ended?: QuestChange[];
};

/** Every tile, in columns, which are far quicker to read than objects. */
export type TileMap = {
  /** The tiles on the board. */
  tiles: number;
  /** Those that are enclosed and not ruined. */
  perfect: number;
  /** Those with six neighbours. */
  enclosed: number;
  /** Those with an edge that does not match. */
  ruined: number;
  /** The open positions. */
  open: number;
} & {
  /** The different tiles on the board. */
  distinct: number;
  /** Six letters for each tile. */
  edges: string;
  /** For each, its patches with plus signs between them, and then a space. */
  looks: string;
  /** A letter for each: perfect, waiting or ruined. */
  states: string;
  /** Each tile's a. */
  a: number[];
  /** Each tile's b. */
  b: number[];
  /** Stations last. */
  markers: Marker[];
};

/** A quest, a flag or a station. */
export type Marker = Landmark & {
  /** Its icons. */
  props: ("pine" | "oak" | "cottage" | "town house" | "station" | "sheaf" | "track" | "wave" | "flag")[];
  /** What follows them. */
  text: string;
};

/** One position, close up. */
export type Inspection = AllOrNone<{
  /** What the move does, in words. */
  reason: string;
  /** Dorfperfekt's triple. */
  score: [number, number, number | null];
  /** Those that it ends, starts or adds to. */
  quests: QuestChange[];
  /** A pre-placed tile may wait beside it. */
  near_preplaced: boolean;
}> & StepPicture & {
  /** Its a and b. */
  pos: [number, number];
  /** What lies there. */
  tile: string | null;
  /** Where it is, in words. */
  directions: string;
  /** That of `kind`, or of the tile's quest. */
  group?: GroupOutline;
  /** Why `edges` cannot go there. */
  objection?: string;
};

/** A group, to be lit up. */
export type GroupOutline = {
  /** In the order placed. */
  tiles: GroupTile[];
  /** The positions that it can grow into. */
  slots: [number, number][];
};

/** A tile of a group. */
export type GroupTile = {
  /** Its a and b. */
  pos: [number, number];
  /** A bit for each edge in the group. */
  sides: number;
};

/** All that a landscape is drawn with. */
export type Art = {
  /** All of them. */
  terrains: Terrain[];
  /** What lies under the patches. */
  grass: string;
  /** In the order painted. */
  patches: Patch[];
  /** All of them. */
  props: Prop[];
};

/** How to draw one kind of edge. */
export type Terrain = {
  /** As tiles are written. */
  letter: string;
  /** In a player's words. */
  name: string;
  /** For CSS. */
  colour: string;
  /** For a letter on it. */
  ink: string;
};

/** One part of a tile's look. */
export type Patch = {
  /** A letter and its edges. */
  name: string;
  /** For a small tile. */
  far: Coat[];
  /** For a large one. */
  near: Coat[];
  /** Likewise. */
  props: PlacedProp[];
};

/** Shapes of one colour. */
export type Coat = {
  /** For CSS. */
  colour: string;
  /** As in SVG, in thousandths of a unit. */
  path: string;
};

/** A tree or a building, which stands upright. */
export type PlacedProp = {
  /** Which one. */
  prop: "pine" | "oak" | "cottage" | "town house" | "station" | "sheaf" | "track" | "wave" | "flag";
  /** From its tile's centre, in hex radii. */
  x: number;
  /** Likewise. */
  y: number;
  /** Its unit, in hex radii. */
  size: number;
};

/** A tree, a building or an icon. */
export type Prop = {
  /** Which one. */
  name: "pine" | "oak" | "cottage" | "town house" | "station" | "sheaf" | "track" | "wave" | "flag";
  /** About the origin. */
  coats: Coat[];
};

export interface Answers {
  "dorf.suggest": Advice;
  "dorf.score": Score;
  "dorf.convert": Conversion;
  "dorf.review": Review;
  "dorf.simulate": Simulation;
  "dorf.new": Edited;
  "dorf.place": Edited;
  "dorf.remove": Edited;
  "dorf.quest": Edited;
  "dorf.set": Edited;
  "dorf.view": TileMap;
  "dorf.inspect": Inspection;
  "dorf.art": Art;
}
