// Figures of play, as the page words them.
import type { Catalogue, Faction, Terrain } from "../../engine/answers/terra";
import type { KeptFairness } from "../playtests";
import { water } from "../work";

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function signed(value: number): string {
  const size = Math.abs(value).toFixed(1);
  if (Number(size) === 0) return size;
  return (value > 0 ? "+" : "−") + size;
}

/** With ice and volcanoes. */
export const terrainsInPlay = ({ terrains, lasting_terrains }: Catalogue) => [
  ...terrains,
  ...lasting_terrains,
];

/** The two factions of a colour stand together, in the order of the wheel and then of Fire & Ice. */
export function byColour(catalogue: Catalogue): Faction[] {
  const homes = [...terrainsInPlay(catalogue).map(({ letter }) => letter), "*"];
  return homes.flatMap((letter) => catalogue.factions.filter(({ home }) => home === letter));
}

/** The terrain of a faction's home. The two that have none get the river, which is nobody else's. */
export const homeTerrain = (terrains: Terrain[], home?: string) =>
  terrains.find(({ letter }) => letter === (home === "*" ? water : home));

export type StartingScore = Pick<Faction, "title" | "start_vp">;

/** Only of the factions that have one. */
export function startingScores({ factions }: KeptFairness, catalogue: Catalogue): StartingScore[] {
  return byColour(catalogue).flatMap(({ id, title }) => {
    const start_vp = factions[id]?.start_vp;
    return typeof start_vp === "number" ? [{ title, start_vp }] : [];
  });
}

/** As `--start-vp` reads it. */
export const startVpText = (scores: StartingScore[]) =>
  scores.map(({ title, start_vp }) => `${title} ${start_vp}\n`).join("");

export function spreadText({ games, spread, spread_error }: KeptFairness): string {
  if (games === 0) return `about\u00a0${spread.toFixed(1)}`;
  return spread.toFixed(1) + (spread_error ? `\u00a0±${spread_error.toFixed(1)}` : "");
}
