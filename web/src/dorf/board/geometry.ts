// Where flat-topped hexes lie, in units of a hex's radius, with y downwards.
import type { Position } from "../steps";

export interface Point {
  x: number;
  y: number;
}

const sqrt3 = Math.sqrt(3);

/** How far a plan that keeps near a spot may go from it, in tiles. */
export const nearDistance = 8;

/** Clockwise about the origin. */
export function rotated({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function centreOf([a, b]: Position): Point {
  return { x: 1.5 * b, y: -sqrt3 * (a + b / 2) };
}

/** Edge i runs from corner i to corner i + 1, so the first corner is listed again at the end. */
export const corners: Point[] = [0, 1, 2, 3, 4, 5, 0].map((corner) => {
  const angle = ((corner - 2) * Math.PI) / 3;
  return { x: Math.cos(angle), y: Math.sin(angle) };
});

/** Where each edge's letter goes. */
export const letterSpots: Point[] = [0, 1, 2, 3, 4, 5].map((edge) => {
  const angle = ((edge - 1.5) * Math.PI) / 3;
  return { x: 0.6 * Math.cos(angle), y: 0.6 * Math.sin(angle) };
});

export function positionAt(point: Point): Position {
  const near = (b: number): Position => [Math.round(-point.y / sqrt3 - b / 2) || 0, b || 0];
  const gap = (position: Position) => {
    const { x, y } = centreOf(position);
    return Math.hypot(x - point.x, y - point.y);
  };
  const left = near(Math.floor(point.x / 1.5));
  const right = near(left[1] + 1);
  return gap(left) <= gap(right) ? left : right;
}

export function samePosition(one: Position, other: Position): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

const arrowDegrees: Record<string, number> = {
  ArrowUp: 0,
  ArrowRight: 90,
  ArrowDown: 180,
  ArrowLeft: 270,
};

/** The neighbour that way on a turned map. Between two it zigzags, so as to keep to a straight line. */
export function positionTowards(from: Position, key: string, turn: number): Position | undefined {
  const degrees = arrowDegrees[key];
  if (degrees === undefined) return undefined;
  const { x, y } = centreOf(from);
  const way = rotated({ x: 0, y: -sqrt3 }, degrees - turn);
  const rows = Math.round((x * way.x + y * way.y) / (1.5 * sqrt3));
  const lean = (rows & 1 ? 1 : -1) * (way.x < 0 ? -1 : 1);
  const step = rotated(way, lean);
  return positionAt({ x: x + step.x, y: y + step.y });
}

/** Counted from the origin, where the player has set one. */
export function positionName([a, b]: Position, origin: Position | null): string {
  return `${a - (origin?.[0] ?? 0)}, ${b - (origin?.[1] ?? 0)}`;
}
