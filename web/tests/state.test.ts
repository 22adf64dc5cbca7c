// The forms in which work is kept and sent, with no browser.
import "./support/crypto";
import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { linkTo, readQuery } from "../src/state/address";
import { decode } from "../src/state/format";
import { advance, amend, begin, redo, undo } from "../src/state/history";
import { readLibrary, writeLibrary } from "../src/state/libraryFile";
import { historyOfSlot, newItem } from "../src/state/shelf";
import { Signal } from "../src/state/signal";
import { Work } from "../src/state/work";
import { seeded } from "./support/random";

test("a history of patches does what a list of whole texts does", () => {
  const random = seeded(1);
  let history = begin("");
  let texts = [""];
  let at = 0;
  for (let turn = 0; turn < 2000; turn++) {
    const text = Array.from({ length: random(6) }, () => ["a", "b", "😀", "😁"][random(4)]).join(
      "",
    );
    const action = random(4);
    history = [advance, amend, undo, redo][action](history, text);
    if (action === 0) texts = [...texts.slice(0, ++at), text];
    if (action === 1) texts[at] = text;
    if (action === 2) at = Math.max(at - 1, 0);
    if (action === 3) at = Math.min(at + 1, texts.length - 1);
    assert.equal(history.present, texts[at]);
  }
});

test("a move on a large board costs a few characters, and old steps are dropped", () => {
  let history = begin("x".repeat(2000));
  for (let move = 0; move < 1100; move++) history = advance(history, `${history.present}y`);
  assert.equal(history.past.length, 1000);
  assert.ok(JSON.stringify(history.past).length < 20_000);
  const huge = advance(advance(begin("a".repeat(5e6)), "b".repeat(5e6)), "c");
  assert.equal(huge.past.length, 1);
});

const format = {
  version: 2,
  schema: v.object({ map: v.string() }),
  migrate: ({ map }) => ({ map: map.toUpperCase() }),
};

test("the slot of version 1.0 is migrated with its undo steps", () => {
  const history = historyOfSlot('{"version": 1, "present": {"map": "a"}, "past": [{"map": "b"}]}');
  assert.deepEqual(decode(format, history.present), { map: "A" });
  assert.deepEqual(decode(format, undo(history).present), { map: "B" });
});

test("newer or damaged work is not read", () => {
  assert.throws(() => decode(format, '{"version": 3, "value": {"map": ""}}'), /newer/);
  assert.throws(() => decode(format, '{"version": 2, "value": {"map": 1}}'), /damaged/);
});

test("a link that is cut anywhere after its first field is refused", () => {
  const query = linkTo("", "terra", { map: "US.YIK.", name: "Wait. (Really?)" }).split("?")[1];
  for (const end of ["", ".", ").", ",", "%22"]) {
    assert.equal(readQuery(query + end).name, "Wait. (Really?)");
  }
  for (let length = "link".length; length < query.length; length++) {
    assert.throws(() => readQuery(query.slice(0, length)), /cut short/);
  }
});

const items = ["One", 'Zwölf "<b>"\n'.trim()].map((name) =>
  newItem("terra", name, begin('{"version":2,"value":{"map":"a\\nb"}}')),
);
const file = writeLibrary(items);

test("a library file reads back, whatever its line ends and blank lines", () => {
  for (const text of [
    file,
    file.replaceAll("\n", "\r\n"),
    `\n ${file.replaceAll("\n", " \n\n")}`,
  ]) {
    assert.equal(writeLibrary(readLibrary(text, "f")), file);
  }
  assert.throws(() => readLibrary(file.slice(0, -9), "f"), /f, line 3: .* cut short/);
  assert.throws(() => readLibrary(file.replace("library 1", "library 2"), "f"), /newer/);
  assert.throws(() => readLibrary("", "f"), /not a library/);
  assert.throws(() => readLibrary(file + "{}\n".repeat(2000), "f"), /limit is 2000/);
});

test("changes, edits, searches and Undo apply in the order given", async () => {
  const letters = { version: 1, schema: v.object({ text: v.string() }), isEmpty: () => false };
  const item = newItem("test", "Letters", begin('{"version":1,"value":{"text":""}}'));
  const work = new Work(letters, item, false, new Signal());
  const adding = (letter: string) => (value) => ({ text: value.text + letter });
  void work.inTurn(async (step) => step(adding(await Promise.resolve("a"))(work.value)));
  work.change(adding("b"));
  assert.deepEqual([work.value.text, work.wanted.text], ["", "b"]);
  work.change(adding("x"));
  work.undo();
  assert.ok(await work.make(adding("c"), async (wanted) => adding("d")(wanted), assert.fail));
  assert.equal(work.value.text, "abcd");
  assert.equal(work.busy, false);
});
