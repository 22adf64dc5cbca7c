// The Worker's whole program: it is sent the engine, then answers requests in order.
import type { FromWorker, Progress, ToWorker } from "./protocol";
import { loadEngine, type WasmEngine } from "./wasm";

const progressIntervalMs = 80;

const send = (message: FromWorker) => postMessage(message);
let engine: Promise<WasmEngine>;
let lastReport = 0;

function reportProgress(progress: Progress): void {
  if (performance.now() - lastReport < progressIntervalMs) return;
  lastReport = performance.now();
  send({ progress });
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("engine" in data) {
    engine = loadEngine(data.engine);
    return;
  }
  try {
    send({ answer: (await engine)(data.request, reportProgress) });
  } catch (error) {
    send({ crash: error instanceof Error ? error.message : String(error) });
  }
});
