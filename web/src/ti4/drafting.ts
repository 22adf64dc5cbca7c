// What the players can do in a draft.
import { ask, freshSeed } from "../engine/client";
import { type Job, useAnswer } from "../engine/hooks";
import type { Fault } from "../engine/protocol";
import type { ViewedDraft } from "./answers";
import { newDraftRequest } from "./requests";
import { draftArrival } from "./sharing";
import { format, library, type Ti4Work } from "./work";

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
  const { draft } = work.value;
  const { answer: shown, fault } = useAnswer(
    draft ? { op: "ti4.draft", draft, view: true } : undefined,
  );

  /** A second tap, before the first one shows, must not pick for the next player. */
  const step = (change: { pick: string } | { undo: true }) =>
    void work.inTurn(async (makeStep) => {
      if (work.value.draft !== shown?.draft) return;
      const next = await ask({ op: "ti4.draft", draft: shown.draft, ...change });
      makeStep(draftArrival(next, work.value.settings));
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
    pick: (pick) => step({ pick }),
    takeBack: () => step({ undo: true }),
  };
}
