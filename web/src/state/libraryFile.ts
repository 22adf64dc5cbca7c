// The whole library as one file: a line that names the format, then an item a line, in JSON.
import * as v from "valibot";
import { refusal } from "../engine/errors";
import { stampedSchema } from "./format";
import { begin } from "./history";
import { unusedName } from "./library";
import { type Item, listItems, newItem, saveItem } from "./shelf";

export const librarySuffix = ".hexwright";
const heading = "hexwright-library";
const limits = { mebibytes: 64, items: 2000 };

const lineSchema = v.object({
  game: v.pipe(v.string(), v.nonEmpty()),
  name: v.pipe(v.string(), v.trim(), v.nonEmpty()),
  ...stampedSchema.entries,
});

export function writeLibrary(items: Item[]): string {
  const lines = items.map(({ game, name, history }) =>
    JSON.stringify({ game, name, ...JSON.parse(history.present) }),
  );
  return `${[`${heading} 1`, ...lines].join("\n")}\n`;
}

/** All of the items or, with an error that names the line, none. */
export function readLibrary(text: string, source: string): Item[] {
  const [first, ...lines] = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line);
  const [name, version] = first?.line.split(/\s+/) ?? [];
  if (name !== heading) {
    throw refusal(`${source} is not a library. Choose a file that “Export all” saved, in UTF-8.`);
  }
  if (version !== "1") throw refusal(`${source} is from a newer Hexwright.`);
  if (lines.length > limits.items) {
    throw refusal(`${source} has ${lines.length} items. The limit is ${limits.items}.`);
  }
  return lines.map(({ line, number }) => {
    try {
      const { game, name, ...stamped } = v.parse(lineSchema, JSON.parse(line));
      return newItem(game, name, begin(JSON.stringify(stamped)));
    } catch {
      throw refusal(
        `${source}, line ${number}: this item is damaged or cut short. None was added.`,
      );
    }
  });
}

/** Adds the items that the library lacks, and says what it did. */
export async function importLibrary(file: File): Promise<string> {
  if (file.size > limits.mebibytes * 2 ** 20) {
    throw refusal(`${file.name} is too large. The limit is ${limits.mebibytes} MiB.`);
  }
  const arrivals = readLibrary(await file.text(), file.name);
  const before = await listItems();
  const fresh = arrivals.filter(
    ({ game, name, history }) =>
      !before.some(
        (own) =>
          own.game === game && own.name.startsWith(name) && own.history.present === history.present,
      ),
  );
  const named = [...before];
  for (const item of fresh) {
    const rivals = named.filter(({ game }) => game === item.game);
    item.name = unusedName(item.name, rivals);
    named.push(item);
  }
  await Promise.all(fresh.map((item) => saveItem(item)));
  const known = arrivals.length - fresh.length;
  const added = `Added ${fresh.length} ${fresh.length === 1 ? "item" : "items"}, each under its game.`;
  return known > 0 ? `${added} You already had the other ${known}.` : added;
}
