// The requests that a host's work stands for.
import { own, type Settings, type Table, tilesOf } from "./work";

function houseRules(waived: string[]) {
  return {
    paired_wormholes: !waived.includes("paired_wormholes"),
    clear_paths: !waived.includes("clear_paths"),
    distant_legendaries: !waived.includes("distant_legendaries"),
    shared_legendaries: !waived.includes("shared_legendaries"),
  };
}

export function scoreRequest({ map, settings, gaveWay }: Table) {
  return { op: "ti4.score" as const, galaxy: map, ...houseRules([...settings.waived, ...gaveWay]) };
}

export function boardFields({ players, layout, sets }: Settings) {
  return { players, layout: layout === own ? undefined : layout || undefined, sets };
}

function dealRequest(settings: Settings, seed: string) {
  const { sets, mode, method, excluded, required } = settings;
  return {
    op: "ti4.generate" as const,
    seed,
    sets,
    mode,
    method,
    conflict:
      method === "search" && mode !== "random" ? (settings.conflict ?? undefined) : undefined,
    exclude: excluded,
    require: required,
    ...houseRules(settings.waived),
  };
}

/** Deals the present map's own board again, round its locked tiles. */
export function redealRequest({ map, locks, settings }: Table, seed: string) {
  return { ...dealRequest(settings, seed), from: map, lock: locks };
}

/** Deals the board or template of the settings, with the locked tiles where they are. */
export function newBoardRequest({ map, locks, settings }: Table, seed: string, factions: string[]) {
  const tiles = tilesOf(map);
  return {
    ...dealRequest(settings, seed),
    ...boardFields(settings),
    template: (settings.template === own ? settings.templateFile : settings.template) || undefined,
    pin: locks.map((position) => `${position}=${tiles[position]}`),
    factions: factions.slice(0, settings.players),
  };
}

export function poolLimits({ poolOptions }: Table) {
  const typed = (field: string) => poolOptions[field]?.trim() || undefined;
  return {
    min_resources: typed("min_resources"),
    min_influence: typed("min_influence"),
    min_total: typed("min_total"),
    max_total: typed("max_total"),
  };
}

export function poolRequest(table: Table, seed: string) {
  const { players, sets, excluded } = table.settings;
  return {
    op: "ti4.slices" as const,
    seed,
    players,
    sets,
    exclude: excluded,
    slices: table.poolOptions.slices?.trim() || undefined,
    ...poolLimits(table),
  };
}
