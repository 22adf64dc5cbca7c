// The requests that a user's work stands for.
import type { Source } from "../engine/protocol";
import type { KeptPlaytest, Table, Trial } from "./playtests";
import { type Design, goalOf, lockedHexes, mapHexes, mapText, type Settings } from "./work";

/** The fields that say what a map is judged by. */
export function judging({ style, f4, reading, limits }: Settings) {
  return { style, f4, reading, limits: limits || undefined };
}

export function limitsRequest({ style, size, skewed, tiles }: Settings, limits: Source = "") {
  return { op: "terra.limits" as const, style, size, skewed, tiles, limits: limits || undefined };
}

/** The map with only its locked hexes, if it has any. */
function partialMap(design: Design): string {
  const locked = lockedHexes(design);
  const open = design.waterLocked ? "*" : "?";
  const rows = mapHexes(design.rows, (letter, hex) => (locked.includes(hex) ? letter : open));
  return locked.length > 0 ? mapText(rows) : design.partial;
}

/** One ticked faction is no group yet. */
export function tableOf({ players, factions, fireAndIce }: Settings) {
  const group = factions.length > 1 ? factions : [];
  return { players, group, fire_and_ice: fireAndIce || undefined } satisfies Table;
}

export const hasNewFactions = ({ fire_and_ice }: Pick<Table, "fire_and_ice">) =>
  fire_and_ice === "factions" || fire_and_ice === "all";

/** The estimate knows nothing of who meets whom. */
export const needsGames = (settings: Settings) => tableOf(settings).group.length > 0;

/** Every map gets the same deals, so a map's play-test comes out the same each time. */
export const playtestSeed = "1";

/** `games` are played on top of the `earlier` ones, and by their network. */
export function playtestRequest(trial: Trial | undefined, games: number, earlier?: KeptPlaytest) {
  const { rows = [], players, group, bot } = trial ?? {};
  const fields = { map: mapText(rows), players, group, bot, games, seed: playtestSeed };
  return {
    op: "terra.playtest" as const,
    ...fields,
    earlier: earlier?.record,
    network: earlier?.fairness.network,
    fire_and_ice: trial?.fire_and_ice ?? undefined,
  };
}

/** How a search for a fair map chooses among the maps that it finds. */
const efforts = {
  estimate: { games: 0 },
  /** The engine's own choice for a group, which is to have bots play it. */
  group: {},
  long: { goal: "play" },
};
export type Effort = keyof typeof efforts;

export function generateRequest(design: Design, seed: string, effort: Effort = "estimate") {
  const { settings } = design;
  const { method, f4, reading, size, skewed, tiles } = settings;
  const from = partialMap(design);
  const goals = {
    design: { goal: "design", ...judging(settings) },
    play: { ...judging(settings), ...tableOf(settings), ...efforts[effort] },
    paper: { goal: "paper", algorithm: method, f4, reading },
  };
  return {
    op: "terra.generate" as const,
    seed,
    tiles: tiles.trim() || undefined,
    ...(from ? { from } : { size, skewed }),
    ...goals[goalOf(settings)],
  };
}

export interface Mending {
  forPlay: boolean;
  swaps: number;
  reshape: boolean;
}

export function improveRequest(design: Design, names: string[], mending: Mending) {
  const { forPlay, swaps, reshape } = mending;
  return {
    op: "terra.improve" as const,
    map: mapText(design.rows),
    swaps,
    reshape,
    lock: lockedHexes(design).flatMap((hex) => names[hex] ?? []),
    ...judging(design.settings),
    ...(forPlay ? { goal: "play", ...tableOf(design.settings) } : {}),
  };
}
