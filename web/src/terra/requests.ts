// The requests that a user's work stands for.
import type { Source } from "../engine/protocol";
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

/** Who the map should be fair to. */
function fairPlay({ players, factions }: Settings) {
  return { goal: "play", players, factions: factions.length > 0 ? factions : undefined };
}

/** A quarter of the usual effort, which keeps it to seconds on a phone. */
const quickSearch = { games: 0, evaluations: 300_000 };

/** A search for fair play trusts the estimate, unless bots `race` its best maps. */
export function generateRequest(design: Design, seed: string, races = false) {
  const { settings } = design;
  const { method, f4, reading, size, skewed, tiles } = settings;
  const from = partialMap(design);
  const goals = {
    design: judging(settings),
    play: { ...judging(settings), ...fairPlay(settings), ...(races ? {} : quickSearch) },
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
    ...(forPlay ? fairPlay(design.settings) : {}),
  };
}
