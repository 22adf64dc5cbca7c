// One seed, one answer: the native engine and the WebAssembly one give the same bytes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { commandPath, inProject, wasmPath } from "../scripts/paths";
import { loadEngine } from "../src/engine/wasm";

const folder = inProject("tests/requests");
const linesOf = (text: string) => text.split("\n").filter((line) => line.trim());
const requestsIn = (file: string) => linesOf(readFileSync(`${folder}/${file}`, "utf8"));
const askNatively = (requests: string[]) =>
  linesOf(
    execFileSync(commandPath, ["api"], {
      input: requests.join("\n"),
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    }),
  );

for (const file of readdirSync(folder)) {
  test(`${file} is answered alike natively and in WebAssembly`, async () => {
    const engine = await loadEngine(new Uint8Array(readFileSync(wasmPath)));
    const requests = requestsIn(file);
    const native = askNatively(requests);
    assert.equal(native.length, requests.length);
    requests.forEach((request, i) => {
      assert.equal(engine(request), native[i], `line ${i + 1} differs: ${request.slice(0, 200)}`);
      const { error } = JSON.parse(native[i]);
      assert.notEqual(error?.kind, "internal", error?.message);
    });
  });
}
