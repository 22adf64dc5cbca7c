// The part of the board that a canvas shows, and which way up.
import type { Pen } from "./art";
import { type Point, rotated } from "./geometry";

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
  /** The canvas's pixels to a CSS pixel. */
  density = 1;
  /** Until the user moves it, it keeps the whole board in view. */
  showsAll = true;
  private furthest = 1;
  private degrees = 0;
  /** Where the board's x axis points. */
  private axis: Point = { x: 1, y: 0 };

  /** How far the board is turned clockwise, from 0 up to 360 degrees. */
  get turn(): number {
    return this.degrees;
  }

  set turn(degrees: number) {
    this.degrees = ((degrees % 360) + 360) % 360;
    this.axis = rotated({ x: 1, y: 0 }, degrees);
  }

  toScreen(point: Point): Point {
    const x = (point.x - this.x) * this.scale;
    const y = (point.y - this.y) * this.scale;
    return {
      x: x * this.axis.x - y * this.axis.y + this.width / 2,
      y: x * this.axis.y + y * this.axis.x + this.height / 2,
    };
  }

  toBoard({ x, y }: Point): Point {
    const way = rotated({ x: x - this.width / 2, y: y - this.height / 2 }, -this.turn);
    return { x: way.x / this.scale + this.x, y: way.y / this.scale + this.y };
  }

  /** Makes a pen that draws in CSS pixels draw in the units of a board that is already `turned`. */
  aim(pen: Pen, turned = 0): void {
    const { x: cos, y: sin } = rotated({ x: this.scale, y: 0 }, this.turn - turned);
    const { x, y } = this.toScreen({ x: 0, y: 0 });
    pen.transform(cos, sin, -sin, cos, x, y);
  }

  /** With `margin` hex radii more on each side. */
  sees(point: Point, margin: number): boolean {
    const { x, y } = this.toScreen(point);
    const more = margin * this.scale;
    return x >= -more && x <= this.width + more && y >= -more && y <= this.height + more;
  }

  /** Takes a canvas's size, clears it, and gives a pen that draws in CSS pixels. */
  startFrame(canvas: HTMLCanvasElement, density = devicePixelRatio): Pen {
    Object.assign(this, { width: canvas.clientWidth, height: canvas.clientHeight, density });
    const [width, height] = [Math.round(this.width * density), Math.round(this.height * density)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const pen = canvas.getContext("2d") as Pen;
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.clearRect(0, 0, this.width, this.height);
    return Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  }

  /** Takes a new board, by the points on its rim, or a new size or turn. `spare` is in pixels. */
  frame(rim: Point[], spare = 40): void {
    const points = rim.map((point) => rotated(point, this.turn));
    const extent = (axis: "x" | "y", pixels: number) => {
      const all = points.map((point) => point[axis]);
      const [least, most] = [Math.min(...all), Math.max(...all)];
      return {
        middle: (least + most) / 2,
        scale: Math.max(pixels - spare, 1) / (most - least + 6),
      };
    };
    const [across, down] = [extent("x", this.width), extent("y", this.height)];
    const whole = Math.min(across.scale, down.scale, 48);
    this.furthest = whole / 2;
    if (!this.showsAll) return;
    Object.assign(this, rotated({ x: across.middle, y: down.middle }, -this.turn), {
      scale: whole,
    });
  }

  pan(by: Point): void {
    Object.assign(this, this.toBoard({ x: this.width / 2 - by.x, y: this.height / 2 - by.y }));
    this.showsAll = false;
  }

  /** Zooms, and turns by `degrees`, while the board stays still under `pivot`. */
  zoom(
    factor: number,
    pivot: Point = { x: this.width / 2, y: this.height / 2 },
    degrees = 0,
  ): void {
    const held = this.toBoard(pivot);
    this.scale = Math.min(Math.max(this.scale * factor, this.furthest), closest);
    this.turn += degrees;
    const moved = this.toScreen(held);
    this.pan({ x: pivot.x - moved.x, y: pivot.y - moved.y });
  }

  /** Moves only if the point is out of view. */
  reveal(point: Point): void {
    if (!this.showsAll && !this.sees(point, -1.5)) Object.assign(this, point);
  }

  closeIn(point: Point): void {
    // A phone's map must still hold a landmark that is a few tiles off.
    const scale = Math.min(readable, Math.max(Math.min(this.width, this.height) / 16, 18));
    Object.assign(this, point, { scale: Math.max(this.scale, scale), showsAll: false });
  }
}
