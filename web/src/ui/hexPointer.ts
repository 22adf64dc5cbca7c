// Turns a mouse, pen or finger over a board's hexes into taps, drags and strokes.
import { useRef, useState } from "preact/hooks";

export interface PointerHandlers {
  /** A click, a tap, Enter or Space. */
  onPick?(id: number): void;
  /** One hex was dragged onto another. */
  onDrop?(from: number, to: number): void;
  /** Each hex of a stroke across several; `first` starts it. Give this or `onDrop`, not both. */
  onStroke?(id: number, first: boolean): void;
  onHover?(id: number | undefined): void;
}

interface Drag {
  from: number;
  over?: number;
}

/** A finger's events all go to the hex that it first touched, so look under it instead. */
function hexUnder(event: MouseEvent): number | undefined {
  const id = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-hex");
  return id ? Number(id) : undefined;
}

export function useHexPointer({ onPick, onDrop, onStroke, onHover }: PointerHandlers) {
  const press = useRef<Drag & { moved: boolean }>(undefined);
  const justDragged = useRef(false);
  const [drag, setDrag] = useState<Drag>();
  const release = () => {
    press.current = undefined;
    setDrag(undefined);
  };

  const listeners = {
    onPointerDown(event: PointerEvent) {
      const from = hexUnder(event);
      justDragged.current = false;
      if (event.button === 0 && from !== undefined)
        press.current = { from, over: from, moved: false };
    },
    onPointerMove(event: PointerEvent) {
      const over = hexUnder(event);
      onHover?.(over);
      const pressed = press.current;
      if (!pressed || over === pressed.over) return;
      if (!pressed.moved) onStroke?.(pressed.from, true);
      if (over !== undefined) onStroke?.(over, false);
      press.current = { from: pressed.from, over, moved: true };
      if (onDrop) setDrag(press.current);
    },
    onPointerUp() {
      const { from, over, moved = false } = press.current ?? {};
      justDragged.current = moved;
      if (from !== undefined && over !== undefined && from !== over) onDrop?.(from, over);
      release();
    },
    onPointerCancel: release,
    onPointerLeave() {
      onHover?.(undefined);
      release();
    },
    // A click, and not the pointer's release, because that is what a screen reader sends.
    onClick({ target }: MouseEvent) {
      const id = (target as Element).getAttribute("data-hex");
      if (id && !justDragged.current) onPick?.(Number(id));
      justDragged.current = false;
    },
  };
  return { drag, listeners };
}
