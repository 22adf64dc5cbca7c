import type { Hex } from "../engine/protocol";

export function centreOf({ corners }: Hex): { x: number; y: number } {
  const mean = (axis: 0 | 1) => corners.reduce((sum, at) => sum + at[axis], 0) / corners.length;
  return { x: mean(0), y: mean(1) };
}

export function radiusOf(hex: Hex): number {
  const { x, y } = centreOf(hex);
  const [cornerX, cornerY] = hex.corners[0] ?? [x, y];
  return Math.hypot(cornerX - x, cornerY - y);
}

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The hex that an arrow key leads to: the nearest one that way, across holes if need be. */
export function hexTowards(hexes: Hex[], from: Hex, key: string): Hex | undefined {
  const arrow = arrows[key];
  if (!arrow) return undefined;
  const origin = centreOf(from);
  let best: { hex: Hex; distance: number } | undefined;
  for (const hex of hexes) {
    const { x, y } = centreOf(hex);
    const ahead = (x - origin.x) * arrow[0] + (y - origin.y) * arrow[1];
    const aside = (y - origin.y) * arrow[0] - (x - origin.x) * arrow[1];
    // Of two hexes equally far aside take the clockwise one, so that the opposite key leads back.
    const distance = ahead + Math.abs(aside) - aside * 0.05;
    if (ahead > 1 && (!best || distance < best.distance)) best = { hex, distance };
  }
  return best?.hex;
}
