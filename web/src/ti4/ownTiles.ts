// Doing without the group's own tiles, wherever the host's work names one.
import { ask, freshSeed } from "../engine/client";
import { convertRequest, newBoardRequest, ownTiles, redealRequest } from "./requests";
import { factionIds } from "./seats";
import { own, type Table, tilesOf, withItem } from "./work";

/** The choices that are left, and the request that deals a galaxy by them. */
export async function withoutOwnTiles(table: Table) {
  const { settings, draftOptions, locks, map, pool } = table;
  const { results } = await ask({ op: "ti4.systems", sets: "own", ...ownTiles(settings) });
  const ownTile = (word = "") => results.find(({ id }) => id === word.replace(/([AB])\d$/, "$1"));
  const mentionsOwn = (text: string) => text.split(/\W/).some((word) => ownTile(word));
  const others = (ids: string[]) => ids.filter((id) => !ownTile(id));
  const present = await ask(convertRequest(table));
  const isPartOfBoard = (word: string, position: number) =>
    (ownTile(word)?.role ?? "system") !== "system" && !present.homes.includes(position);
  const keepsBoard = settings.layout === own && !tilesOf(map).some(isPartOfBoard);

  const { required, banned } = draftOptions;
  const changes = {
    locks: locks.filter((position) => !ownTile(tilesOf(map)[position])),
    pool: mentionsOwn(pool) ? "" : pool,
    draftOptions: { ...draftOptions, required: others(required), banned: others(banned) },
    settings: {
      ...settings,
      tiles: "",
      sets: withItem(settings.sets, "own", false),
      excluded: others(settings.excluded),
      required: others(settings.required),
      layout: settings.layout === own && !keepsBoard ? "" : settings.layout,
      template:
        settings.template === own && mentionsOwn(settings.templateFile) ? "" : settings.template,
    },
  };
  const left = { ...table, ...changes };
  const factions = factionIds(present).map((id) => (ownTile(id) ? "none" : id));
  if (!keepsBoard) return { changes, request: newBoardRequest(left, freshSeed(), factions) };
  // The old map is read with the tiles that it has, and none of them is dealt again.
  const exclude = [...left.settings.excluded, ...results.map(({ id }) => id)];
  return {
    changes,
    request: { ...redealRequest(left, freshSeed()), ...ownTiles(settings), factions, exclude },
  };
}
