import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { advance, begin, redo, undo } from "../src/state/history";
import { Shelf } from "../src/state/shelf";

const format = {
  game: "g",
  version: 2,
  schema: v.object({ map: v.string() }),
  initial: { map: "" },
};

function storeOf(items: Record<string, string>, room = Number.POSITIVE_INFINITY) {
  return () => ({
    getItem: (key: string) => items[key] ?? null,
    setItem(key: string, value: string) {
      if (value.length > room) throw new Error("full");
      items[key] = value;
    },
  });
}

test("a new step after an undo drops what could be redone", () => {
  const history = undo(advance(advance(begin("a"), "b"), "c"));
  assert.equal(history.present, "b");
  assert.equal(redo(history).present, "c");
  assert.deepEqual(advance(history, "d"), { past: ["a", "b"], present: "d", future: [] });
});

test("work comes back with its undo steps", () => {
  const store = storeOf({});
  const history = advance(begin({ map: "a" }), { map: "b" });
  new Shelf(format, store).save(history);
  assert.deepEqual(new Shelf(format, store).load(), history);
});

test("older work is migrated", () => {
  const store = storeOf({ "hexwright.g": '{"version": 1, "present": "a", "past": ["b"]}' });
  const shelf = new Shelf({ ...format, migrate: (map) => ({ map }) }, store);
  assert.deepEqual(shelf.load(), begin({ map: "a" }, [{ map: "b" }]));
});

test("newer work is never written over", () => {
  const items = { "hexwright.g": '{"version": 3, "present": 1}' };
  const shelf = new Shelf(format, storeOf(items));
  assert.equal(shelf.load(), undefined);
  shelf.save(begin({ map: "a" }));
  assert.equal(items["hexwright.g"], '{"version": 3, "present": 1}');
  assert.match(shelf.trouble, /newer/);
});

test("unreadable work is set aside", () => {
  const items = { "hexwright.g": '{"vers' };
  const shelf = new Shelf(format, storeOf(items));
  assert.equal(shelf.load(), undefined);
  assert.equal(items["hexwright.g.unreadable"], '{"vers');
  assert.match(shelf.trouble, /set aside/);
});

test("a tight store drops the undo steps first, and a full one is reported", () => {
  const shelf = new Shelf(format, storeOf({}, 60));
  shelf.save(advance(begin({ map: "a".repeat(50) }), { map: "b" }));
  assert.deepEqual(shelf.load(), begin({ map: "b" }));
  assert.equal(shelf.trouble, undefined);
  shelf.save(begin({ map: "c".repeat(50) }));
  assert.match(shelf.trouble, /not keeping your work/);
});
