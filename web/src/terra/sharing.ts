// How a map comes into the library, and how it leaves as a file or a link.
import type { FairMap } from "../engine/answers/terra";
import { ask, render } from "../engine/client";
import { refusal } from "../engine/errors";
import { nameOf } from "../engine/files";
import type { Source } from "../engine/protocol";
import { cutShort, type LinkFields } from "../state/address";
import type { Exports } from "../ui/ExportMenu";
import { judging, limitsRequest, tableOf } from "./requests";
import {
  type Design,
  expansions,
  format,
  library,
  mapText,
  methods,
  outlineOf,
  playerCounts,
  playersFor,
  type Settings,
} from "./work";

/** Without a style, the map's water decides it. */
async function readMap(map: Source, settings: Settings, style?: string): Promise<Design> {
  const { rows, ...judged } = await ask({ op: "terra.score", map, ...judging(settings), style });
  const fitted = { ...outlineOf(rows), tiles: "", style: judged.style, reading: judged.reading };
  const river = !judged.coloured && (await readPartialMap(map, { ...settings, ...fitted }));
  if (river) return river;
  return { ...format.initial, rows, settings: { ...settings, ...fitted } };
}

/** Its hexes open locked, and the view fills in the rest. Nothing if the map is a whole one. */
async function readPartialMap(from: Source, settings: Settings): Promise<Design | undefined> {
  const { pins = [] } = await ask({ op: "terra.generate", from, evaluations: 1 });
  const letters = [...pins.join("")];
  const locked = letters.flatMap((letter, hex) => ("?*".includes(letter) ? [] : [hex]));
  if (locked.length === letters.length) return undefined;
  return {
    ...format.initial,
    partial: mapText(pins),
    locked,
    waterLocked: !letters.includes("?"),
    settings: { ...settings, ...outlineOf(pins), tiles: "" },
  };
}

/**
 * It gets the usual settings and the players of its size, unless it was chosen under others.
 * Throws, and changes nothing, if the engine refuses the map.
 */
export async function openMap(source: Source, name?: string, chosenUnder?: Settings) {
  const usual = chosenUnder ?? format.initial.settings;
  const read = await readMap(source, usual).catch(async (error: unknown) => {
    const partial = await readPartialMap(source, usual);
    if (!partial) throw error;
    return partial;
  });
  const players = chosenUnder?.players ?? playersFor(read.settings.size, usual.players);
  const value = { ...read, settings: { ...read.settings, players } };
  await library.add({ name: name ?? nameOf(source, "Pasted map"), value });
}

/** A map of the atlas opens at the table that it was made for. */
export function openFairMap({ name, title, playtest }: FairMap) {
  const { settings } = format.initial;
  const players = playtest?.players ?? settings.players;
  return openMap(name, title, { ...settings, players, fireAndIce: playtest?.fire_and_ice ?? "" });
}

/** What a link means by a field that it lacks. Links that are out there fix these for ever. */
const unsaid = { reading: "prose", method: "design", players: 4 };

function linkFields({ rows, settings }: Design): LinkFields {
  const unusual = (field: keyof typeof unsaid) =>
    settings[field] === unsaid[field] ? undefined : String(settings[field]);
  return {
    map: `${rows.join(".")}.`,
    style: settings.style,
    f4: settings.f4 ? undefined : "off",
    reading: unusual("reading"),
    goal: unusual("method"),
    limits: settings.limits,
    players: unusual("players"),
    factions: settings.factions.join(),
    "fire-and-ice": settings.fireAndIce,
  };
}

async function readTable(
  fields: LinkFields,
): Promise<Pick<Settings, "players" | "factions" | "fireAndIce">> {
  const players = Number(fields.players ?? unsaid.players);
  if (!playerCounts.some(({ value }) => value === players)) {
    throw refusal("This link's number of players is not from 2 to 5.");
  }
  const factions = fields.factions ? [...new Set(fields.factions.split(","))] : [];
  const known = factions.length > 0 ? (await ask({ op: "terra.catalogue" })).factions : [];
  if (!factions.every((faction) => known.some(({ id }) => id === faction))) {
    throw refusal("This link names a faction that is not in the game.");
  }
  const fireAndIce = fields["fire-and-ice"] ?? "";
  if (!expansions.some(({ value }) => value === fireAndIce)) {
    throw refusal("This link's part of Fire & Ice is unknown.");
  }
  return { players, factions, fireAndIce };
}

export async function readLink(fields: LinkFields): Promise<Design> {
  const {
    map = "",
    style,
    f4,
    reading = unsaid.reading,
    goal = unsaid.method,
    limits = "",
  } = fields;
  // Every release has written the style after the rows.
  if (!style && map.includes(".")) throw cutShort();
  if (!methods.includes(goal)) throw refusal("This link's goal is unknown.");
  const judged = { f4: f4 !== "off", reading, method: goal, limits, ...(await readTable(fields)) };
  return readMap(map, { ...format.initial.settings, ...judged }, style);
}

export const fileNameOf = (id: string) => `terra-${id.slice(0, 8)}`;

/** What the screen shows of play, for the exports that repeat it. */
interface Shown {
  /** The record of the play-test. */
  earlier?: string;
  pdf(): Promise<string>;
  svg(): Promise<string>;
}

export function exportsOf(design: Design, id: string, { earlier, pdf, svg }: Shown): Exports {
  const { settings } = design;
  const judged = { ...judging(settings), ...tableOf(settings), earlier: earlier && [earlier] };
  const map = mapText(design.rows);
  const convert = (to: string) => () => render({ op: "terra.convert", map }, to);
  return {
    name: fileNameOf(id),
    texts: [
      { label: "Board to print, as a PDF", suffix: ".pdf", make: pdf },
      { label: "Board Game Arena text", suffix: ".txt", make: convert("bga") },
      { label: "terra.snellman.net text", suffix: "-snellman.txt", make: convert("snellman") },
      {
        label: "Full report",
        suffix: "-report.txt",
        make: () => render({ op: "terra.score", map, all: true, ...judged }, "text"),
      },
      {
        label: "Limits file",
        suffix: "-limits.txt",
        make: () =>
          render({ ...limitsRequest(settings, settings.limits), f4: settings.f4 }, "text"),
      },
    ],
    svg,
    link: () => linkFields(design),
  };
}
