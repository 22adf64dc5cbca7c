// What the players can do in a draft.
import { useLayoutEffect } from "preact/hooks";
import { ask, freshSeed } from "../engine/client";
import { type Job, useAnswer } from "../engine/hooks";
import type { Fault } from "../engine/protocol";
import { changedDraft, type DraftChange, draftArrival, type ViewedDraft } from "./arrival";
import { library } from "./library";
import { newDraftRequest } from "./requests";
import { format, type Ti4Work } from "./work";

export interface Drafting {
  /** For drawing. It may be a step behind the work. */
  shown?: ViewedDraft;
  fault?: Fault;
  /** As a new item of the library, so that the present galaxy is kept. */
  start(): Promise<void>;
  /** For the player whose turn is shown. */
  pick(pick: string): void;
  takeBack(): void;
}

export function useDrafting(work: Ti4Work, job: Job): Drafting {
  const { draft, latest } = work.value;
  const {
    answer: shown,
    current,
    fault,
  } = useAnswer(draft ? { op: "ti4.draft", draft, view: true } : undefined);

  // Undo and Redo bring back an old revision. It becomes a new one, or its links would seem older.
  useLayoutEffect(() => {
    if (!draft || draft === latest) return;
    void work.inTurn(async () => {
      const { draft: restore, latest: last } = work.value;
      if (!restore || restore === last) return;
      const next = await ask({ op: "ti4.draft", draft: last || restore, restore });
      work.amend({ draft: next.draft, latest: next.draft });
    });
  }, [draft, latest]);

  /** A second tap, before the first one shows, must not pick for the next player. */
  const change = (wanted: DraftChange) =>
    void work.inTurn(async (step) => {
      if (current && work.value.draft === draft) step(await changedDraft(work.value, wanted));
    });

  return {
    shown,
    fault,
    async start() {
      await work.inTurn(() => work.stopSearch());
      const { settings, draftOptions, poolOptions } = work.value;
      const started = await job.run(newDraftRequest(work.value, freshSeed()));
      if (!started) return;
      const value = {
        ...format.initial,
        draftOptions,
        poolOptions,
        ...draftArrival(started, settings),
      };
      const opened = await library.add({
        name: "Draft",
        value: { ...value, notes: started.warnings },
      });
      opened.tell(`The draft has started. “${work.name}” is still in your library.`);
    },
    pick: (pick) => change({ pick }),
    takeBack: () => change({ undo: true }),
  };
}
