import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { EngineClient } from "./client";
import { faultOf } from "./errors";
import type { LongAnswer } from "./hooks";
import type { AnswerTo, Checked } from "./operations";
import { everyCore, type LongRequest, Pool } from "./pool";
import type { Fault } from "./protocol";

export interface LongWork<A> extends LongAnswer<A> {
  /** Until then, `answer` is of the games that `progress` counts, and `start` goes on from them. */
  isComplete: boolean;
}

/**
 * A range of games, played on all cores. `answer` grows while they are played, and `cancel` keeps
 * it. A change of request stops the work, and forgets it.
 */
export function useLongWork<const R extends LongRequest>(
  request: R & Checked<R>,
): LongWork<AnswerTo<R>> {
  const [, redraw] = useState({});
  const run = useMemo(
    (): { pool: Pool<R>; running: boolean; fault?: Fault } => ({
      pool: new Pool<R>(
        request,
        () => new EngineClient(),
        () => redraw({}),
      ),
      running: false,
    }),
    [JSON.stringify(request)],
  );
  const { pool, running, fault } = run;
  useLayoutEffect(() => () => pool.stop(), [pool]);

  return {
    running,
    fault,
    // The engine takes any report before the last for that of work which was stopped.
    answer: pool.answer && running ? { ...pool.answer, warnings: [] } : pool.answer,
    progress: pool.progress,
    isComplete: pool.isComplete,
    cancel: () => pool.stop(),
    async start() {
      if (run.running) return;
      run.running = true;
      run.fault = undefined;
      redraw({});
      try {
        await pool.run(everyCore());
      } catch (error) {
        run.fault = faultOf(error);
      }
      run.running = false;
      redraw({});
    },
  };
}
