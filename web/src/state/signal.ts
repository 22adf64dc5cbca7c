import { useLayoutEffect, useState } from "preact/hooks";

/** Something outside the components that they draw. */
export class Signal {
  private readonly listeners = new Set<() => void>();
  count = 0;

  notify(): void {
    this.count++;
    for (const listener of this.listeners) listener();
  }

  /** Returns the way to stop listening. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

/** Draws the component again at each notice. */
export function useSignal(signal: Signal): void {
  const [, redraw] = useState({});
  const drawn = signal.count;
  useLayoutEffect(() => {
    if (signal.count !== drawn) redraw({});
    return signal.subscribe(() => redraw({}));
  }, [signal]);
}
