import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useFault } from "../state/desk";
import { ask, EngineClient } from "./client";
import { Cancelled, faultOf } from "./errors";
import type { AnswerTo, Checked, Request } from "./operations";
import { everyCore, type LongRequest, Pool } from "./pool";
import type { Fault, Progress } from "./protocol";

export interface Answered<A> {
  /** For drawing only: it stays until the next one comes, so that nothing flickers. */
  answer?: A;
  /** The same, but only while it answers the present request. Act on this one. */
  current?: A;
  /** Of the present request. */
  fault?: Fault;
}

/** Keeps the answer to a quick request up to date. Requests that are overtaken are never sent. */
export function useAnswer<const R extends Request>(
  request: (R & Checked<R>) | undefined,
): Answered<AnswerTo<R>> {
  const key = request && JSON.stringify(request);
  const [last, setLast] = useState<{ key?: string; answer?: AnswerTo<R>; fault?: Fault }>({});
  const busy = useRef(false);

  // Runs after every render: the render that follows an answer sends whatever is wanted by then.
  useLayoutEffect(() => {
    if (busy.current || key === last.key) return;
    if (!request) return setLast({});
    busy.current = true;
    const settle = (outcome: { answer?: AnswerTo<R>; fault?: Fault }) => {
      busy.current = false;
      setLast({ key, ...outcome });
    };
    ask<R>(request).then(
      (answer) => settle({ answer }),
      (error: unknown) => settle({ fault: faultOf(error) }),
    );
  });
  if (key === last.key) return { answer: last.answer, current: last.answer, fault: last.fault };
  return { answer: request && last.answer };
}

export interface JobStatus {
  cancel(): void;
  running: boolean;
  progress?: Progress;
  /** It lapses when the work changes. */
  fault?: Fault;
}

export interface Job extends JobStatus {
  /** Replaces a run under way. Gives nothing if it is cancelled, or fails and sets `fault`. */
  run<const R extends Request>(request: R & Checked<R>): Promise<AnswerTo<R> | undefined>;
  /** The same on every core, for work that takes seconds or more. */
  runInParts<const R extends LongRequest>(
    request: R & Checked<R>,
  ): Promise<AnswerTo<R> | undefined>;
}

/** Long work, in a Worker of its own. To change the work by it, run it inside `Work.make`. */
export function useJob(): Job {
  const client = useMemo(() => new EngineClient(), []);
  const [state, setState] = useState<{ running: boolean; progress?: Progress }>({ running: false });
  const [fault, setFault] = useFault();
  const pooled = useRef<{ stop(): void }>(undefined);
  const stop = () => {
    client.cancel();
    pooled.current?.stop();
    pooled.current = undefined;
  };
  useEffect(
    () => () => {
      stop();
      client.dispose();
    },
    [client],
  );

  const show = (progress: Progress) => setState({ running: true, progress });
  const follow = async <A>(work: () => Promise<A>) => {
    stop();
    setState({ running: true });
    setFault();
    try {
      const answer = await work();
      setState({ running: false });
      return answer;
    } catch (error) {
      if (error instanceof Cancelled) return undefined;
      setState({ running: false });
      setFault(faultOf(error));
      return undefined;
    }
  };
  const inParts = async <R extends LongRequest>(request: R) => {
    const pool: Pool<R> = new Pool(
      request,
      () => new EngineClient(),
      () => pooled.current === pool && show(pool.stageProgress),
    );
    pooled.current = pool;
    await pool.run(everyCore());
    if (pooled.current !== pool) throw new Cancelled();
    return pool.answer;
  };

  return {
    ...state,
    fault,
    run: (<R extends Request>(request: R) =>
      follow(() => client.ask<R>(request, show))) as Job["run"],
    runInParts: (<R extends LongRequest>(request: R) =>
      follow(() => inParts(request))) as Job["runInParts"],
    cancel() {
      stop();
      setState({ running: false });
    },
  };
}

export interface LongAnswer<A> extends JobStatus {
  /** Only while it answers the present request. */
  answer?: A;
  start(): Promise<void>;
}

/** A slow answer that is worked out on demand. A change of request stops the work. */
export function useLongAnswer<const R extends Request>(
  request: R & Checked<R>,
): LongAnswer<AnswerTo<R>> {
  const job = useJob();
  const key = JSON.stringify(request);
  const [found, setFound] = useState<{ key: string; answer: AnswerTo<R> }>();
  useLayoutEffect(() => job.cancel, [key]);
  return {
    ...job,
    answer: found?.key === key ? found.answer : undefined,
    async start() {
      const answer = await job.run<R>(request);
      if (answer) setFound({ key, answer });
    },
  };
}

/** Runs an action, and keeps what it throws until the work changes. True if it succeeded. */
export function useAttempt(): [(action: () => unknown) => Promise<boolean>, Fault | undefined] {
  const [fault, setFault] = useFault();
  const attempt = async (action: () => unknown) => {
    try {
      await action();
      setFault();
      return true;
    } catch (error) {
      setFault(error instanceof Cancelled ? undefined : faultOf(error));
      return false;
    }
  };
  return [attempt, fault];
}
