// Everything that the host can do to the map. None of it moves a locked tile, but for turning.
import { useMemo } from "preact/hooks";
import type { Galaxy, NewGalaxy } from "../engine/answers/ti4";
import { ask, freshSeed } from "../engine/client";
import { refusal } from "../engine/errors";
import { type Job, useAnswer, useJob } from "../engine/hooks";
import type { Fault } from "../engine/protocol";
import { arrival, settingsFor, turnedPosition } from "./arrival";
import type { Moves } from "./drafting";
import { withoutOwnTiles } from "./ownTiles";
import {
  convertRequest,
  listed,
  newBoardRequest,
  poolRequest,
  redealRequest,
  scoreRequest,
  sliceTable,
} from "./requests";
import { factionIds, speakerOrder, type Viewed } from "./seats";
import { own, type Settings, type Table, type Ti4Work, tilesOf, withItem } from "./work";

type Dialect = keyof Galaxy["losses"];

export interface Host {
  work: Ti4Work;
  /** For the controls: with the changes that wait their turn, or that a deal is working to. */
  settings: Settings;
  /** The map with its picture, for drawing. It may be a step behind `work`. */
  shown?: Viewed;
  /** Why the last search failed, or the stored map cannot be shown. */
  fault?: Fault;
  /** Deals, repairs and pools. */
  job: Job;
  /** A new galaxy. `changes` are kept only if they give one, and are undone with it. */
  generate(changes?: Partial<Settings>, seed?: string): void;
  /** The same, on the present map's own board unless a template brings one. */
  rebalance(changes?: Partial<Settings>): void;
  /** A new galaxy with none of the group's own tiles, or of the choices that name one. */
  dropOwnTiles(): void;
  repair(swaps: number, fromBox: boolean): void;
  makePool(): void;
  /** `picks` has each seat's slice of the pool, from 1. */
  assemble(picks: number[]): void;
  swap(first: number, second: number): void;
  place(position: number, tile: string): void;
  turn(turns: number): void;
  /** Seats count from 0. `none` is no faction. */
  seat(seat: number, faction: string): void;
  toggleLock(position: number): void;
  unlockAll(): void;
  /** Leaves the map as it is. */
  set(changes: Partial<Settings>): void;
  /** The map for another tool, after any edits that are under way. */
  spelled(dialect: Dialect): Promise<string>;
}

/** Where the map goes against the lists of tiles to leave out and to include. */
export function strayTiles({ map, settings }: Table): string[] {
  const tiles = tilesOf(map);
  const unwanted = settings.excluded.filter((tile) => tiles.includes(tile));
  const missing = settings.required.filter((tile) => !tiles.includes(tile));
  return [
    ...unwanted.map(
      (tile) => `tile ${tile} is left out but still on the map; rebalance to drop it`,
    ),
    ...missing.map(
      (tile) => `tile ${tile} is to be included but not on the map; rebalance to add it`,
    ),
  ];
}

/** The step to a map in which some tiles have moved. Those that stay keep their ticks. */
function rearranged(table: Table, galaxy: Galaxy): Partial<Table> {
  const before = tilesOf(table.map);
  const after = tilesOf(galaxy.galaxy);
  const stays = (position: number) => before[position] === after[position];
  const moved = table.locks.find((position) => !stays(position));
  if (moved !== undefined) {
    throw refusal(`Tile ${before[moved]} is locked. To move it, first tap it with “Lock tiles”.`);
  }
  return { ...arrival(galaxy), laid: table.laid.filter(stays) };
}

/** On a new board, the engine is sent locks as pins. */
function inBoardWords(fault: Fault): Fault {
  if (fault.field !== "pin" && fault.field !== "lock") return fault;
  const cause = `your locked tiles do not allow this: ${fault.cause?.replace("pinned", "locked")}`;
  return { ...fault, cause, accepted: "unlock them with “Lock tiles”, or choose otherwise" };
}

function keepsBoard(before: Table, wanted: Table, wished: boolean): boolean {
  const { layout, template, method } = wanted.settings;
  const usesTemplate = template !== "" || method === "tiers";
  if (layout === own && usesTemplate) {
    throw refusal("This map's board has no templates or tiers. Choose another Board first.");
  }
  if (layout === own) return true;
  const boardFields = ["players", "layout", "template"] as const;
  const reshapes = boardFields.some((field) => wanted.settings[field] !== before.settings[field]);
  // A map that still has its seed is on the settings' board, and a fresh deal of that has one too.
  const isWanted = before.locks.length > 0 || (wished && before.origin === "");
  return before.map !== "" && !usesTemplate && !reshapes && isWanted;
}

const withSettings = (changes: Partial<Settings>) => (table: Table) => ({
  settings: { ...table.settings, ...changes },
});

function dealt(galaxy: NewGalaxy, { waived }: Settings, isRepeatable: boolean): Partial<Table> {
  const gaveWay = galaxy.waived.filter((rule) => !waived.includes(rule));
  return { ...arrival(galaxy), gaveWay, ...(isRepeatable ? {} : { origin: "" }) };
}

