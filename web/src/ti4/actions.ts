// Everything that the host can do to the map. The panels only call these.
import { ask, freshSeed } from "../engine/client";
import { type Job, useAnswer, useAttempt, useJob } from "../engine/hooks";
import type { RequestOf } from "../engine/operations";
import type { Fault, Source } from "../engine/protocol";
import { useWork, type Work } from "../state/work";
import { factionTiles, type Galaxy, type Viewed } from "./answers";
import { format, type Settings, type Table, withItem } from "./work";

export interface Host {
  work: Work<Table>;
  settings: Settings;
  /** The present map with its picture, once the engine has answered. */
  shown?: Viewed;
  /** Why the stored map cannot be shown, or why the last edit was refused. */
  fault?: Fault;
  dealing: Job;
  repairing: Job;
  /** A new galaxy, after these changes to the settings. */
  generate(changes?: Partial<Settings>, seed?: string): Promise<void>;
  /** Deals the present board again, round its locked tiles. */
  rebalance(changes?: Partial<Settings>): Promise<void>;
  repair(swaps: number): Promise<void>;
  /** Takes the fields of `ti4.convert`. */
  edit(fields: object, changes?: Partial<Table>): Promise<unknown>;
  swap(first: number, second: number): Promise<unknown>;
  toggleLock(position: number): void;
  /** Throws, and changes nothing, if the engine refuses it. */
  open(source: Source, hints?: object): Promise<void>;
  adopt(galaxy: Galaxy): void;
  set(changes: Partial<Settings>): void;
}

function houseRules(waived: string[]): object {
  return Object.fromEntries(waived.map((rule) => [rule, false]));
}

export function scoreRequest({ map, settings, gaveWay }: Table) {
  return { op: "ti4.score" as const, galaxy: map, ...houseRules([...settings.waived, ...gaveWay]) };
}

export function boardFields({ players, layout, sets }: Settings): object {
  return { players, layout: layout || undefined, sets };
}

function dealRequest(settings: Settings, seed: string): RequestOf<"ti4.generate"> {
  const { sets, mode, excluded, required } = settings;
  return {
    op: "ti4.generate",
    seed,
    sets,
    mode,
    exclude: excluded,
    require: required,
    ...houseRules(settings.waived),
  };
}

/** What a new map replaces. */
function arrival(galaxy: Galaxy): Partial<Table> {
  const origin = galaxy.seed ? `Seed ${galaxy.seed}, Hexwright ${galaxy.version}` : "";
  return { map: galaxy.ttpg, origin, notes: galaxy.notes ?? [], repair: null, laid: [] };
}

export function useHost(): Host {
  const work = useWork(format);
  const { map, settings } = work.value;
  const scored = useAnswer(map ? { ...scoreRequest(work.value), view: true } : undefined);
  const shown = scored.answer;
  const dealing = useJob();
  const repairing = useJob();
  const [attempt, editFault] = useAttempt();

  const set = (changes: Partial<Settings>) =>
    work.change({ settings: { ...work.value.settings, ...changes } });

  /** The settings change at once, and the map joins that step: one undo takes back both. */
  const deal = async (
    changes: Partial<Settings>,
    request: (now: Settings) => RequestOf<"ti4.generate">,
    more: Partial<Table>,
  ) => {
    const before = work.value;
    set(changes);
    const started = work.value;
    void attempt(() => {});
    const galaxy = await dealing.run(request(started.settings));
    if (!galaxy) return;
    const joins = !work.value.map || (started !== before && started === work.value);
    const gaveWay = galaxy.waived?.filter((rule) => !started.settings.waived.includes(rule)) ?? [];
    work[joins ? "amend" : "change"]({ ...arrival(galaxy), gaveWay, ...more });
  };

  const edit = (fields: object, changes: Partial<Table> = {}) =>
    attempt(async () => {
      const galaxy = await ask({ op: "ti4.convert", galaxy: work.value.map, ...fields });
      work.change({ ...arrival(galaxy), ...changes });
    });

  const adopt = (galaxy: Galaxy) => {
    const { players, sets, layout } = galaxy;
    dealing.cancel();
    work.change({
      ...arrival(galaxy),
      gaveWay: [],
      locks: [],
      settings: {
        ...work.value.settings,
        players,
        sets,
        layout: layout ?? "",
        template: "",
        templateFile: "",
      },
    });
  };

  return {
    work,
    settings,
    shown,
    fault: editFault ?? scored.fault,
    dealing,
    repairing,
    set,
    edit,
    adopt,

    generate: (changes = {}, seed = freshSeed()) =>
      deal(
        changes,
        (now) => ({
          ...dealRequest(now, seed),
          ...boardFields(now),
          method: now.method,
          template: now.templateFile || now.template || undefined,
          conflict: now.method === "search" && now.mode !== "random" ? now.conflict : null,
          factions: shown && factionTiles(shown).slice(0, now.players),
        }),
        { locks: [] },
      ),

    rebalance: (changes = {}) =>
      deal(
        changes,
        (now) => ({
          ...dealRequest(now, freshSeed()),
          mode: now.mode === "random" ? "balanced" : now.mode,
          conflict: now.conflict,
          from: work.value.map,
          lock: work.value.locks,
        }),
        { origin: "" },
      ),

    async repair(swaps) {
      const request = {
        ...scoreRequest(work.value),
        op: "ti4.improve" as const,
        swaps,
        lock: work.value.locks,
      };
      const repaired = await repairing.run(request);
      if (repaired) work.change({ ...arrival(repaired), repair: repaired.swaps });
    },

    swap(first, second) {
      // A lock stays with its tile.
      const follow = (position: number) =>
        ({ [first]: second, [second]: first })[position] ?? position;
      return edit({ swap: [first, second] }, { locks: work.value.locks.map(follow) });
    },

    toggleLock(position) {
      const { locks } = work.value;
      if (!shown?.view.slots.includes(position)) return;
      work.change({ locks: withItem(locks, position, !locks.includes(position)) });
    },

    async open(source, hints = {}) {
      adopt(await ask({ op: "ti4.convert", galaxy: source, ...hints }));
    },
  };
}
