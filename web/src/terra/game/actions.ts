// Starting a game, and making its moves.
import { ask, freshSeed } from "../../engine/client";
import { nameOf } from "../../engine/files";
import type { Source } from "../../engine/protocol";
import { hasNewFactions } from "../requests";
import { mapText } from "../work";
import { bonusesFor, type GameWork, games, type Sitting, sitRequest, type Tonight } from "./work";

export const gamesAddress = `#/${games.format.game}`;

async function open(name: string, changes: Partial<Sitting>): Promise<void> {
  await games.start();
  const work = await games.add({ name, value: { ...games.format.initial, ...changes } });
  // Here it would only hide the choices.
  work.tell(undefined);
  location.hash = gamesAddress;
}

export interface Challenge {
  rows: string[];
  mapName: string;
  players: number;
  fireAndIce: string;
  /** Any, if it is "". */
  faction: string;
  bot: string;
  /** As `--start-vp` reads them. */
  startVp: string;
}

export async function startAgainstBots(challenge: Challenge): Promise<void> {
  const { rows, mapName, players, fireAndIce, faction, bot, startVp } = challenge;
  const seed = freshSeed();
  const dealt = await ask({
    op: "terra.deal",
    ...{ map: mapText(rows), players, seed, start_vp: startVp },
    human: faction ? [faction] : [],
    fire_and_ice: fireAndIce || undefined,
  });
  const people = [faction || (dealt.factions[Number(seed) % players] ?? "")];
  const start = { rows, commands: dealt.game, pending: [], people, bot, seed };
  const { game, seats } = await ask(sitRequest(start));
  const title = seats.find((seat) => seat.faction === people[0])?.title;
  await open(`${title} on ${mapName}`, { ...start, commands: game });
}

export function startTonight({ rows, mapName, players, fireAndIce }: Challenge): Promise<void> {
  const table = { players, fireAndIce, finalTile: "", startVp: "20" };
  return open(`Tonight on ${mapName}`, {
    rows,
    seed: freshSeed(),
    table: { ...table, scoring: Array(6).fill(""), bonuses: [], factions: [] },
  });
}

/** Throws if the record cannot be replayed. `map` is for one that names a map of its own. */
export async function openForReview(record: Source, name?: string, map?: string): Promise<void> {
  const replay = await ask({ op: "terra.replay", game: record, map, format: "commands" });
  // This refuses a ledger that differs from the rules, and says where.
  await ask({ op: "terra.review", game: record, map, part: [0, 0] });
  await open(name ?? nameOf(record, "A pasted game"), {
    rows: replay.map.replaceAll(",", "").trim().split("\n"),
    commands: replay.output,
    people: replay.seats.map(({ faction }) => faction),
  });
}

export const hasAllTiles = ({ scoring, bonuses, players }: Tonight) =>
  scoring.every(Boolean) && bonuses.length === bonusesFor(players);

export function dealRequest(rows: string[], table: Tonight) {
  const { players, scoring, bonuses, factions, finalTile, startVp, fireAndIce } = table;
  return {
    op: "terra.deal" as const,
    ...{ map: mapText(rows), players, scoring, bonuses, factions, start_vp: startVp, open: true },
    fire_and_ice: hasNewFactions({ fire_and_ice: fireAndIce }) ? "factions" : undefined,
    final_tile: finalTile || undefined,
  };
}

/** The game starts again from the new set-up. Undo brings back any moves. */
export function changeTonight(work: GameWork, change: (table: Tonight) => Partial<Tonight>): void {
  void work.inTurn(async (step) => {
    const { rows, table: before } = work.value;
    if (!before) return;
    const table = { ...before, ...change(before) };
    const commands = hasAllTiles(table) ? (await ask(dealRequest(rows, table))).game : "";
    step({ table, commands, pending: [], people: table.factions });
  });
}

/** Does nothing if the game has moved on from `offeredIn`, for which the commands were offered. */
export function makeMove(work: GameWork, offeredIn: Sitting, commands: string[]): void {
  void work.inTurn(async (step) => {
    const now = work.value;
    if (JSON.stringify(sitRequest(now)) !== JSON.stringify(sitRequest(offeredIn))) return;
    const seated = await ask(sitRequest({ ...now, pending: [...now.pending, ...commands] }));
    step({ commands: seated.game, pending: seated.pending });
  });
}
