// The open item of a game's library: undoable, and stored after every change. One queue orders all
// that makes a step: plain changes, edits that need the engine, searches, Undo and Redo.
import { faultOf } from "../engine/errors";
import type { Fault } from "../engine/protocol";
import { decode, encode, type WorkFormat } from "./format";
import { advance, amend, type History, redo, undo } from "./history";
import { deleteItem, freshKey, type Item, listItems, saveItem } from "./shelf";
import type { Signal } from "./signal";

/** What the frame needs of any game's work. */
export interface WorkStatus {
  readonly name: string;
  /** Rises with each step, undo and redo. A message about an earlier revision has lapsed. */
  readonly revision: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Edits are waiting their turn, or a search is making the next step. */
  readonly busy: boolean;
  /** Why the last edit was refused. */
  readonly fault?: Fault;
  readonly notice?: string;
  /** The browser refused the last save. */
  readonly unsaved: boolean;
  undo(): void;
  redo(): void;
  tell(notice: string | undefined): void;
}

/** As a function, they build on what the edits before them leave. It may be called many times. */
export type Changes<T> = Partial<T> | ((value: T) => Partial<T>);

/** Makes a step that can be undone. A run of steps with one `group`, as in typing, is one step. */
export type Step<T> = (changes: Partial<T>, group?: unknown) => void;

const resolved = <T>(changes: Changes<T>, value: T): Partial<T> =>
  typeof changes === "function" ? changes(value) : changes;

interface Turn<T> {
  edit(): unknown;
  /** What the controls show while it waits. */
  changes?: Changes<T>;
  startsSearch?: boolean;
  done(): void;
}

interface Search<T> {
  changes: Partial<T>;
  stop(): void;
}

export class Work<T> implements WorkStatus {
  /** Always the newest, also after an `await`. */
  value: T;
  revision = 0;
  fault?: Fault;
  notice?: string;
  unsaved = false;
  private search?: Search<T>;
  /** The first is under way. */
  private readonly queue: Turn<T>[] = [];
  private group?: unknown;
  private isDeleted = false;

  /** Throws if the item cannot be read. */
  constructor(
    private readonly format: WorkFormat<T>,
    public item: Item,
    private isOnShelf: boolean,
    private readonly changed: Signal,
  ) {
    this.value = decode(format, item.history.present);
  }

  get name(): string {
    return this.item.name;
  }
  /** What the controls show: `value`, with the changes that wait, or that a search works to. */
  get wanted(): T {
    let wanted = this.sought;
    for (const { changes = {} } of this.queue.slice(1)) {
      wanted = { ...wanted, ...resolved(changes, wanted) };
    }
    return wanted;
  }
  get canUndo(): boolean {
    const searching = this.search !== undefined && !this.format.isEmpty(this.value);
    return searching || this.item.history.past.length > 0;
  }
  get canRedo(): boolean {
    return this.item.history.future.length > 0;
  }
  get searching(): boolean {
    return this.search !== undefined || this.queue.slice(1).some((turn) => turn.startsSearch);
  }
  get busy(): boolean {
    return this.search !== undefined || this.queue.length > 0;
  }
  private get sought(): T {
    return { ...this.value, ...this.search?.changes };
  }

  /** Makes a step, after the edits before it. */
  change(changes: Changes<T>, group?: unknown): void {
    void this.enqueue({ changes, edit: () => this.step(resolved(changes, this.value), group) });
  }

  /** Makes no step, and stops no search: for what follows from the last step, and `outsideUndo`. */
  amend(changes: Partial<T>): void {
    const value = { ...this.value, ...changes };
    this.set(value, amend(this.item.history, encode(this.format, value)));
  }

  /**
   * Runs an edit after those before it, so that keys pressed while the engine works apply in order.
   * It changes the work by `step`, and what it throws becomes `fault`. It must not wait for another
   * turn.
   */
  inTurn(edit: (step: Step<T>) => unknown): Promise<void> {
    return this.enqueue({
      edit: () => {
        this.clearFault();
        return edit(this.step);
      },
    });
  }

  /**
   * Makes one step of `changes` and of what a long search finds for them, or of neither. The search
   * starts in turn, but holds up no edit: any other step, and Undo, calls `stop` and drops the
   * result. A second search takes over the first one's changes. Says whether the step was made.
   */
  async make(
    changes: Changes<T>,
    find: (wanted: T) => Promise<Partial<T> | undefined>,
    stop: () => void,
  ): Promise<boolean> {
    const search: Search<T> = { changes: {}, stop };
    let finding: Promise<Partial<T> | undefined> | undefined;
    const start = () => {
      search.changes = { ...this.search?.changes, ...resolved(changes, this.sought) };
      this.stopSearch();
      this.search = search;
      this.clearFault();
      finding = find(this.sought).catch((error: unknown) => {
        if (this.search === search) this.fault = faultOf(error);
        return undefined;
      });
    };
    await this.enqueue({ changes, startsSearch: true, edit: start });

    const found = await finding;
    let isMade = false;
    const finish = () => {
      if (this.search !== search) return;
      this.search = undefined;
      if (found) this.step({ ...search.changes, ...found });
      isMade = found !== undefined;
    };
    await this.enqueue({ edit: finish });
    return isMade;
  }

