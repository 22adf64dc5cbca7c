// What the players can do in a draft.
import { useLayoutEffect } from "preact/hooks";
import { ask, freshSeed } from "../engine/client";
import { type Job, useAnswer } from "../engine/hooks";
import type { Fault } from "../engine/protocol";
import { changedDraft, type DraftChange, draftArrival, type ViewedDraft } from "./arrival";
import { library } from "./library";
import { liveSession } from "./live/session";
import { newDraftRequest } from "./requests";
import { format, type Table, type Ti4Work } from "./work";

/** Every change to a draft goes through this, whoever keeps the draft. */
export interface Moves {
  /** A refusal is shown among the work's messages. */
  make(change: DraftChange): void;
  /** For whoever is on turn. */
  mayPick: boolean;
  /** May take a pick back, rename a player, add a faction and turn the map. */
  isHost: boolean;
  /** Whose screen this is, as an index into the players. A shared one is nobody's. */
  viewer?: number;
}

/** A draft that is not live is kept here, and goes on by link. As at a table, anyone can do anything. */
export function useMoves(work: Ti4Work): Moves {
  const { draft, latest } = work.value;
  const live = liveSession(work);

  // Undo and Redo bring back an old revision. It becomes a new one, or its links would seem older.
  useLayoutEffect(() => {
    if (live || !draft || draft === latest) return;
    void work.inTurn(async () => {
      const { draft: restore, latest: last } = work.value;
      if (!restore || restore === last) return;
      const next = await ask({ op: "ti4.draft", draft: last || restore, restore });
      work.amend({ draft: next.draft, latest: next.draft });
    });
  }, [draft, latest]);

  if (live) return live.moves;
  return {
    make: (change) =>
      void work.inTurn(async (step) => {
        if (work.value.draft) step({ ...(await changedDraft(work.value, change)), live: "" });
      }),
    mayPick: true,
    isHost: true,
  };
}

export interface Drafting {
  /** For drawing. It may be a step behind the work. */
  shown?: ViewedDraft;
  fault?: Fault;
  /** As a new item of the library, so that the present galaxy is kept. `adapt` fits the options. */
  start(adapt?: (table: Table) => Table): Promise<void>;
}

export function useDrafting(work: Ti4Work, job: Job): Drafting {
  const { draft } = work.value;
  const { answer, fault } = useAnswer(draft ? { op: "ti4.draft", draft, view: true } : undefined);
  return {
    shown: answer,
    fault,
    async start(adapt = (table) => table) {
      await work.inTurn(() => work.stopSearch());
      const { settings, draftOptions, poolOptions } = work.value;
      const started = await job.run(newDraftRequest(adapt(work.value), freshSeed()));
      if (!started) return;
      const value = {
        ...format.initial,
        draftOptions,
        poolOptions,
        ...draftArrival(started, settings),
        notes: started.warnings,
      };
      const opened = await library.add({ name: "Draft", value });
      opened.tell(`The draft has started. “${work.name}” is still in your library.`);
    },
  };
}