function dealer(work: Ti4Work, job: Job) {
  const dealBoard = async (table: Table, seed: string) => {
    if (!table.map) return job.run(newBoardRequest(table, seed, []));
    const present = await job.run(convertRequest(work.value));
    return present && job.run(newBoardRequest(table, seed, factionIds(present)));
  };
  return (changes: Partial<Settings>, seed: string, onSameBoard: boolean) =>
    void work.make(
      withSettings(changes),
      async (table) => {
        const keeps = keepsBoard(work.value, table, onSameBoard);
        const galaxy = await (keeps ? job.run(redealRequest(table, seed)) : dealBoard(table, seed));
        return galaxy && dealt(galaxy, table.settings, !keeps && table.locks.length === 0);
      },
      job.cancel,
    );
}

function editor(work: Ti4Work, moves: Moves) {
  const convert = () => convertRequest(work.value);
  const edit = (changed: (table: Table) => Promise<Partial<Table>>) =>
    void work.inTurn(async (step) => step(await changed(work.value)));
  return {
    swap: (first: number, second: number) =>
      edit(async (table) => rearranged(table, await ask({ ...convert(), swap: [first, second] }))),
    place: (position: number, tile: string) =>
      edit(async (table) =>
        rearranged(table, await ask({ ...convert(), place: [`${position}=${tile}`] })),
      ),
    turn(turn: number) {
      void work.inTurn(async (step) => {
        const { draft, locks, laid } = work.value;
        if (draft) return moves.make({ turn });
        const turned = (positions: number[]) => positions.map((each) => turnedPosition(each, turn));
        const galaxy = await ask({ ...convert(), turn });
        step({ ...arrival(galaxy), locks: turned(locks), laid: turned(laid) });
      });
    },
    seat: (seat: number, faction: string) =>
      void work.inTurn(async (step) => {
        const seated = factionIds(await ask(convert()));
        if (work.value.draft && [faction, seated[seat]].every((id) => id?.startsWith("keleres"))) {
          return moves.make({ keleres: faction });
        }
        const factions = seated.map((_, i) => (i === seat ? faction : "-"));
        const galaxy = await ask({ ...convert(), factions });
        step({ map: galaxy.galaxy, speakerOrder: speakerOrder(galaxy), draft: "" });
      }),
    assemble: (picks: number[]) =>
      edit(async (table) => {
        const { pool, settings, locks } = table;
        if (locks.length > 0)
          throw refusal("A drafted map replaces every tile. Unlock yours first.");
        const factions = factionIds(await ask(convert())).slice(0, picks.length);
        const galaxy = await ask({
          ...sliceTable(table),
          drafted: pool,
          picks,
          factions,
          names: listed(table.names.slice(0, picks.length)),
        });
        if ("slices" in galaxy) return {};
        return { ...arrival(galaxy), gaveWay: [], settings: settingsFor(galaxy, settings) };
      }),
    async spelled(dialect: Dialect) {
      await work.inTurn(() => {});
      return (await ask(convert()))[dialect];
    },
  };
}

export function useHost(work: Ti4Work, moves: Moves): Host {
  const scored = useAnswer(
    work.value.map
      ? { ...scoreRequest(work.value), wishes: work.value.settings.wishes, view: true }
      : undefined,
  );
  const shown = scored.answer;
  const job = useJob();
  const jobFault = useMemo(() => job.fault && inBoardWords(job.fault), [job.fault]);
  const deal = dealer(work, job);
  const set = (changes: Partial<Settings>) => {
    const isDealing = work.searching && work.wanted.settings !== work.value.settings;
    if (isDealing) deal(changes, freshSeed(), true);
    else work.change(withSettings(changes));
  };

  const repair = async (table: Table, swaps: number, fromBox: boolean) => {
    const { sets, excluded } = table.settings;
    const request = {
      ...scoreRequest(table),
      op: "ti4.improve" as const,
      swaps,
      lock: table.locks,
    };
    const repaired = await job.run(
      fromBox ? { ...request, from_box: true, sets, exclude: excluded } : request,
    );
    if (repaired?.swaps.length === 0) return { repair: [] };
    return repaired && { ...rearranged(table, repaired), repair: repaired.swaps };
  };
  const makePool = async (table: Table) => {
    const pool = await job.run(poolRequest(table, freshSeed()));
    return pool && { pool: pool.tts, takenBy: [] };
  };
  const dealWithoutOwnTiles = async (table: Table) => {
    const { changes, request } = await withoutOwnTiles(table);
    const galaxy = await job.run(request);
    return galaxy && { ...changes, ...dealt(galaxy, changes.settings, false) };
  };
  /** Only a deal can honour the settings that an unfinished deal was working to. */
  const search = (find: (table: Table) => Promise<Partial<Table> | undefined>) => {
    void work.inTurn(() => work.stopSearch());
    void work.make({}, find, job.cancel);
  };

  return {
    ...editor(work, moves),
    work,
    settings: work.wanted.settings,
    shown,
    fault: jobFault ?? scored.fault,
    job,
    generate: (changes = {}, seed = freshSeed()) => deal(changes, seed, false),
    rebalance: (changes = {}) => deal(changes, freshSeed(), true),
    repair: (swaps, fromBox) => search((table) => repair(table, swaps, fromBox)),
    dropOwnTiles: () => search(dealWithoutOwnTiles),
    makePool: () => search(makePool),
    set,
    unlockAll: () => work.change({ locks: [] }),
    toggleLock: (position) =>
      work.inTurn(async (step) => {
        const { locks } = work.value;
        const { view } = await ask({ ...convertRequest(work.value), view: true });
        if (!view.slots.includes(position)) return;
        step({ locks: withItem(locks, position, !locks.includes(position)) });
      }),
  };
}
