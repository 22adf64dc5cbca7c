// Where flat-topped hexes lie, in units of a hex's radius, with y downwards.
import type { Position } from "../steps";

export interface Point {
  x: number;
  y: number;
}

const sqrt3 = Math.sqrt(3);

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
  return { x: 0.57 * Math.cos(angle), y: 0.57 * Math.sin(angle) };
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

/** Left and right zigzag, so as to keep to a level line. */
export function positionTowards([a, b]: Position, key: string): Position | undefined {
  const odd = b & 1;
  const targets: Record<string, Position> = {
    ArrowUp: [a + 1, b],
    ArrowDown: [a - 1, b],
    ArrowRight: [a - odd, b + 1],
    ArrowLeft: [a + 1 - odd, b - 1],
  };
  return targets[key];
}

/** Counted from the origin, where the player has set one. */
export function positionName([a, b]: Position, origin: Position | null): string {
  return `${a - (origin?.[0] ?? 0)}, ${b - (origin?.[1] ?? 0)}`;
}
