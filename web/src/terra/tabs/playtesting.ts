// The play-test of the open map. It lives in the view, so that a visit to another tab does not stop it.
import { useLayoutEffect, useState } from "preact/hooks";
import { type LongWork, useLongWork } from "../../engine/longWork";
import type { Answer } from "../../engine/protocol";
import { useRemembered } from "../../state/preference";
import type { Catalogue, Generated } from "../answers";
import type { Baseline, Playtest, StoredPlaytest } from "../playAnswers";
import { type Design, mapText, sameMap } from "../work";

export const gameCounts: Record<string, number[]> = {
  fast: [200, 1000, 3500, 14_000],
  strong: [20, 100, 500],
};
const usualGames: Record<string, number> = { fast: 3500, strong: 100 };

/** Every map gets the same deals, so a map's play-test comes out the same each time. */
export const playtestSeed = "1";

/** The newest last. They last until the page is closed, so that Undo brings a map's result back. */
const finished = new Map<string, Playtest>();
const mostKept = 100;

const keyOf = (rows: string[], players: number, bot: string) => [bot, players, ...rows].join();

function keep(rows: string[], playtest: Playtest): void {
  const key = keyOf(rows, playtest.players, playtest.bot);
  if ((finished.get(key)?.games ?? 0) > playtest.games) return;
  finished.delete(key);
  finished.set(key, playtest);
  const [oldest] = finished.keys();
  if (oldest !== undefined && finished.size > mostKept) finished.delete(oldest);
}

function shippedPlaytest(rows: string[], players: number, catalogue?: Catalogue) {
  const maps = [...(catalogue?.fair ?? []), ...(catalogue?.published ?? [])];
  const stored = maps.find((map) => sameMap(map.rows, rows))?.playtest;
  return stored?.players === players ? stored : undefined;
}

/** The longest play-test of any map by fast bots that needs no waiting for. */
export function knownPlaytest(rows: string[], players: number, catalogue: Catalogue) {
  const own = finished.get(keyOf(rows, players, "fast"));
  const shipped = shippedPlaytest(rows, players, catalogue);
  return own && own.games >= (shipped?.games ?? 0) ? own : shipped;
}

export interface Playtesting {
  bot: string;
  chooseBot(bot: string): void;
  games: number;
  chooseGames(games: number): void;
  run: LongWork<Answer & Playtest>;
  /** Always of the open map, with these players and this bot. */
  result?: Playtest | StoredPlaytest;
  /** The result came with Hexwright. */
  isShipped: boolean;
  /** The published maps, where they were played under the same conditions. */
  published: Baseline[];
  /** Takes the play-test that a fair map came with, or else starts one once the map is open. */
  adopt(map: Generated): void;
}

export const isWhole = (result?: Playtest | StoredPlaytest): result is Playtest =>
  result !== undefined && "hexes" in result;

export function usePlaytesting({ rows, settings }: Design, catalogue?: Catalogue): Playtesting {
  const { players } = settings;
  const [bot, chooseBot] = useRemembered("terra-bot", "fast");
  const [chosen, choose] = useRemembered(`terra-games-${bot}`, String(usualGames[bot]));
  const games = Number(chosen);
  const map = mapText(rows);
  const run = useLongWork({ op: "terra.playtest", map, players, bot, games, seed: playtestSeed });
  useLayoutEffect(() => run.answer && keep(rows, run.answer), [run.answer]);

  const [adopted, setAdopted] = useState<Generated>();
  useLayoutEffect(() => {
    if (adopted && !adopted.playtest && sameMap(adopted.rows, rows)) void run.start();
  }, [adopted]);

  const fits = (stored: StoredPlaytest | null): stored is StoredPlaytest =>
    bot === "fast" && stored?.players === players;
  const shipped = bot === "fast" ? shippedPlaytest(rows, players, catalogue) : undefined;
  const own = run.answer ?? finished.get(keyOf(rows, players, bot));
  return {
    bot,
    chooseBot,
    games,
    chooseGames: (count) => choose(String(count)),
    run,
    result: own ?? shipped,
    isShipped: !own && !!shipped,
    published: (catalogue?.published ?? []).flatMap(({ name, title, playtest }) =>
      fits(playtest) ? [{ ...playtest, name, title }] : [],
    ),
    adopt(fair) {
      if (fair.playtest) keep(fair.rows, fair.playtest);
      setAdopted(fair);
    },
  };
}
