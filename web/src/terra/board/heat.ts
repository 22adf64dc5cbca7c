// What a play-test found on each hex, as heat.
import type { KeptPlaytest } from "../playtests";

/** A win rate over fewer games is off by 8 points or more. */
const leastStarts = 30;

export interface HeatKind {
  value: string;
  label: string;
  meaning: string;
  /** The play-test's list of the hexes that stand out. */
  list: "fought_over" | "never_built" | "best_starts";
  /** What is said when that list is empty. */
  none: string;
  /** Nothing where the games cannot tell. */
  percent(hex: KeptPlaytest["hexes"][number]): number | undefined;
  words(percent: string): string;
  /** Most hexes are near the top of this figure, and only those at the very top should stand out. */
  isCrowded?: boolean;
}

export const heatKinds: HeatKind[] = [
  {
    value: "fought",
    label: "Fought over",
    meaning: "The percent of games in which one player built on a hex that a rival had in reach.",
    list: "fought_over",
    none: "No hex was fought over.",
    percent: (hex) => hex.contested_percent,
    words: (percent) => `fought over in ${percent} of games`,
  },
  {
    value: "unused",
    label: "Never built on",
    meaning: "The percent of games that ended with no building on the hex.",
    list: "never_built",
    none: "Every hex was built on in at least 1 game of 100.",
    percent: (hex) => 100 - hex.built_percent,
    words: (percent) => `left empty in ${percent} of games`,
    isCrowded: true,
  },
  {
    value: "starts",
    label: "First dwellings that win",
    meaning: `The percent of games won from a first dwelling on the hex, if ${leastStarts} or more began there.`,
    list: "best_starts",
    none: "No hex has been chosen often enough to tell.",
    percent: ({ first_dwelling: { games, win_percent } }) =>
      games < leastStarts ? undefined : (win_percent ?? undefined),
    words: (percent) => `a first dwelling here won ${percent} of its games`,
  },
];

export interface HexHeat {
  hex: number;
  name: string;
  percent?: number;
  /** From 0 for the coldest hex to 1 for the hottest. */
  heat: number;
  text: string;
}

export function heatOf({ hexes }: KeptPlaytest, kind: HeatKind): HexHeat[] {
  const known = hexes.flatMap((hex) => kind.percent(hex) ?? []);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  return hexes.map((found) => {
    const { hex, name } = found;
    const percent = kind.percent(found);
    if (percent === undefined) return { hex, name, heat: 0, text: "too seldom chosen to tell" };
    const share = (percent - least) / (most - least || 1);
    const heat = kind.isCrowded ? share ** 4 : share;
    return { hex, name, percent, heat, text: kind.words(`${percent.toFixed(0)}%`) };
  });
}
