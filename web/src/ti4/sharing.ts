// How a galaxy comes into the library, and how it leaves as a file or a link.
import { ask, render } from "../engine/client";
import { nameOf } from "../engine/files";
import type { Source } from "../engine/protocol";
import type { LinkFields } from "../state/address";
import type { Exports } from "../ui/ExportMenu";
import { type Draft, type Galaxy, playerNames } from "./answers";
import { ownTiles, scoreRequest } from "./requests";
import { format, library, own, type Settings, type Table } from "./work";

/** What a new map replaces. */
export function arrival(galaxy: Galaxy): Partial<Table> {
  const origin = galaxy.seed ? `Seed ${galaxy.seed}, Hexwright ${galaxy.version}` : "";
  return {
    map: galaxy.galaxy,
    names: playerNames(galaxy),
    draft: "",
    origin,
    notes: galaxy.notes ?? [],
    repair: null,
    laid: [],
  };
}

/** The user's choices, fitted to a map that was not dealt by them. */
export function settingsFor({ players, sets, layout }: Galaxy, settings: Settings): Settings {
  return {
    ...settings,
    players,
    sets: [...new Set([...settings.sets, ...sets])],
    layout: layout ?? own,
    method: layout ? settings.method : "search",
    template: "",
    conflict: null,
  };
}

/** What a draft's new state replaces. */
export function draftArrival(draft: Draft, settings: Settings): Partial<Table> {
  const { map, players, layout, sets, tiles } = draft;
  return {
    ...(map ? arrival(map) : { map: "", names: [], origin: "", laid: [] }),
    draft: draft.draft,
    locks: [],
    settings: { ...settings, players: players.length, layout, sets, tiles, template: "" },
  };
}

async function readDraft(source: Source): Promise<Table> {
  const draft = await ask({ op: "ti4.draft", draft: source });
  return { ...format.initial, ...draftArrival(draft, format.initial.settings) };
}

/** Throws, and changes nothing, if the engine refuses it. */
export async function openDraft(source: Source) {
  await library.add({ name: nameOf(source, "Draft"), value: await readDraft(source) });
}

export interface Hints {
  players?: string;
  homes?: string;
  names?: string[];
  dialect?: "bga" | "lab";
}

async function readGalaxy(source: Source, settings: Settings, hints: Hints = {}) {
  const galaxy = await ask({ op: "ti4.convert", galaxy: source, ...ownTiles(settings), ...hints });
  return { ...format.initial, ...arrival(galaxy), settings: settingsFor(galaxy, settings) };
}

/** Throws, and changes nothing, if the engine refuses it. */
export async function openGalaxy(source: Source, settings: Settings, hints?: Hints) {
  const value = await readGalaxy(source, settings, hints);
  await library.add({ name: nameOf(source, "Pasted galaxy"), value });
}

export function linkFields({ map, names, origin, draft, settings, gaveWay }: Table): LinkFields {
  if (draft) return { draft };
  return {
    map: map.replaceAll(" ", ","),
    names: names.join(),
    origin,
    tiles: settings.tiles,
    sets: settings.sets.join(),
    waived: settings.waived.join(),
    gave_way: gaveWay.join(),
    exclude: settings.excluded.join(),
    require: settings.required.join(),
  };
}

export async function readLink(fields: LinkFields): Promise<Table> {
  if (fields.draft) return readDraft(fields.draft);
  const list = (name: string) => fields[name]?.split(",").filter(Boolean) ?? [];
  const sets = list("sets");
  // The engine refuses a set that it does not know, which no box on the page could untick.
  if (sets.length > 0) await ask({ op: "ti4.systems", sets });
  const table = await readGalaxy(
    fields.map ?? "",
    {
      ...format.initial.settings,
      sets,
      waived: list("waived"),
      excluded: list("exclude"),
      required: list("require"),
      tiles: fields.tiles ?? "",
    },
    { names: list("names") },
  );
  return {
    ...table,
    origin: /^Seed \d{1,20}, Hexwright [\d.]{1,20}$/.exec(fields.origin ?? "")?.[0] ?? "",
    gaveWay: list("gave_way"),
  };
}

export function exportsOf(table: Table): Exports {
  const as = (format: string) => () => render(scoreRequest(table), format);
  const draftAs = (format: string) => () => render({ op: "ti4.draft", draft: table.draft }, format);
  const ofMap = [
    { label: "Report with map string", suffix: ".txt", make: as("text") },
    { label: "Build sheet", suffix: "-build-sheet.txt", make: as("sheet") },
  ];
  const ofDraft = [{ label: "Draft file", suffix: "-draft.txt", make: draftAs("draft") }];
  return {
    name: "galaxy",
    texts: [...(table.map ? ofMap : []), ...(table.draft ? ofDraft : [])],
    svg: table.map ? as("svg") : draftAs("svg"),
    link: () => linkFields(table),
  };
}
