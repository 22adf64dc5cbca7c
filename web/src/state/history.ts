// Undo and redo over immutable values.

export interface History<T> {
  past: T[];
  present: T;
  future: T[];
}

const depth = 200;

export function begin<T>(present: T, past: T[] = []): History<T> {
  return { past, present, future: [] };
}

export function advance<T>(history: History<T>, next: T): History<T> {
  return begin(next, [...history.past.slice(1 - depth), history.present]);
}

export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  const previous = past.at(-1);
  if (previous === undefined) return history;
  return { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

export function redo<T>(history: History<T>): History<T> {
  const [next, ...future] = history.future;
  if (next === undefined) return history;
  return { past: [...history.past, history.present], present: next, future };
}
