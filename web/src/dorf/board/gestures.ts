// Dragging pans. The wheel and a pinch zoom. A twist of two fingers turns the map, and so does a
// drag with the right button or with Shift.
import type { Camera } from "./camera";
import type { Point } from "./geometry";

interface GestureHandlers {
  onMove(): void;
  onTap(point: Point): void;
  /** When a gesture that turned the camera ends. */
  onTurned(): void;
}

/** No pinch is quite straight, so a twist counts only past this many degrees. */
const leastTwist = 12;
const degreesPerPixel = 0.4;

const spotOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
const gap = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

function degreesAbout(pivot: Point, from: Point, to: Point): number {
  const angle = ({ x, y }: Point) => (Math.atan2(y - pivot.y, x - pivot.x) * 180) / Math.PI;
  return ((angle(to) - angle(from) + 540) % 360) - 180;
}

/** Returns the way to stop listening. */
export function listenForGestures(
  canvas: HTMLCanvasElement,
  camera: Camera,
  { onMove, onTap, onTurned }: GestureHandlers,
): () => void {
  const listening = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ) => canvas.addEventListener(type, listener, { signal: listening.signal, passive: false });
  const pointers = new Map<number, Point>();
  let dragging = false;
  let turning = false;
  let twist = 0;

  on("pointerdown", (event) => {
    if (event.button !== 0 && event.button !== 2) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spotOf(event));
    dragging = pointers.size > 1;
    turning = event.button === 2 || event.shiftKey;
    twist = 0;
  });
  on("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = spotOf(event);
    if (!from || (!dragging && gap(from, to) < 6)) return;
    dragging = true;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const degrees = degreesAbout(other, from, to);
      twist += degrees;
      turning ||= Math.abs(twist) > leastTwist;
      camera.zoom(gap(to, other) / Math.max(gap(from, other), 1), other, turning ? degrees : 0);
    } else if (turning) {
      camera.turn += (to.x - from.x) * degreesPerPixel;
    } else {
      camera.pan({ x: to.x - from.x, y: to.y - from.y });
    }
    pointers.set(event.pointerId, to);
    onMove();
  });
  const lift = (event: PointerEvent) => {
    if (!pointers.delete(event.pointerId)) return;
    if (turning) onTurned();
    else if (!dragging && event.type === "pointerup") onTap(camera.toBoard(spotOf(event)));
    turning = false;
  };
  on("pointerup", lift);
  on("pointercancel", lift);
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    // A touchpad's pinch comes as small steps with Ctrl held.
    const rate = event.deltaMode !== 0 ? 0.05 : event.ctrlKey ? 0.01 : 0.002;
    camera.zoom(Math.exp(-event.deltaY * rate), spotOf(event));
    onMove();
  });
  return () => listening.abort();
}