  stopSearch(): void {
    this.search?.stop();
    this.search = undefined;
  }

  undo = (): void => void this.inTurn(() => (this.search ? this.stopSearch() : this.travel(undo)));
  redo = (): void => void this.inTurn(() => this.travel(redo));

  /** Keeps a late result from putting a deleted item back. */
  discard(): void {
    this.stopSearch();
    this.isDeleted = true;
  }

  rename(name: string): void {
    this.save({ name });
  }

  /** Shows a notice until the next step, or the next change of tab. */
  tell(notice: string | undefined): void {
    this.notice = notice;
    this.changed.notify();
  }

  save(changes: Partial<Item> = {}): void {
    if (this.isDeleted) return;
    const replaced = this.item.key;
    this.item = { ...this.item, ...changes, key: freshKey(), changed: Date.now() };
    if (!this.format.isEmpty(this.value)) void this.store(replaced);
    this.changed.notify();
  }

  private enqueue(turn: Omit<Turn<T>, "done">): Promise<void> {
    return new Promise((done) => {
      if (this.queue.push({ ...turn, done }) === 1) void this.drain();
      this.changed.notify();
    });
  }

  /** An edit that waits for nothing takes no time, so a control never lags behind its own input. */
  private async drain(): Promise<void> {
    for (let turn = this.queue[0]; turn; turn = this.queue[0]) {
      try {
        const pending = turn.edit();
        if (pending instanceof Promise) await pending;
      } catch (error) {
        this.fault = faultOf(error);
      }
      this.queue.shift();
      turn.done();
      this.changed.notify();
    }
  }

  private readonly step: Step<T> = (changes, group) => {
    const value = { ...this.value, ...changes };
    const text = encode(this.format, value);
    if (text === encode(this.format, this.value)) return;
    const isFirst = this.format.isEmpty(this.value);
    const joins = isFirst || (group !== undefined && group === this.group);
    const interrupts = this.search !== undefined && !isFirst;
    if (!isFirst) this.lapse();
    if (interrupts) this.notice = "Your change stopped the search that was under way.";
    this.stopSearch();
    this.revision++;
    this.group = group;
    this.set(value, (joins ? amend : advance)(this.item.history, text));
  };

  private travel(move: (history: History) => History): void {
    const history = move(this.item.history);
    if (history === this.item.history) return;
    const value = decode(this.format, history.present);
    for (const field of this.format.outsideUndo ?? []) value[field] = this.value[field];
    this.stopSearch();
    this.lapse();
    this.revision++;
    this.group = undefined;
    this.set(value, amend(history, encode(this.format, value)));
  }

  /** The first board is made unasked, and must not hide why a link did not open in its place. */
  private clearFault(): void {
    if (!this.format.isEmpty(this.value)) this.fault = undefined;
  }

  private lapse(): void {
    this.fault = undefined;
    this.notice = undefined;
  }

  private set(value: T, history: History): void {
    this.value = value;
    this.save({ history });
  }

  private async store(replaced: string): Promise<void> {
    const wasUnsaved = this.unsaved;
    try {
      const replacedOurOwn = await saveItem(this.item, replaced);
      this.unsaved = false;
      const hasRival = this.isOnShelf && !replacedOurOwn;
      this.isOnShelf = true;
      if (hasRival && !(await this.keepNewestTwin())) this.branchOff();
    } catch {
      this.unsaved = true;
    }
    if (this.unsaved !== wasUnsaved) this.changed.notify();
  }

  /** Says whether the other tabs' versions were all twins of this one. */
  private async keepNewestTwin(): Promise<boolean> {
    const { format } = this;
    if (!format.areTwins) return false;
    const versions = (await listItems(format.game)).filter(({ id }) => id === this.item.id);
    const others = versions.filter(({ key }) => key !== this.item.key);
    const isTwin = ({ history }: Item) =>
      format.areTwins?.(this.value, decode(format, history.present));
    if (others.length === 0 || !others.every(isTwin)) return false;
    // Every tab sees them in one order, so none deletes the newest.
    await Promise.all(versions.slice(1).map(deleteItem));
    return true;
  }

  private branchOff(): void {
    this.notice = `Another tab changed or deleted “${this.name}”, so your changes here are kept as a copy.`;
    this.save({ id: freshKey(), name: `${this.name} (copy)` });
  }
}
