// How a galaxy comes into the library, and how it leaves as a file or a link.
import { ask, render } from "../engine/client";
import { nameOf } from "../engine/files";
import type { Source } from "../engine/protocol";
import { hasServer } from "../server/client";
import type { LinkFields } from "../state/address";
import type { Exports } from "../ui/ExportMenu";
import { arrival, readDraft, settingsFor } from "./arrival";
import { library } from "./library";
import { readLiveLink } from "./live/link";
import { listed, ownTiles, scoreRequest } from "./requests";
import { format, modes, type Settings, type Table, withQuotedNames } from "./work";

/** Throws, and changes nothing, if the engine refuses it. */
export async function openDraft(source: Source) {
  await addDraft(source, await readDraft(source));
}

function addDraft(source: Source, value: Table) {
  return library.add({ name: nameOf(source, "Draft"), value }, nameOf(source, "") || undefined);
}

export interface Hints {
  players?: string;
  homes?: string;
  first_seat?: string;
  names?: string;
  speaker_order?: string;
  dialect?: "bga" | "lab";
}

async function readGalaxy(source: Source, settings: Settings, hints: Hints = {}) {
  const galaxy = await ask({ op: "ti4.convert", galaxy: source, ...ownTiles(settings), ...hints });
  return { ...format.initial, ...arrival(galaxy), settings: settingsFor(galaxy, settings) };
}

/** Throws, and changes nothing, if the engine refuses it. */
export async function openGalaxy(source: Source, settings: Settings, hints?: Hints) {
  // If it is a damaged draft, reading it as a map says so too.
  const draft = await readDraft(source).catch(() => undefined);
  if (draft) return void (await addDraft(source, draft));
  const value = await readGalaxy(source, settings, hints);
  await library.add({ name: nameOf(source, "Pasted galaxy"), value });
}

export function linkFields(table: Table): LinkFields {
  const { map, homes, firstSeat, names, speakerOrder, origin, draft, settings, gaveWay } = table;
  if (draft) return table.live && hasServer && !map ? { live: table.live } : { draft };
  return {
    map: map.replaceAll(" ", ","),
    homes: homes.join(),
    first_seat: firstSeat ? String(firstSeat) : undefined,
    names: listed(names).join(),
    speaker_order: speakerOrder.join(),
    origin,
    tiles: settings.tiles,
    sets: settings.sets.join(),
    mode: settings.mode === format.initial.settings.mode ? undefined : settings.mode,
    waived: settings.waived.join(),
    gave_way: gaveWay.join(),
    exclude: settings.excluded.join(),
    require: settings.required.join(),
  };
}

export async function readLink(fields: LinkFields): Promise<Table> {
  if (fields.live) return readLiveLink(fields.live, fields);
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
      mode: modes.find((mode) => mode === fields.mode) ?? format.initial.settings.mode,
      waived: list("waived"),
      excluded: list("exclude"),
      required: list("require"),
      tiles: withQuotedNames(fields.tiles ?? ""),
    },
    {
      names: fields.names,
      speaker_order: fields.speaker_order,
      homes: fields.homes,
      first_seat: fields.first_seat,
    },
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
