// Making maps, and changing what they are made to. board/editor.ts has the edits by hand.
import { useRef } from "preact/hooks";
import { freshSeed } from "../engine/client";
import { refusal } from "../engine/errors";
import { type Job, useJob } from "../engine/hooks";
import type { Fault } from "../engine/protocol";
import type { Generated } from "./answers";
import { generateRequest } from "./requests";
import { type Design, lockedHexes, type Settings, type TerraWork } from "./work";

const candidateCount = 6;
const longSearchMs = 1000;

export interface Designer {
  job: Job;
  /** `changes` are kept only if they give a map, and are undone with it. */
  generate(changes?: Partial<Settings>, seed?: string): Promise<void>;
  /** Makes a fair map, of those that the estimate likes, by having bots play them. */
  race(): Promise<void>;
  /** Leaves the map as it is. A search that is under way starts again with them. */
  set(changes: Partial<Settings>): void;
}

const withSettings = (changes: Partial<Settings>) => (design: Design) => ({
  settings: { ...design.settings, ...changes },
});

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
  if (fault.field !== "from" || rows.length === 0) return fault;
  const reworded = (text?: string) =>
    text
      ?.replace(/row ([A-Z]) hex (\d+)/g, (place, row: string, count: string) => {
        const before = rows.slice(0, row.charCodeAt(0) - "A".charCodeAt(0)).join("").length;
        return names[before + Number(count) - 1] ?? place;
      })
      .replace(/\bpinned\b/g, "locked")
      .replace(/\bpins\b/g, "locks")
      .replace(/\bfree\b/g, "unlock");
  const { kind, message, cause, accepted } = fault;
  if (cause === undefined) return { kind, message };
  return { kind, message, cause: reworded(cause), accepted: reworded(accepted) };
}

/**
 * Shows the first map at once, then adds the other candidates as they come. A fair map takes too
 * long for that, and goes to `onFairMap` instead.
 */
export function useDesigner(work: TerraWork, onFairMap: (map: Generated) => void): Designer {
  const job = useJob();
  const isRacing = useRef(false);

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

  const search = async (races: boolean, changes: Partial<Settings> = {}, seed = freshSeed()) => {
    const started = Date.now();
    let followUp: (() => unknown) | undefined;
    const find = async (design: Design) => {
      checkLocksFit(work.value, design.settings);
      const first = await job.run(generateRequest(design, seed, races));
      if (!first) return undefined;
      // A limit that is out of reach takes the whole budget, and would take it five times more.
      const isHard = first.missed.length > 0 && Date.now() - started > longSearchMs;
      if (design.settings.method === "play") followUp = () => onFairMap(first);
      else if (!isHard) followUp = () => addCandidates(design, first.seed);
      const { rows } = first;
      return { rows, candidates: [{ rows, seed: first.seed }], partial: "" };
    };
    isRacing.current = races;
    if (await work.make(withSettings(changes), find, job.cancel)) void followUp?.();
  };

  return {
    job,
    generate: (changes, seed) => search(false, changes, seed),
    race: () => search(true),
    set(changes) {
      if (work.searching) void search(isRacing.current, changes);
      else work.change(withSettings(changes));
    },
  };
}
