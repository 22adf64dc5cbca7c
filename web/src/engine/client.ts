import { Signal } from "../state/signal";
import { Cancelled, EngineError } from "./errors";
import type { AnswerTo, Checked, Request } from "./operations";
import type { Fault, FromWorker, Progress, ToWorker } from "./protocol";

let engineBytes: Promise<Uint8Array<ArrayBuffer>> | undefined;
let workerAddress: string | undefined;

async function unpackEngine(): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(ENGINE_GZIP);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

interface Waiting {
  request: string;
  resolve(answer: string): void;
  reject(error: Error): void;
  onProgress?: (progress: Progress) => void;
}

/** One engine in a Worker, which starts with the first request and again after a crash or a cancel. */
export class EngineClient {
  private worker?: Worker;
  private queue: Waiting[] = [];
  /** Tells of each start and end of work. */
  readonly activity = new Signal();

  get busy(): boolean {
    return this.queue.length > 0;
  }

  /** Rejects with an EngineError, or with Cancelled. */
  async ask<R extends Request>(
    request: R,
    onProgress?: Waiting["onProgress"],
  ): Promise<AnswerTo<R>> {
    const text = await new Promise<string>((resolve, reject) => {
      this.queue.push({ request: JSON.stringify(request), resolve, reject, onProgress });
      if (this.queue.length > 1) return;
      this.activity.notify();
      void this.sendFirst();
    }).finally(() => this.busy || this.activity.notify());
    // tests/answers.test.ts holds the engine to these types.
    const answer: AnswerTo<R> & { error?: Fault } = JSON.parse(text);
    if (answer.error) throw new EngineError(answer.error);
    return answer;
  }

  /** A busy Worker reads no messages, so the only way to stop it is to end it. */
  cancel(): void {
    if (this.busy) this.dispose();
  }

  dispose(): void {
    this.endWorker();
    for (const waiting of this.queue.splice(0)) waiting.reject(new Cancelled());
  }

  private async sendFirst(): Promise<void> {
    const first = this.queue[0];
    if (!first) return;
    try {
      engineBytes ??= unpackEngine();
      const engine = await engineBytes;
      if (this.queue[0] !== first) return;
      this.worker ??= this.startWorker(engine);
      this.worker.postMessage({ request: first.request } satisfies ToWorker);
    } catch {
      this.receive({ crash: "this browser is too old; use one from 2023 or later" });
    }
  }

  private startWorker(engine: Uint8Array<ArrayBuffer>): Worker {
    // A page opened from disk may start Workers only from a Blob.
    workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker === this.worker) this.receive(data);
    };
    worker.onerror = () => this.receive({ crash: "its Worker could not run" });
    worker.postMessage({ engine } satisfies ToWorker);
    return worker;
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private receive(message: FromWorker): void {
    if ("progress" in message) {
      this.queue[0]?.onProgress?.(message.progress);
      return;
    }
    const finished = this.queue.shift();
    if ("answer" in message) {
      finished?.resolve(message.answer);
    } else {
      this.endWorker();
      finished?.reject(new Error(`The engine failed: ${message.crash}. Your work is unchanged`));
    }
    void this.sendFirst();
  }
}

const quickEngine = new EngineClient();

/** While it is busy, what the page shows may be a step behind. */
export const isEngineBusy = (): boolean => quickEngine.busy;
export const engineActivity = quickEngine.activity;

/** For requests that take milliseconds. Longer work belongs in `useJob`, where it can be cancelled. */
export function ask<const R extends Request>(request: R & Checked<R>): Promise<AnswerTo<R>> {
  return quickEngine.ask<R>(request);
}

/** A request's result in one of its formats. */
export async function render<const R extends Request>(
  request: R & Checked<R>,
  format: string,
): Promise<string> {
  return (await quickEngine.ask<Request & { format: string }>({ ...request, format })).output;
}

export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}
