// The whole board in small, with arrows for the way from move to move.
import type { Position } from "../steps";
import { black, type Pen } from "./art";
import { Camera } from "./camera";
import { centreOf, type Point } from "./geometry";
import type { Landscape } from "./landscape";

function paintArrow(pen: Pen, from: Point, to: Point): void {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const back = (by: number, swing = 0): [number, number] => [
    to.x - by * Math.cos(angle + swing),
    to.y - by * Math.sin(angle + swing),
  ];
  if (Math.hypot(to.x - from.x, to.y - from.y) < 14) return;
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(...back(7));
  pen.moveTo(...back(14, 0.32));
  pen.lineTo(...back(7));
  pen.lineTo(...back(14, -0.32));
  for (const [strokeStyle, lineWidth] of [["#ffffff", 4.5] as const, [black, 2] as const]) {
    Object.assign(pen, { strokeStyle, lineWidth, lineCap: "round" }).stroke();
  }
}

function paintStop(pen: Pen, { x, y }: Point, label: string): void {
  pen.beginPath();
  pen.arc(x, y, label ? 7 : 3, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: black, strokeStyle: "#ffffff", lineWidth: 1.5 });
  pen.fill();
  pen.stroke();
  pen.fillStyle = "#ffffff";
  pen.font = "700 10px system-ui, sans-serif";
  pen.fillText(label, x, y + 0.5);
}

function outlineView(pen: Pen, camera: Camera, map: Camera): void {
  const { x, y } = camera.toScreen(map.toBoard({ x: 0, y: 0 }));
  const shrink = camera.scale / map.scale;
  Object.assign(pen, { strokeStyle: getComputedStyle(pen.canvas).color, lineWidth: 1 });
  pen.strokeRect(x, y, map.width * shrink, map.height * shrink);
}

export interface Stop {
  pos: Position;
  label: string;
}

interface InsetView {
  /** The last move first. */
  route: Stop[];
  turn: number;
  /** The camera of the large map, whose view is outlined. */
  map?: Camera;
  /** The time to spend on parts of the landscape that are not ready. */
  milliseconds: number;
}

/** Gives whether the landscape was whole. */
export function paintInset(canvas: HTMLCanvasElement, landscape: Landscape, view: InsetView) {
  const camera = Object.assign(new Camera(), { turn: view.turn });
  const pen = camera.startFrame(canvas);
  camera.frame(landscape.rim, 12);
  const isWhole = landscape.prepare(camera, view.milliseconds);
  landscape.paint(pen, camera);
  if (view.map) outlineView(pen, camera, view.map);
  const stops = view.route.map(({ pos, label }) => ({ label, ...camera.toScreen(centreOf(pos)) }));
  for (const [i, stop] of stops.entries()) paintArrow(pen, stops[i - 1] ?? stop, stop);
  for (const stop of stops.reverse()) paintStop(pen, stop, stop.label);
  return isWhole;
}
