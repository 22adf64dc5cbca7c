// The part of the board that the map shows, and the gestures that move it.
import type { Point } from "./geometry";

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const closest = 70;
const readable = 30;

export class Camera {
  /** The point of the board at the middle of the view. */
  x = 0;
  y = 0;
  /** A hex's radius in CSS pixels. */
  scale = readable;
  width = 0;
  height = 0;
  /** Until the user moves it, it keeps the whole board in view. */
  showsAll = true;
  private furthest = 1;

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.x) * this.scale + this.width / 2,
      y: (y - this.y) * this.scale + this.height / 2,
    };
  }

  toBoard({ x, y }: Point): Point {
    return {
      x: (x - this.width / 2) / this.scale + this.x,
      y: (y - this.height / 2) / this.scale + this.y,
    };
  }

  /** With `margin` hex radii more on each side. */
  view(margin: number): Bounds {
    const across = this.width / 2 / this.scale + margin;
    const down = this.height / 2 / this.scale + margin;
    return {
      left: this.x - across,
      top: this.y - down,
      right: this.x + across,
      bottom: this.y + down,
    };
  }

  /** Takes a new size of board or of view. */
  frame({ left, top, right, bottom }: Bounds): void {
    const roomForPins = 40;
    const fit = (pixels: number, span: number) => Math.max(pixels - roomForPins, 1) / (span + 4);
    const whole = Math.min(fit(this.width, right - left), fit(this.height, bottom - top), 48);
    this.furthest = whole / 2;
    if (!this.showsAll) return;
    this.x = (left + right) / 2;
    this.y = (top + bottom) / 2;
    this.scale = whole;
  }

  pan(by: Point): void {
    this.x -= by.x / this.scale;
    this.y -= by.y / this.scale;
    this.showsAll = false;
  }

  /** Keeps the board still under `pivot`. */
  zoom(factor: number, pivot: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const held = this.toBoard(pivot);
    this.scale = Math.min(Math.max(this.scale * factor, this.furthest), closest);
    const moved = this.toScreen(held);
    this.pan({ x: pivot.x - moved.x, y: pivot.y - moved.y });
  }

  /** Moves only if the point is out of view. */
  reveal(point: Point): void {
    if (!this.showsAll && !contains(this.view(-1.5), point)) Object.assign(this, point);
  }

  closeIn(point: Point): void {
    Object.assign(this, point, { scale: Math.max(this.scale, readable), showsAll: false });
  }
}

export function contains({ left, top, right, bottom }: Bounds, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

interface GestureHandlers {
  onMove(): void;
  onTap(point: Point): void;
}

/** Dragging pans; the wheel and a pinch zoom. Returns the way to stop listening. */
export function listenForGestures(
  canvas: HTMLCanvasElement,
  camera: Camera,
  { onMove, onTap }: GestureHandlers,
): () => void {
  const listening = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ) => canvas.addEventListener(type, listener, { signal: listening.signal, passive: false });
  const spot = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
  const gap = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
  const pointers = new Map<number, Point>();
  let dragging = false;

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spot(event));
    dragging = pointers.size > 1;
  });
  on("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = spot(event);
    if (!from || (!dragging && gap(from, to) < 6)) return;
    dragging = true;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) camera.zoom(gap(to, other) / Math.max(gap(from, other), 1), other);
    else camera.pan({ x: to.x - from.x, y: to.y - from.y });
    pointers.set(event.pointerId, to);
    onMove();
  });
  on("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && !dragging) onTap(camera.toBoard(spot(event)));
  });
  on("pointercancel", (event) => pointers.delete(event.pointerId));
  on("wheel", (event) => {
    event.preventDefault();
    // A touchpad's pinch comes as small steps with Ctrl held.
    const rate = event.deltaMode !== 0 ? 0.05 : event.ctrlKey ? 0.01 : 0.002;
    camera.zoom(Math.exp(-event.deltaY * rate), spot(event));
    onMove();
  });
  return () => listening.abort();
}
