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

interface Press extends Drag {
  moved: boolean;
  start: PointerEvent;
}

const restMs = 250;
/** In pixels. Less is a tap that slipped. */
const leastTravel = 8;

/** A finger that flicks up or down means to scroll. To stroke that way, it first rests a moment. */
function isFlick(start: PointerEvent, now: PointerEvent): boolean {
  const upright = Math.abs(now.clientY - start.clientY) > Math.abs(now.clientX - start.clientX);
  return start.pointerType === "touch" && upright && now.timeStamp - start.timeStamp < restMs;
}

/** On a board that `scrolls`, a finger only taps. */
export function useHexPointer(handlers: PointerHandlers, scrolls: boolean) {
  const { onPick, onDrop, onStroke, onHover } = handlers;
  const press = useRef<Press>(undefined);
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
      const drags = event.isPrimary && !(scrolls && event.pointerType === "touch");
      if (drags && event.button === 0 && from !== undefined) {
        press.current = { from, over: from, moved: false, start: event };
      } else {
        release();
      }
    },
    onPointerMove(event: PointerEvent) {
      const over = hexUnder(event);
      onHover?.(over);
      const pressed = press.current;
      if (!pressed) return;
      const { start } = pressed;
      const travel = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      if (travel < leastTravel && !pressed.moved) return;
      if (onStroke && !pressed.moved && isFlick(start, event)) {
        justDragged.current = true;
        return release();
      }
      if (over === pressed.over) return;
      if (!pressed.moved) onStroke?.(pressed.from, true);
      if (over !== undefined) onStroke?.(over, false);
      press.current = { ...pressed, over, moved: true };
      if (onDrop) setDrag(press.current);
    },
    onPointerUp() {
      const { from, over, moved = false } = press.current ?? {};
      justDragged.current ||= moved;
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
