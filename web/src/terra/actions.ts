// Making maps, and changing what they are made to. board/editor.ts has the edits by hand.
import { useRef } from "preact/hooks";
import type { Generated } from "../engine/answers/terra";
import { freshSeed } from "../engine/client";
import { refusal } from "../engine/errors";
import { type Job, useJob } from "../engine/hooks";
import type { Fault } from "../engine/protocol";
import { withPlaytest } from "./playtests";
import { type Effort, generateRequest, needsGames } from "./requests";
import {
  type Design,
  lockedHexes,
  outlineOf,
  type Settings,
  sizeFor,
  type TerraWork,
} from "./work";

const candidateCount = 6;
const longSearchMs = 1000;

export interface Designer {
  job: Job;
  /** Of the last search. */
  effort: Effort;
  /** `changes` are kept only if they give a map, and are undone with it. */
  generate(changes?: Partial<Settings>, seed?: string): Promise<void>;
  /** Makes a fair map, of those that the estimate likes, by having bots play them. */
  searchLonger(): Promise<void>;
  /** Leaves the map as it is. A search that is under way starts again with them. */
  set(changes: Partial<Settings>): void;
}

/** The board of the next map follows the players, unless the user has shaped one. */
function boardFor({ players, size, tiles }: Settings, changes: Partial<Settings>) {
  const follows = changes.players !== undefined && size === sizeFor(players) && !tiles;
  return follows ? sizeFor(changes.players ?? players) : undefined;
}

const withSettings = (changes: Partial<Settings>) => (design: Design) => {
  const { settings } = design;
  const size = lockedHexes(design).length === 0 && boardFor(settings, changes);
  return { settings: { ...settings, ...(size && { size }), ...changes } };
};

function checkLocksFit(design: Design, { size, skewed }: Settings): void {
  const reshapes = size !== design.settings.size || skewed !== design.settings.skewed;
  if (reshapes && lockedHexes(design).length > 0) {
    throw refusal(
      "A board of another shape has no place for your locked hexes. Under Lock, choose “Unlock all” first.",
    );
  }
}

/** The engine speaks of pins in the text that it was sent. The user sees locks on named hexes. */
export function inBoardWords(fault: Fault, rows: string[], names: string[]): Fault {
  if (fault.cause === undefined || fault.field !== "from" || rows.length === 0) return fault;
  const reworded = (text: string) =>
    text
      .replace(/row ([A-Z]) hex (\d+)/g, (place, row: string, count: string) => {
        const before = rows.slice(0, row.charCodeAt(0) - "A".charCodeAt(0)).join("").length;
        return names[before + Number(count) - 1] ?? place;
      })
      .replace(/\bpinned\b/g, "locked")
      .replace(/\bpins\b/g, "locks")
      .replace(/\bfree\b/g, "unlock");
  const { kind, message, cause, accepted = "" } = fault;
  return { kind, message, cause: reworded(cause), accepted: reworded(accepted) };
}

/**
 * Shows the first map at once, then adds the other candidates as they come. The estimate knows
 * little of a group, so there a search in which bots play follows instead.
 */
export function useDesigner(work: TerraWork, onPlayed: () => void): Designer {
  const job = useJob();
  const lastEffort = useRef<Effort>("estimate");

  const addCandidates = async (design: Design, firstSeed: string) => {
    let { candidates } = work.value;
    for (let offset = 1n; offset < candidateCount; offset++) {
      const seed = String(BigInt.asUintN(64, BigInt(firstSeed) + offset));
      const another = await job.run(generateRequest(design, seed));
      if (!another || work.value.candidates !== candidates) return;
      candidates = [...candidates, { rows: another.rows, seed: another.seed }];
      work.amend({ candidates });
    }
  };

  const follow = (design: Design, { playtest, goal, seed, missed }: Generated, isSlow: boolean) => {
    if (playtest) {
      work.amend({ playtests: withPlaytest(work.value.playtests, playtest) });
      return onPlayed();
    }
    if (lastEffort.current !== "estimate") return;
    if (goal === "play" && needsGames(design.settings)) return search("group", {}, seed);
    // A limit that is out of reach takes the whole budget, and would take it five times more.
    if (goal === "play" || missed.length === 0 || !isSlow) return addCandidates(design, seed);
  };

  const search = async (effort: Effort, changes: Partial<Settings> = {}, seed = freshSeed()) => {
    const started = Date.now();
    let followUp: (() => unknown) | undefined;
    const find = async (design: Design) => {
      checkLocksFit(work.value, design.settings);
      const request = generateRequest(design, seed, effort);
      const first = await (effort === "estimate" ? job.run(request) : job.runInParts(request));
      if (!first) return undefined;
      followUp = () => follow(design, first, Date.now() - started > longSearchMs);
      const { rows } = first;
      const settings = { ...design.settings, ...outlineOf(rows) };
      return { rows, settings, candidates: [{ rows, seed: first.seed }], partial: "" };
    };
    lastEffort.current = effort;
    if (await work.make(withSettings(changes), find, job.cancel)) void followUp?.();
  };

  return {
    job,
    effort: lastEffort.current,
    generate: (changes, seed) => search("estimate", changes, seed),
    searchLonger: () => search("long"),
    set(changes) {
      if (work.searching) void search(lastEffort.current === "long" ? "long" : "estimate", changes);
      else work.change(withSettings(changes));
    },
  };
}
