// The library's items in the browser's IndexedDB.
//
// No key is ever written twice. A save adds a record under a new key, and deletes the one that it
// grew from. So when two tabs change one item, both results are kept; and a save reads nothing
// first, so it completes even while its tab is closing.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { advance, begin, type History } from "./history";
import { askToPersist } from "./persistence";

export interface Item {
  /** Of this save. */
  key: string;
  /** The same from save to save. */
  id: string;
  game: string;
  name: string;
  /** In milliseconds since 1970. */
  changed: number;
  history: History;
}

interface Stores extends DBSchema {
  items: { key: string; value: Item; indexes: { game: string } };
  /** For each game, the text that was last taken over from version 1.0. */
  adopted: { key: string; value: string };
}

let opened: Promise<IDBPDatabase<Stores>> | undefined;

async function database(): Promise<IDBPDatabase<Stores>> {
  opened ??= openDB<Stores>("hexwright", 1, {
    upgrade(created) {
      created.createObjectStore("items", { keyPath: "key" }).createIndex("game", "game");
      created.createObjectStore("adopted");
    },
    terminated() {
      opened = undefined;
    },
  });
  return opened;
}

/** Saves that are under way or have failed. They stay in the library until the page is closed. */
const unsaved = new Map<string, { item: Item; replaces: string[]; failed: boolean }>();

export function freshKey(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).toString();
}

export function newItem(game: string, name: string, history: History): Item {
  return { key: freshKey(), id: freshKey(), game, name, changed: Date.now(), history };
}

function takeUnsaved(key: string): string[] {
  const earlier = unsaved.get(key)?.replaces ?? [];
  unsaved.delete(key);
  return [...earlier, key];
}

async function write(item: Item, replaces: string[]): Promise<boolean> {
  const writing = (await database()).transaction("items", "readwrite");
  const counts = replaces.map((key) => writing.store.count(key));
  const writes = [...replaces.map((key) => writing.store.delete(key)), writing.store.put(item)];
  writing.commit();
  await Promise.all([...counts, ...writes, writing.done]);
  return (await Promise.all(counts)).includes(1);
}

/** Says whether the save that it replaces was still there. Throws if the browser refuses. */
export async function saveItem(item: Item, replaced?: string): Promise<boolean> {
  const save = { item, replaces: replaced ? takeUnsaved(replaced) : [], failed: false };
  unsaved.set(item.key, save);
  try {
    const found = await write(item, save.replaces);
    unsaved.delete(item.key);
    void askToPersist();
    return found;
  } catch (error) {
    save.failed = true;
    // A phone may drop the connection of a tab in the background, so the next save opens another.
    void opened?.then((shelf) => shelf.close()).catch(() => {});
    opened = undefined;
    throw error;
  }
}

/** Whether closing the page would lose something. */
export function hasFailedSaves(): boolean {
  return [...unsaved.values()].some(({ failed }) => failed);
}

export async function deleteItem({ key }: Item): Promise<void> {
  const keys = takeUnsaved(key);
  const shelf = await database().catch(() => undefined);
  await Promise.all(keys.map((each) => shelf?.delete("items", each)));
}

/** Of one game or of all, the last changed first. */
export async function listItems(game?: string): Promise<Item[]> {
  const stored = await database()
    .then((shelf) => shelf.getAllFromIndex("items", "game", game))
    .catch(() => []);
  if (stored.length > 0) void askToPersist();
  const held = [...unsaved.values()].filter(({ item }) => !game || item.game === game);
  const outdated = new Set(held.flatMap(({ item, replaces }) => [item.key, ...replaces]));
  return [...stored.filter(({ key }) => !outdated.has(key)), ...held.map(({ item }) => item)].sort(
    (one, other) => other.changed - one.changed,
  );
}

const firstSlot = v.object({
  version: v.number(),
  present: v.unknown(),
  past: v.optional(v.array(v.unknown()), []),
});

/** Version 1.0 kept one piece of work for each game, with its undo steps, in `localStorage`. */
export function historyOfSlot(text: string): History {
  const { version, present, past } = v.parse(firstSlot, JSON.parse(text));
  const [first = "", ...later] = [...past, present].map((value) =>
    JSON.stringify({ version, value }),
  );
  return later.reduce(advance, begin(first));
}

/** Gives that slot's text if it is new to the library. The slot itself is left as it is. */
export async function unadoptedSlot(game: string): Promise<string | undefined> {
  let text: string | undefined;
  try {
    text = localStorage.getItem(`hexwright.${game}`) ?? undefined;
    return text === (await (await database()).get("adopted", game)) ? undefined : text;
  } catch {
    return text;
  }
}

export async function markAdopted(game: string, text: string): Promise<void> {
  await (await database()).put("adopted", text, game);
}
