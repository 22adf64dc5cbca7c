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

export function ownTiles({ tiles }: Settings) {
  return { tiles: tiles || undefined };
}

/** As the items of a request's list, where a comma would part a name in two. */
export function listed(names: string[]): string[] {
  return names.map((name) => (/[,;]|^"/.test(name) ? `"${name.replaceAll('"', '""')}"` : name));
}

function seating({ homes, firstSeat, names, speakerOrder }: Table) {
  return {
    homes,
    first_seat: firstSeat || undefined,
    names: listed(names),
    speaker_order: speakerOrder,
  };
}

export function convertRequest(table: Table) {
  return {
    op: "ti4.convert" as const,
    // A finished draft knows its speaker order, which 1.1.0 did not store beside it.
    galaxy: table.draft || table.map,
    ...seating(table),
    ...ownTiles(table.settings),
  };
}

export function scoreRequest(table: Table) {
  return {
    ...convertRequest(table),
    op: "ti4.score" as const,
    origin: table.origin || undefined,
    ...houseRules([...table.settings.waived, ...table.gaveWay]),
  };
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
    wishes: settings.wishes,
    ...ownTiles(settings),
    ...houseRules(settings.waived),
  };
}

/** Deals the present map's own board again, round its locked tiles. */
export function redealRequest(table: Table, seed: string) {
  return {
    ...dealRequest(table.settings, seed),
    ...seating(table),
    from: table.map,
    lock: table.locks,
  };
}

/** Deals the board or template of the settings, with the locked tiles where they are. */
export function newBoardRequest(
  { map, locks, names, settings }: Table,
  seed: string,
  factions: string[],
) {
  const tiles = tilesOf(map);
  return {
    ...dealRequest(settings, seed),
    ...boardFields(settings),
    template: (settings.template === own ? settings.templateFile : settings.template) || undefined,
    pin: locks.map((position) => `${position}=${tiles[position]}`),
    factions: factions.slice(0, settings.players),
    names: listed(names.slice(0, settings.players)),
  };
}

export const limitLabels = {
  min_resources: "Least resources",
  min_influence: "Least influence",
  min_total: "Least total",
  max_total: "Most total",
  min_planets: "Fewest planets",
  max_planets: "Most planets",
  min_tech: "Fewest specialties",
  max_tech: "Most specialties",
  max_trait: "Most planets of one trait",
  max_wormholes: "Most wormhole tiles",
  min_legendaries: "Fewest legendary planets in the pool",
  max_legendaries: "Most legendary planets in the pool",
  min_wormholes: "Alphas and betas in the pool",
};
type Limits = Partial<Record<keyof typeof limitLabels, string>>;

function typed({ poolOptions }: Table, field: string): string | undefined {
  return poolOptions[field]?.trim() || undefined;
}

export function poolLimits(table: Table): Limits {
  return Object.fromEntries(Object.keys(limitLabels).map((field) => [field, typed(table, field)]));
}

function poolFields(table: Table, seed: string) {
  const { sets, excluded, required } = table.settings;
  return {
    seed,
    sets,
    exclude: excluded,
    require: required,
    slices: typed(table, "slices"),
    alike: table.draftOptions.alike,
    ...ownTiles(table.settings),
    ...poolLimits(table),
  };
}

/** A board that was chosen for another number of players no longer shows as chosen. */
function chosenBoard(layout: string | undefined, players: number): string | undefined {
  return layout?.startsWith(`${players}p`) ? layout : undefined;
}

/** Where slices that are drafted elsewhere will lie, so that they are made and judged for it. */
export function sliceTable({ settings, poolOptions }: Table) {
  const { players, sets } = settings;
  const layout = chosenBoard(poolOptions.layout, players);
  return { op: "ti4.slices" as const, players, sets, layout, ...ownTiles(settings) };
}

export function poolRequest(table: Table, seed: string) {
  return { ...sliceTable(table), ...poolFields(table, seed) };
}

/** The players of a new draft: as many as are named, or else as the present map has. */
export function drafters({ draftOptions, settings }: Table): number {
  const names = draftOptions.names.replace(/"[^"]*"/g, "name").split(/[,;\n]/);
  return names.filter((name) => name.trim()).length || settings.players;
}

function draftBoard(table: Table, seed: string) {
  const { map, homes, settings, draftOptions } = table;
  const { kind, layout, pool } = draftOptions;
  if (kind === "map") return { seed, map, homes, sets: settings.sets, ...ownTiles(settings) };
  return {
    ...poolFields(table, seed),
    kind,
    layout: chosenBoard(layout, drafters(table)),
    pool: pool.trim() || undefined,
  };
}

function teamFields(table: Table) {
  const { teams, teamSeats } = table.draftOptions;
  if (teams === "none") return {};
  const pairs = Array.from({ length: drafters(table) }, (_, i) => "ABCD".charAt(i / 2));
  return { teams: teams === "listed" ? pairs : "random", team_seats: teamSeats };
}

/** For a draft on the present map in one tap, whatever table the options were typed for. */
export function onThisGalaxy(table: Table): Table {
  const { draftOptions, names: seated, homes } = table;
  const fits = draftOptions.names.trim() !== "" && drafters(table) === homes.length;
  const known = seated.includes("-") ? "" : listed(seated).join();
  return {
    ...table,
    draftOptions: {
      ...draftOptions,
      kind: "map",
      names: fits ? draftOptions.names : known,
      teams: homes.length % 2 === 0 ? draftOptions.teams : "none",
    },
  };
}

export function newDraftRequest(table: Table, seed: string) {
  const { names, keepOrder, required, banned, bans, dealFactions } = table.draftOptions;
  const isNamed = names.trim() !== "";
  return {
    op: "ti4.draft" as const,
    ...draftBoard(table, seed),
    ...(isNamed ? { names, keep_order: keepOrder } : { players: table.settings.players }),
    ...teamFields(table),
    bans,
    deal_factions: dealFactions,
    faction_count: dealFactions ? undefined : typed(table, "faction_count"),
    factions: required,
    ban: banned,
  };
}
