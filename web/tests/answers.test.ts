// The compiler holds the generated types of answers against what the engine answers to
// tests/requests.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { inProject, wasmPath } from "../scripts/paths";
import { loadEngine } from "../src/engine/wasm";

const requestFolder = inProject("tests/requests");
const folder = inProject("build/web/answer-types");

const preamble = `
import type { AnswerTo, Operation } from "${inProject("web/src/engine/operations")}";
type Expected<R> = R extends { op: Operation } ? AnswerTo<R> : unknown;
/** An answer may have more fields than the page reads. */
declare function answerTo<const R>(request: R): <A extends Expected<R>>(answer: A) => void;
`;

function compile(lines: string[]): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/answers.ts`, preamble + lines.join("\n"));
  const settings = {
    extends: inProject("web/tsconfig.json"),
    compilerOptions: { types: [] },
    include: ["answers.ts"],
  };
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify(settings));
  const compiler = spawnSync(inProject("web/node_modules/.bin/tsc"), ["-p", folder]);
  return compiler.status === 0 ? "" : `${compiler.stdout}${compiler.stderr}` || "tsc did not run";
}

/** Long pictures and lists add nothing to a type but time. */
function shortened(_key: string, value: unknown): unknown {
  if (typeof value === "string") return value.slice(0, 40);
  return Array.isArray(value) ? value.slice(0, 40) : value;
}

test("every answer to tests/requests has the type that the page gives its operation", async () => {
  const engine = await loadEngine(new Uint8Array(readFileSync(wasmPath)));
  const answered = readdirSync(requestFolder)
    .filter((file) => file.endsWith(".jsonl"))
    .flatMap((file) => readFileSync(`${requestFolder}/${file}`, "utf8").split("\n"))
    .filter((line) => line.trim())
    .map((line) => ({ line, answer: JSON.parse(engine(line)) }))
    .filter(({ answer }) => !answer.error)
    .map(({ line, answer }) => ({ request: JSON.parse(line), answer }));

  const checks = answered.map(
    ({ request, answer }) =>
      `answerTo(${JSON.stringify(request, shortened)})(${JSON.stringify(answer, shortened)});`,
  );
  const tried = [...new Set(answered.map(({ request }) => `"${request.op}"`))].join(" | ");
  const everyOperationIsTried = `export const tried = (op: Operation): ${tried} => op;`;
  // The cause stands at the end of a line, after a type that fills screens.
  const faults = compile([...checks, everyOperationIsTried]).replace(
    /^(.{80}).+(.{200})$/gm,
    "$1…$2",
  );
  assert.equal(faults.slice(0, 4000), "");
});

test("an answer of the wrong shape is caught", () => {
  assert.match(
    compile(['answerTo({ op: "terra.sketch" })({ warnings: [] });']),
    /'svg' is missing/,
  );
});
