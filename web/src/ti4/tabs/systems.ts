import type { Faction, System } from "../../engine/answers/ti4";
import { useAnswer } from "../../engine/hooks";
import { ownTiles } from "../requests";
import type { Settings } from "../work";

export const setNames = {
  base: "Base game",
  pok: "Prophecy of Kings",
  te: "Thunder's Edge",
  ds: "Discordant Stars",
  us: "Uncharted Space",
};
const sets = Object.keys(setNames);

export function useSystems(settings: Settings): System[] {
  return useAnswer({ op: "ti4.systems", sets, ...ownTiles(settings) }).answer?.results ?? [];
}

/** Of the sets in use, by name. */
export function useFactions(settings: Settings): Faction[] {
  const request = { op: "ti4.factions" as const, sets: settings.sets, ...ownTiles(settings) };
  return (useAnswer(request).answer?.results ?? [])
    .map((faction) => ({ ...faction, name: faction.name.replace(/^The /, "") }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** As choices for a menu. */
export function useSliceBoards(players: number) {
  return (useAnswer({ op: "ti4.layouts" }).answer?.results ?? [])
    .filter((board) => board.players === players && board.takes_slices)
    .map(({ id, name }) => ({ value: id, label: `The ${name} board` }));
}

/** The blue and red tiles of these sets, and the group's own. */
export function dealtFrom(systems: System[], inUse: string[]): System[] {
  return systems.filter(({ role, set }) => role === "system" && [...inUse, "own"].includes(set));
}
