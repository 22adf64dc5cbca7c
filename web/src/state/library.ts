// A game's named pieces of work, one of which is open in this tab.
import { decode, encode, type WorkFormat } from "./format";
import { begin } from "./history";
import {
  deleteItem,
  historyOfSlot,
  type Item,
  listItems,
  markAdopted,
  newItem,
  saveItem,
  unadoptedSlot,
} from "./shelf";
import { Signal } from "./signal";
import { Work } from "./work";

export const longestName = 80;

/** Work that came from a link, a file or pasted text. */
export interface Arrival<T> {
  name: string;
  value: T;
}

export function unusedName(wanted: string, items: Item[]): string {
  const stem = wanted.trim().slice(0, longestName);
  let name = stem;
  for (let number = 2; items.some((item) => item.name === name); number++) {
    name = `${stem} ${number}`;
  }
  return name;
}

/** A tab comes back to its own item, and a new tab to the one that was open last. */
const bookmarkStores = [() => sessionStorage, () => localStorage];

export class Library<T> {
  readonly changed = new Signal();
  /** Nothing until `start` is done. */
  work?: Work<T>;
  /** Newest last. */
  readonly deleted: Item[] = [];
  private started?: Promise<void>;

  constructor(readonly format: WorkFormat<T>) {
    this.changed.subscribe(() => this.setBookmark());
  }

  items(): Promise<Item[]> {
    return listItems(this.format.game);
  }

  /** Opens what was open before, or else empty work. */
  start(): Promise<void> {
    this.started ??= (async () => {
      const notice = await this.adoptSlot();
      await this.openUsual();
      if (notice) this.work?.tell(notice);
    })();
    return this.started;
  }

  /** Throws if the item cannot be read. */
  async open(listed: Item): Promise<void> {
    const item = await this.latest(listed);
    if (item && item.key !== this.work?.item.key) this.show(item, true);
  }

  async create(changes: Partial<T> = {}): Promise<Work<T>> {
    const { noun, initial } = this.format;
    return this.showNew(`My ${noun}`, { ...initial, ...changes }, await this.items());
  }

  /** Opens it as a new item, and says so. The same work is not added twice. */
  async add({ name, value }: Arrival<T>): Promise<Work<T>> {
    const items = await this.items();
    const text = encode(this.format, value);
    const same = items.find(({ history }) => history.present === text);
    const previous = this.work && !this.format.isEmpty(this.work.value) ? this.work : undefined;
    const kept = previous ? ` “${previous.name}” is still in your library.` : "";
    if (!same) {
      const work = this.showNew(name, value, items);
      work.tell(`Opened as a new ${this.format.noun}, “${work.name}”.${kept}`);
      return work;
    }
    const work = same.key === previous?.item.key ? previous : this.show(same, true);
    work.tell(`Opened “${work.name}”, which you already had.${work === previous ? "" : kept}`);
    return work;
  }

  async copy(listed: Item): Promise<void> {
    const item = await this.latest(listed);
    if (!item) return;
    const name = unusedName(`${item.name} (copy)`, await this.items());
    await this.keep(newItem(item.game, name, item.history));
  }

  async rename(listed: Item, wanted: string): Promise<void> {
    const item = await this.latest(listed);
    if (!item) return;
    const others = (await this.items()).filter(({ id }) => id !== item.id);
    const name = unusedName(wanted.trim() || item.name, others);
    if (this.isOpen(item)) this.work?.rename(name);
    else await this.keep({ ...newItem(item.game, name, item.history), id: item.id }, item.key);
  }

  async remove(listed: Item): Promise<void> {
    const item = await this.latest(listed);
    if (!item) return;
    const open = this.isOpen(item) ? this.work : undefined;
    open?.discard();
    const removed = open?.item ?? item;
    await deleteItem(removed);
    this.deleted.push(removed);
    if (open) await this.openUsual();
    this.changed.notify();
  }

  async restore(): Promise<void> {
    const item = this.deleted.pop();
    if (item) await this.keep(item);
  }

  isOpen({ id }: Item): boolean {
    return id === this.work?.item.id;
  }

  /** Nothing if the item cannot be read. */
  valueOf({ history }: Item): T | undefined {
    try {
      return decode(this.format, history.present);
    } catch {
      return undefined;
    }
  }

  /** A list may be behind a rename, or another tab. Nothing if the item has been deleted. */
  private async latest({ key, id }: Item): Promise<Item | undefined> {
    const items = await this.items();
    const item = items.find((each) => each.key === key) ?? items.find((each) => each.id === id);
    if (!item) this.changed.notify();
    return item;
  }

  private async keep(item: Item, replaced?: string): Promise<void> {
    try {
      await saveItem(item, replaced);
    } finally {
      this.changed.notify();
    }
  }

  private show(item: Item, isOnShelf: boolean): Work<T> {
    const work = new Work(this.format, item, isOnShelf, this.changed);
    this.work?.stopSearch();
    this.work = work;
    this.changed.notify();
    return work;
  }

  private showNew(name: string, value: T, items: Item[]): Work<T> {
    const history = begin(encode(this.format, value));
    const work = this.show(newItem(this.format.game, unusedName(name, items), history), false);
    work.save();
    return work;
  }

  private async openUsual(): Promise<void> {
    const items = (await this.items()).filter((item) => this.valueOf(item) !== undefined);
    const marked = this.bookmarks().flatMap(([key, id]) => [
      items.find((item) => item.key === key),
      items.find((item) => item.id === id),
    ]);
    const usual = marked.find(Boolean) ?? items[0];
    if (usual) this.show(usual, true);
    else await this.create();
  }

  private async adoptSlot(): Promise<string | undefined> {
    const { game, noun } = this.format;
    const text = await unadoptedSlot(game);
    if (text === undefined) return undefined;
    let notice: string | undefined;
    let item: Item | undefined;
    try {
      const history = historyOfSlot(text);
      if (!this.format.isEmpty(decode(this.format, history.present))) {
        item = newItem(game, unusedName(`My ${noun}`, await this.items()), history);
      }
    } catch {
      notice = `The ${noun} that an earlier Hexwright stored could not be read. It is left as it is in the browser's storage.`;
    }
    try {
      if (item) await saveItem(item);
      await markAdopted(game, text);
    } catch {
      // The item still opens, and its first change reports that nothing is being kept.
    }
    return notice;
  }

  private bookmarks(): string[][] {
    try {
      const name = `hexwright.open.${this.format.game}`;
      return bookmarkStores.map((store) => store().getItem(name)?.split(" ") ?? []);
    } catch {
      return [];
    }
  }

  private setBookmark(): void {
    if (!this.work || this.format.isEmpty(this.work.value)) return;
    const { key, id, game } = this.work.item;
    try {
      for (const store of bookmarkStores) store().setItem(`hexwright.open.${game}`, `${key} ${id}`);
    } catch {
      // Without a bookmark, the last changed item opens.
    }
  }
}
