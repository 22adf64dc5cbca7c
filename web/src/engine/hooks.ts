import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ask, EngineClient } from "./client";
import { Cancelled, faultOf } from "./errors";
import type { AnswerTo, Checked, Request } from "./operations";
import type { Fault, Progress } from "./protocol";

export interface Answered<A> {
  /** The last good answer. It stays while a newer one is awaited, and after a fault. */
  answer?: A;
  fault?: Fault;
  /** `answer` or `fault` is still that of an earlier request. */
  pending: boolean;
}

/** Keeps the answer to a quick request up to date. Requests that are overtaken are never sent. */
export function useAnswer<const R extends Request>(
  request: (R & Checked<R>) | undefined,
): Answered<AnswerTo<R>> {
  type A = AnswerTo<R>;
  const key = request && JSON.stringify(request);
  const [last, setLast] = useState<{ key?: string; answer?: A; fault?: Fault }>({});
  const busy = useRef(false);

  // Runs after every render: the render that follows an answer sends whatever is wanted by then.
  useLayoutEffect(() => {
    if (busy.current || key === last.key) return;
    if (!request) return setLast({});
    busy.current = true;
    const settle = (outcome: { answer?: A; fault?: Fault }) => {
      busy.current = false;
      setLast({ key, answer: last.answer, ...outcome });
    };
    ask<R>(request).then(
      (answer) => settle({ answer }),
      (error: unknown) => settle({ fault: faultOf(error) }),
    );
  });
  return { answer: last.answer, fault: last.fault, pending: key !== last.key };
}

export interface Job {
  /** Replaces a run under way. Gives nothing if it is cancelled, or fails and sets `fault`. */
  run<const R extends Request>(request: R & Checked<R>): Promise<AnswerTo<R> | undefined>;
  cancel(): void;
  running: boolean;
  progress?: Progress;
  fault?: Fault;
}

/** Long work, in a Worker of its own. */
export function useJob(): Job {
  const client = useMemo(() => new EngineClient(), []);
  const [state, setState] = useState<Omit<Job, "run" | "cancel">>({ running: false });
  useEffect(() => () => client.dispose(), [client]);

  return {
    ...state,
    run: (async <R extends Request>(request: R) => {
      client.cancel();
      setState({ running: true });
      try {
        const answer = await client.ask<R>(request, (progress) =>
          setState({ running: true, progress }),
        );
        setState({ running: false });
        return answer;
      } catch (error) {
        if (!(error instanceof Cancelled)) setState({ running: false, fault: faultOf(error) });
        return undefined;
      }
    }) as Job["run"],
    cancel() {
      client.cancel();
      setState({ running: false });
    },
  };
}

/** Runs an action, and keeps what it throws to be shown beside its cause. True if it succeeded. */
export function useAttempt(): [(action: () => unknown) => Promise<boolean>, Fault | undefined] {
  const [fault, setFault] = useState<Fault>();
  const attempt = async (action: () => unknown) => {
    try {
      await action();
      setFault(undefined);
      return true;
    } catch (error) {
      setFault(error instanceof Cancelled ? undefined : faultOf(error));
      return false;
    }
  };
  return [attempt, fault];
}
