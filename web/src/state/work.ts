import { useLayoutEffect, useState } from "preact/hooks";
import { advance, begin, type History, redo, undo } from "./history";
import { Shelf, type WorkFormat } from "./shelf";

export type { WorkFormat };

export interface WorkStatus {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Something that the user must know about how the work is kept. */
  readonly notice?: string;
  undo(): void;
  redo(): void;
}

/** A game's work: undoable, stored after every change, and the same in every tab. */
export class Work<T> implements WorkStatus {
  private readonly shelf: Shelf<T>;
  private readonly listeners = new Set<() => void>();
  private history: History<T>;
  private fromOtherTab = false;

  constructor(format: WorkFormat<T>) {
    this.shelf = new Shelf(format, () => localStorage);
    this.history = this.shelf.load() ?? begin(format.initial);
    addEventListener("storage", (event) => {
      if (event.key === this.shelf.key) this.followOtherTab();
    });
  }

  /** Always the newest, also after an `await`. */
  get value(): T {
    return this.history.present;
  }
  get canUndo(): boolean {
    return this.history.past.length > 0;
  }
  get canRedo(): boolean {
    return this.history.future.length > 0;
  }
  get notice(): string | undefined {
    const followed = "This was changed in another tab. Undo brings back what you had here.";
    return this.shelf.trouble ?? (this.fromOtherTab ? followed : undefined);
  }

  /** Makes a step that can be undone. */
  change(changes: Partial<T>): void {
    const next = { ...this.value, ...changes };
    if (JSON.stringify(next) !== JSON.stringify(this.value)) this.set(advance(this.history, next));
  }

  /** Adds to the last step: for settings, the first map, and the rest of a brush stroke. */
  amend(changes: Partial<T>): void {
    this.set({ ...this.history, present: { ...this.value, ...changes } });
  }

  undo = (): void => this.set(undo(this.history));
  redo = (): void => this.set(redo(this.history));

  /** Returns the way to stop listening. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private set(history: History<T>): void {
    this.shelf.save(history);
    this.show(history, false);
  }

  /** Taking the other tab's work as a step means that neither tab writes over work unseen. */
  private followOtherTab(): void {
    const theirs = this.shelf.load();
    if (!theirs) {
      this.show(this.history, false);
    } else if (JSON.stringify(theirs.present) !== JSON.stringify(this.value)) {
      const history = this.fromOtherTab
        ? { ...this.history, present: theirs.present }
        : advance(this.history, theirs.present);
      this.show(history, true);
    }
  }

  private show(history: History<T>, fromOtherTab: boolean): void {
    this.history = history;
    this.fromOtherTab = fromOtherTab;
    for (const listener of this.listeners) listener();
  }
}

/** Work outlives its game's view, so that a visit to another game loses no undo step. */
const openWork = new Map<string, unknown>();

export function useWork<T>(format: WorkFormat<T>): Work<T> {
  if (!openWork.has(format.game)) openWork.set(format.game, new Work(format));
  const work = openWork.get(format.game) as Work<T>;
  const [, redraw] = useState({});
  useLayoutEffect(() => work.subscribe(() => redraw({})), [work]);
  return work;
}
