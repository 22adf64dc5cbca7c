// Where the labels of the map's marks go.

import type { Point } from "./geometry";

export const pinHeight = 20;

export interface Pin extends Point {
  label: string;
  width: number;
}

function covers(pin: Pin, other: Point, width: number, height: number): boolean {
  return (
    2 * Math.abs(pin.x - other.x) < pin.width + width &&
    2 * Math.abs(pin.y - other.y) < pinHeight + height
  );
}

/**
 * Moves each pin beside its hex, if possible to where it hides no other mark. Earlier pins choose
 * first, and one that would lie on another is left out until the map is zoomed in.
 */
export function placePins(wanted: Pin[], marks: Point[], hexRadius: number): Pin[] {
  const placed: Pin[] = [];
  for (const pin of wanted) {
    const up = hexRadius * 0.87 + pinHeight / 2 + 1;
    const aside = hexRadius + pin.width / 2 + 1;
    const spots = [
      { ...pin, y: pin.y - up },
      { ...pin, y: pin.y + up },
      { ...pin, x: pin.x + aside },
      { ...pin, x: pin.x - aside },
    ].filter((spot) => !placed.some((other) => covers(spot, other, other.width, pinHeight)));
    const hidesNoMark = (spot: Pin) => !marks.some((mark) => covers(spot, mark, 10, 10));
    const spot = spots.find(hidesNoMark) ?? spots[0];
    if (spot) placed.push(spot);
  }
  return placed;
}
