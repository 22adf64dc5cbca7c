// The page's one reader that is not the engine's. `./dev fuzz SECONDS page-library` runs it for longer.
import "./support/crypto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { EngineError } from "../src/engine/errors";
import { readLibrary, writeLibrary } from "../src/state/libraryFile";
import { seeded } from "./support/random";

const seconds = Number(process.env.HEXWRIGHT_FUZZ_SECONDS || 0);

const seed = `hexwright-library 1
{"game":"terra","name":"One","version":2,"value":{"map":"a\\nb","locked":[3,4]}}
{"game":"ti4","name":"Zwölf \\"<b>\\"","version":1,"value":null}
`;
const scraps = [
  ...'{}[]",:\r\n\t\\0- \u2028\ufeff😀',
  "null",
  "1e999",
  "\\ud800",
  '"__proto__":',
  "",
];

function mangled(text, random) {
  const at = random(text.length);
  const from = random(text.length);
  const put = random(4) === 0 ? text.slice(from, from + random(60)) : scraps[random(scraps.length)];
  return (text.slice(0, at) + put + text.slice(at + random(9))).slice(0, 2000);
}

test("a mangled library file is refused, or read as what it then writes", (context) => {
  const random = seeded(2);
  const readable = [seed];
  const end = performance.now() + 1000 * seconds;
  let turns = 0;
  for (; turns < 3000 || performance.now() < end; turns++) {
    const text = mangled(readable[random(readable.length)], random);
    let items = [];
    try {
      items = readLibrary(text, "f");
    } catch (error) {
      assert.ok(error instanceof EngineError, text);
    }
    if (items.length === 0) continue;
    assert.ok(
      items.every(({ game, name }) => game && name),
      text,
    );
    const written = writeLibrary(items);
    assert.equal(writeLibrary(readLibrary(written, "f")), written, text);
    readable[Math.min(readable.length, 1 + random(500))] = text;
  }
  assert.ok(readable.length > 50);
  context.diagnostic(`${turns} inputs`);
});
