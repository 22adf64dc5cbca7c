// How a galaxy comes into the library, and how it leaves as a file or a link.
import { ask, render } from "../engine/client";
import { nameOf } from "../engine/files";
import type { Source } from "../engine/protocol";
import type { LinkFields } from "../state/address";
import type { Exports } from "../ui/ExportMenu";
import type { Galaxy } from "./answers";
import { scoreRequest } from "./requests";
import { format, library, own, type Settings, type Table } from "./work";

/** What a new map replaces. */
export function arrival(galaxy: Galaxy): Partial<Table> {
  const origin = galaxy.seed ? `Seed ${galaxy.seed}, Hexwright ${galaxy.version}` : "";
  return { map: galaxy.ttpg, origin, notes: galaxy.notes ?? [], repair: null, laid: [] };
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

interface HomeHints {
  players?: string;
  homes?: string;
}

async function readGalaxy(source: Source, settings: Settings, hints: HomeHints = {}) {
  const galaxy = await ask({ op: "ti4.convert", galaxy: source, ...hints });
  return { ...format.initial, ...arrival(galaxy), settings: settingsFor(galaxy, settings) };
}

/** Throws, and changes nothing, if the engine refuses it. */
export async function openGalaxy(source: Source, settings: Settings, hints?: HomeHints) {
  const value = await readGalaxy(source, settings, hints);
  await library.add({ name: nameOf(source, "Pasted galaxy"), value });
}

function linkFields({ map, settings, gaveWay }: Table): LinkFields {
  return {
    map: map.replaceAll(" ", ","),
    sets: settings.sets.join(),
    waived: settings.waived.join(),
    gave_way: gaveWay.join(),
    exclude: settings.excluded.join(),
    require: settings.required.join(),
  };
}

export async function readLink(fields: LinkFields): Promise<Table> {
  const list = (name: string) => fields[name]?.split(",").filter(Boolean) ?? [];
  const sets = list("sets");
  // The engine refuses a set that it does not know, which no box on the page could untick.
  if (sets.length > 0) await ask({ op: "ti4.systems", sets });
  const table = await readGalaxy(fields.map ?? "", {
    ...format.initial.settings,
    sets,
    waived: list("waived"),
    excluded: list("exclude"),
    required: list("require"),
  });
  return { ...table, gaveWay: list("gave_way") };
}

export function exportsOf(table: Table): Exports {
  const as = (format: string) => () => render(scoreRequest(table), format);
  return {
    name: "galaxy",
    texts: [
      { label: "Report with map string", suffix: ".txt", make: as("text") },
      { label: "Build sheet", suffix: "-build-sheet.txt", make: as("sheet") },
    ],
    svg: as("svg"),
    link: () => linkFields(table),
  };
}
