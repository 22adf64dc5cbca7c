// Where the labels of the map's marks go.
import { type Point, rotated } from "./geometry";

/** On the screen, about its middle. */
export interface Box extends Point {
  width: number;
  height: number;
}

export function overlap(one: Box, other: Box): boolean {
  return (
    2 * Math.abs(one.x - other.x) < one.width + other.width &&
    2 * Math.abs(one.y - other.y) < one.height + other.height
  );
}

const bearings = [0, 180, 90, 270, 45, 315, 135, 225];

/**
 * The nearest spot beside a hex where a pin hides nothing that is `taken`, or else hides the least.
 * `pin` comes in on the hex itself.
 */
export function spotFor(pin: Box, taken: Box[], hexRadius: number): Box {
  const spots = [0, 18, 40].flatMap((further) =>
    bearings.map((degrees) => {
      const way = rotated({ x: 0, y: -1 }, degrees);
      const out = hexRadius + further + 2;
      return {
        ...pin,
        x: pin.x + way.x * (out + pin.width / 2),
        y: pin.y + way.y * (out + pin.height / 2),
      };
    }),
  );
  const area = { ...pin, width: 4 * pin.width + 200, height: 300 };
  const nearby = taken.filter((box) =>
    overlap({ ...area, width: area.width + 2 * hexRadius }, box),
  );
  const hidden = spots.map((spot) => nearby.filter((box) => overlap(spot, box)).length);
  return spots[hidden.indexOf(Math.min(...hidden))] ?? pin;
}
