// A game's work in the browser's storage, as {"version": 1, "present": ..., "past": [...]} under
// the key "hexwright.GAME". Whatever a release has stored must open in every later one.
import * as v from "valibot";
import { begin, type History } from "./history";

export interface WorkFormat<T> {
  game: string;
  /** Raise it when `schema` would refuse older work, and teach `migrate` the step. */
  version: number;
  schema: v.GenericSchema<unknown, T>;
  initial: T;
  migrate?(stored: unknown, fromVersion: number): unknown;
}

export type Store = Pick<Storage, "getItem" | "setItem">;

const envelope = v.object({
  version: v.number(),
  present: v.unknown(),
  past: v.optional(v.array(v.unknown()), []),
});

/** Some undo steps are kept too, so that work replaced by a link or a file outlives a reload. */
const keptPast = { steps: 30, characters: 400_000 };

const troubles = {
  refused:
    "This browser is not keeping your work: its storage is full or switched off. Download it before you leave.",
  newer:
    "Your stored work is from a newer Hexwright and is left as it is. Changes made here are not kept.",
  unreadable: "Your stored work could not be read. A copy was set aside in the browser's storage.",
};

export class Shelf<T> {
  readonly key: string;
  /** Why work is not being kept, or was not restored. */
  trouble?: string;
  private locked = false;

  /** `store` is a function because a browser may throw on the mere mention of `localStorage`. */
  constructor(
    private readonly format: WorkFormat<T>,
    private readonly store: () => Store,
  ) {
    this.key = `hexwright.${format.game}`;
  }

  load(): History<T> | undefined {
    try {
      const text = this.store().getItem(this.key);
      return text === null ? undefined : this.decode(text);
    } catch {
      this.lock(troubles.refused);
      return undefined;
    }
  }

  save(history: History<T>): void {
    if (this.locked) return;
    const kept =
      this.write(history.present, recent(history.past)) || this.write(history.present, []);
    if (!kept) this.trouble = troubles.refused;
    else if (this.trouble === troubles.refused) this.trouble = undefined;
  }

  private decode(text: string): History<T> | undefined {
    try {
      const { version, present, past } = v.parse(envelope, JSON.parse(text));
      if (version > this.format.version) {
        this.lock(troubles.newer);
        return undefined;
      }
      const read = (stored: unknown) => v.parse(this.format.schema, this.upgrade(stored, version));
      return begin(read(present), past.map(read));
    } catch {
      this.store().setItem(`${this.key}.unreadable`, text);
      this.trouble = troubles.unreadable;
      return undefined;
    }
  }

  private upgrade(stored: unknown, version: number): unknown {
    const { migrate } = this.format;
    return migrate && version < this.format.version ? migrate(stored, version) : stored;
  }

  private write(present: T, past: T[]): boolean {
    try {
      this.store().setItem(
        this.key,
        JSON.stringify({ version: this.format.version, present, past }),
      );
      return true;
    } catch {
      return false;
    }
  }

  /** What is stored could not be read or copied, so it must not be written over. */
  private lock(trouble: string): void {
    this.locked = true;
    this.trouble = trouble;
  }
}

function recent<T>(past: T[]): T[] {
  const kept: T[] = [];
  let room = keptPast.characters;
  for (const step of past.slice(-keptPast.steps).reverse()) {
    if (room <= 0) break;
    room -= JSON.stringify(step).length;
    kept.unshift(step);
  }
  return kept;
}
