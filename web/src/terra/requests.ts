// The requests that a user's work stands for.
import type { Source } from "../engine/protocol";
import { type Design, lockedHexes, mapHexes, mapText, type Settings } from "./work";

/** The fields that say what a map is judged by. */
export function judging({ style, f4, reading, limits }: Settings) {
  return { style, f4, reading, limits: limits || undefined };
}

export function limitsRequest({ style, size, skewed, tiles }: Settings, limits: Source = "") {
  return { op: "terra.limits" as const, style, size, skewed, tiles, limits: limits || undefined };
}

/** The map with only its locked hexes, if it has any. */
function partialMap(design: Design): string {
  const locked = lockedHexes(design);
  const open = design.waterLocked ? "*" : "?";
  const rows = mapHexes(design.rows, (letter, hex) => (locked.includes(hex) ? letter : open));
  return locked.length > 0 ? mapText(rows) : design.partial;
}

export function generateRequest(design: Design, seed: string) {
  const { method, f4, reading, size, skewed, tiles } = design.settings;
  const from = partialMap(design);
  return {
    op: "terra.generate" as const,
    seed,
    tiles: tiles.trim() || undefined,
    ...(from ? { from } : { size, skewed }),
    ...(method === "design"
      ? judging(design.settings)
      : { goal: "paper", algorithm: method, f4, reading }),
  };
}

export function improveRequest(design: Design, names: string[], swaps: number) {
  return {
    op: "terra.improve" as const,
    map: mapText(design.rows),
    swaps,
    lock: lockedHexes(design).flatMap((hex) => names[hex] ?? []),
    ...judging(design.settings),
  };
}
