// Undo and redo over texts. A step holds only what differs from its neighbour, so that a thousand
// moves on a large board can be stored after every key press.

/** Keeps `head` characters at the start and `tail` at the end, and puts `middle` between them. */
export type Patch = [head: number, tail: number, middle: string];

export interface History {
  /** The last patch of each list applies to `present`. */
  past: Patch[];
  present: string;
  future: Patch[];
}

const limits = { steps: 1000, characters: 4_000_000 };

function patchBetween(from: string, to: string): Patch {
  const shorter = Math.min(from.length, to.length);
  let head = 0;
  while (head < shorter && from[head] === to[head]) head++;
  let tail = 0;
  while (head + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  // A plain slice would keep the whole of `to` in memory.
  return [head, tail, structuredClone(to.slice(head, to.length - tail))];
}

function patched(text: string, [head, tail, middle]: Patch): string {
  return text.slice(0, head) + middle + text.slice(text.length - tail);
}

/** Drops the oldest steps past the limits, but never the newest. */
function trimmed(steps: Patch[]): Patch[] {
  let room = limits.characters;
  const lastTooOld = steps.findLastIndex(([, , middle], index) => {
    const isFull = room < 0 || steps.length - index > limits.steps;
    room -= middle.length;
    return isFull;
  });
  return steps.slice(lastTooOld + 1);
}

export function begin(present: string): History {
  return { past: [], present, future: [] };
}

export function advance({ past, present }: History, next: string): History {
  return { past: trimmed([...past, patchBetween(next, present)]), present: next, future: [] };
}

/** Replaces the present, and makes no step. */
export function amend({ past, present, future }: History, next: string): History {
  const rebased = (steps: Patch[]) => [
    ...steps.slice(0, -1),
    ...steps.slice(-1).map((step) => patchBetween(next, patched(present, step))),
  ];
  return { past: rebased(past), present: next, future: rebased(future) };
}

export function undo(history: History): History {
  const { past, present, future } = history;
  const step = past.at(-1);
  if (!step) return history;
  const previous = patched(present, step);
  return {
    past: past.slice(0, -1),
    present: previous,
    future: [...future, patchBetween(previous, present)],
  };
}

export function redo(history: History): History {
  const mirrored = ({ past, present, future }: History) => ({
    past: future,
    present,
    future: past,
  });
  return mirrored(undo(mirrored(history)));
}
