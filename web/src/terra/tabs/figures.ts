// Figures of play, as the page words them.
import type { Catalogue, Faction } from "../answers";
import type { Shifts } from "../playAnswers";

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function signed(value: number): string {
  const size = Math.abs(value).toFixed(1);
  if (Number(size) === 0) return size;
  return (value > 0 ? "+" : "−") + size;
}

/** The two factions of a colour stand together, in the order of the terrain wheel. */
export function byColour({ terrains, factions }: Catalogue): Faction[] {
  return terrains.flatMap(({ letter }) => factions.filter(({ home }) => home === letter));
}

/** As `--start-vp` reads it. */
export function startVpText(factions: Faction[], shifts: Shifts): string {
  return factions.map(({ id, title }) => `${title} ${shifts[id]?.start_vp}\n`).join("");
}

export interface Shifted {
  spread?: number;
  factions?: Shifts;
}

/** The engine's spread is among all factions. A map with no shifts is the original. */
export function spreadAmong(group: string[], map: Shifted, { factions }: Catalogue): number {
  if (group.length < 2 && map.spread !== undefined) return map.spread;
  const handicaps = factions
    .filter(({ id }) => group.length < 2 || group.includes(id))
    .map(({ id, start_vp }) => start_vp - (map.factions?.[id]?.shift ?? 0));
  const mean = (values: number[]) => values.reduce((sum, each) => sum + each) / values.length;
  const middle = mean(handicaps);
  return Math.sqrt(mean(handicaps.map((each) => (each - middle) ** 2)));
}

export interface Fairness {
  spread: number;
  onOriginal: number;
  isEstimate: boolean;
}

export function fairnessOf(
  group: string[],
  catalogue: Catalogue,
  played?: Shifted,
  estimated?: Shifted,
): Fairness | undefined {
  const map = played ?? estimated;
  if (!map) return undefined;
  // As they are shown, so that the original is not fairer than itself.
  const rounded = (each: Shifted) => Number(spreadAmong(group, each, catalogue).toFixed(1));
  return { spread: rounded(map), onOriginal: rounded({}), isEstimate: !played };
}
