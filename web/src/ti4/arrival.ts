// What a map or a draft from the engine changes in the host's work.

import type { ConvertedGalaxy, Draft, Galaxy } from "../engine/answers/ti4";
import { ask } from "../engine/client";
import type { Answer, Having, Source } from "../engine/protocol";
import { playerNames, speakerOrder } from "./seats";
import { format, own, type Settings, type Table } from "./work";

export type ViewedDraft = Answer & Having<Draft, "view">;

/** What a new map replaces. */
export function arrival(galaxy: Galaxy | ConvertedGalaxy): Partial<Table> {
  const origin = galaxy.seed ? `Seed ${galaxy.seed}, Hexwright ${galaxy.version}` : "";
  return {
    map: galaxy.galaxy,
    homes: galaxy.homes,
    firstSeat: galaxy.first_seat ?? 0,
    names: playerNames(galaxy),
    speakerOrder: speakerOrder(galaxy),
    draft: "",
    origin,
    notes: "notes" in galaxy ? galaxy.notes : [],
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
    ...(map
      ? arrival(map)
      : { map: "", homes: [], firstSeat: 0, names: [], speakerOrder: [], origin: "", laid: [] }),
    draft: draft.draft,
    latest: draft.draft,
    locks: [],
    settings: {
      ...settings,
      players: players.length,
      layout: layout ?? own,
      method: layout ? settings.method : "search",
      sets,
      tiles,
      template: "",
    },
  };
}

export async function readDraft(source: Source): Promise<Table> {
  const draft = await ask({ op: "ti4.draft", draft: source });
  return { ...format.initial, ...draftArrival(draft, format.initial.settings) };
}

/** Clockwise, by sixths. Ring r starts due north, and has 6r positions. */
export function turnedPosition(position: number, turns: number): number {
  if (position === 0) return 0;
  let ring = 1;
  while (position > 3 * ring * (ring + 1)) ring++;
  const first = 3 * ring * (ring - 1) + 1;
  return first + ((position - first + (turns + 6) * ring) % (6 * ring));
}

/** Each is the fields of a `ti4.draft` request. */
export type DraftChange =
  | { pick: string; player: string }
  | { undo: true }
  | { rename: string[] }
  | { add_faction: string[] }
  | { turn: number }
  | { keleres: string };

function tileAt({ view }: ViewedDraft, position: number) {
  return view.sheet.rings.flatMap(({ steps }) => steps).find((step) => step.position === position)
    ?.tile;
}

/** The step to the draft's next state, or to another copy. A tile that stays keeps its tick and lock. */
export async function changedDraft(
  table: Table,
  change: DraftChange | { draft: string },
): Promise<Partial<Table>> {
  const request = { op: "ti4.draft", draft: table.draft, view: true } as const;
  const after = await ask({ ...request, ...change });
  const before = table.laid.length + table.locks.length > 0 ? await ask(request) : after;
  const moved = (position: number) => turnedPosition(position, after.turn - before.turn);
  const kept = (positions: number[]) =>
    positions
      .filter((position) => tileAt(before, position) === tileAt(after, moved(position)))
      .map(moved);
  return {
    ...draftArrival(after, table.settings),
    laid: kept(table.laid),
    locks: kept(table.locks),
  };
}
