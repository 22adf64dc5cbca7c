// The pool of Workers, here with engines that take turns in one thread.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { wasmPath } from "../scripts/paths";
import { Cancelled, EngineError } from "../src/engine/errors";
import { Pool } from "../src/engine/pool";
import { loadEngine } from "../src/engine/wasm";
import { seeded } from "./support/random";

const engine = await loadEngine(new Uint8Array(readFileSync(wasmPath)));
const answerTo = (request: object) => JSON.parse(engine(JSON.stringify(request)));
const request = { op: "dorf.simulate", games: 24, length: 12, seed: "5" } as const;
const random = seeded(3);

/** Its answers come in no fixed order, and never once it is disposed of. */
function startEngine() {
  let disposed = false;
  return {
    async ask(asked: object) {
      await new Promise((resolve) => setTimeout(resolve, random(8)));
      if (disposed) throw new Cancelled();
      const answer = answerTo(asked);
      if (answer.error) throw new EngineError(answer.error);
      return answer;
    },
    dispose() {
      disposed = true;
    },
  };
}

function assertWhole(pool: Pool<typeof request>) {
  const { tally: _, ...answer } = pool.answer;
  assert.deepEqual(answer, answerTo(request));
  assert.ok(pool.isComplete);
}

test("any number of engines give the answer of one request", async () => {
  for (const engines of [1, 3, 50]) {
    const pool = new Pool(request, startEngine, () => {});
    await pool.run(engines);
    assertWhole(pool);
  }
});

test("a stop keeps the games that are done, and the rest can follow", async () => {
  let stopAt = 5;
  const pool = new Pool(request, startEngine, () => pool.progress.done >= stopAt && pool.stop());
  await pool.run(3);
  assert.ok(pool.progress.done >= 5 && !pool.isComplete);
  assert.equal(pool.answer.games.length, pool.progress.done);
  assert.match(String(pool.answer.warnings), /stopped early/);

  stopAt = Number.POSITIVE_INFINITY;
  await pool.run(2);
  assertWhole(pool);
});

test("a search in stages gives the same map on any number of engines", async () => {
  const search = {
    op: "terra.generate",
    goal: "play",
    players: 2,
    games: 3,
    evaluations: 2000,
  } as const;
  const pool = new Pool(search, startEngine, () => {});
  await pool.run(3);
  const { tally: _, ...answer } = pool.answer;
  assert.deepEqual(answer, answerTo(search));
});

test("a request that the engine refuses is refused before any game", async () => {
  const pool = new Pool({ ...request, policy: "reckless" }, startEngine, () => {});
  await assert.rejects(pool.run(2), /reckless/);
  assert.equal(pool.answer, undefined);
});
