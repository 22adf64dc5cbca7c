// Loads the engine's WebAssembly module, in a Worker or in Node. apps/wasm/main.cpp is its other side.
import type { Progress } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  answer(request: number, size: number): number;
}

/** JSON text in, JSON text out. */
export type WasmEngine = (request: string, onProgress?: (progress: Progress) => void) => string;

export async function loadEngine(module: Uint8Array<ArrayBuffer>): Promise<WasmEngine> {
  let report: ((progress: Progress) => void) | undefined;

  const unavailable = () => {
    throw new Error("the engine stopped unexpectedly");
  };
  // The C++ runtime asks for its environment once. The engine itself makes no system call.
  const system: Record<string, (...pointers: number[]) => number> = {
    environ_sizes_get: (...pointers) => {
      for (const at of pointers) new DataView(engine.memory.buffer).setUint32(at, 0);
      return 0;
    },
    environ_get: () => 0,
  };
  const { instance } = await WebAssembly.instantiate(module, {
    host: {
      progress: (done: number, total: number, best: number) => {
        report?.(Number.isNaN(best) ? { done, total } : { done, total, best });
        return 1;
      },
    },
    env: { emscripten_notify_memory_growth: () => {} },
    wasi_snapshot_preview1: new Proxy(system, {
      get: (calls, name: string) => calls[name] ?? unavailable,
    }),
  });
  const engine = instance.exports as unknown as Exports;
  engine._initialize();

  return (request, onProgress) => {
    report = onProgress;
    const bytes = new TextEncoder().encode(request);
    const requestAt = engine.allocate(bytes.length) >>> 0;
    if (requestAt === 0) throw new Error("there is not enough memory for this file");
    new Uint8Array(engine.memory.buffer).set(bytes, requestAt);
    const answerAt = engine.answer(requestAt, bytes.length) >>> 0;
    const memory = new Uint8Array(engine.memory.buffer); // Anew: it may have grown.
    return new TextDecoder().decode(memory.subarray(answerAt, memory.indexOf(0, answerAt)));
  };
}
