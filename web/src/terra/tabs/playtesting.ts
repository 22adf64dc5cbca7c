// Playing games on a map. Every report is stored, so a stop, a reload or another map loses nothing.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Catalogue, Estimate, StoredPlaytest } from "../../engine/answers/terra";
import { ask } from "../../engine/client";
import type { JobStatus } from "../../engine/hooks";
import { useLongWork } from "../../engine/longWork";
import { useRemembered } from "../../state/preference";
import {
  type KeptPlaytest,
  keyOf,
  longest,
  playtestsOf,
  type Trial,
  withPlaytest,
} from "../playtests";
import { playtestRequest, tableOf } from "../requests";
import { sameMap, type TerraWork } from "../work";

export const gameCounts: Record<string, number[]> = {
  fast: [200, 1000, 3500, 14_000],
  strong: [20, 100, 500],
};
const usualGames: Record<string, number> = { fast: 3500, strong: 100 };

/** The user's own, the newest first, and then any that ships with the map. */
export function wholePlaytests(kept: KeptPlaytest[], trial: Trial, catalogue?: Catalogue) {
  const shipped = (catalogue?.fair ?? []).flatMap(({ playtest }) =>
    playtest ? [{ ...playtest, goal: 0 }] : [],
  );
  return playtestsOf([...kept, ...shipped], trial);
}

/** Of a published map, only the factions' figures are shipped. */
function publishedAt(trial: Trial, catalogue?: Catalogue) {
  return (catalogue?.published ?? []).flatMap(({ playtest, ...map }) =>
    playtest && keyOf({ ...playtest.fairness, rows: trial.rows }) === keyOf(trial)
      ? [{ ...playtest, ...map }]
      : [],
  );
}

export const publishedPlaytest = (trial: Trial, catalogue?: Catalogue) =>
  publishedAt(trial, catalogue).find(({ rows }) => sameMap(rows, trial.rows));

export type Published = ReturnType<typeof publishedAt>[number];

export interface PlaytestRun extends JobStatus {
  /** Plays on from `earlier`, until there are `goal` games in all. */
  start(trial: Trial, goal: number, earlier?: KeptPlaytest): Promise<void>;
  /** All the games that were last asked for are played and stored. */
  isComplete: boolean;
}

/** It stops when `subject` changes. */
export function usePlaytestRun(work: TerraWork, subject: string): PlaytestRun {
  const idle = { subject, goal: 0, done: 0, request: playtestRequest(undefined, 0) };
  const [started, setStarted] = useState(idle);
  const stint = started.subject === subject ? started : idle;
  const run = useLongWork(stint.request);
  useLayoutEffect(() => void (stint.goal > 0 && run.start()), [started]);
  useLayoutEffect(() => () => setStarted(idle), [subject]);

  const { answer, progress } = run;
  useLayoutEffect(() => {
    if (!answer) return;
    work.amend({ playtests: withPlaytest(work.value.playtests, { ...answer, goal: stint.goal }) });
  }, [answer?.record]);

  return {
    ...run,
    isComplete: run.isComplete && !run.running,
    progress: { done: stint.done + (progress?.done ?? 0), total: stint.goal },
    async start(trial, goal, earlier) {
      // The games of an earlier release's bots cannot be added to.
      const base = await ask({ ...playtestRequest(trial, 1, earlier), part: [0, 0] }).then(
        () => earlier,
        () => undefined,
      );
      const done = base?.fairness.games ?? 0;
      const request = playtestRequest(trial, goal - done, base);
      setStarted({ subject, goal, done, request });
    },
  };
}

export interface Playtesting {
  games: number;
  chooseGames(games: number): void;
  run: JobStatus;
  /** The games that `start` goes on from, and those that it plays up to. */
  done: number;
  goal: number;
  isStopped: boolean;
  start(): void;
  /** The longest play-test of the open map at this table, if it says more than the estimate. */
  result?: KeptPlaytest | StoredPlaytest;
  /** The longest that has seats and hexes too. */
  whole?: KeptPlaytest;
  /** The published maps, where they were played as `result` was. */
  published: Published[];
}

/** What is known of a map without the user's games: those that ship with it, or the estimate. */
interface Known {
  fairness?: { games: number } | null;
  estimate?: Estimate;
}

/** Whether it was stopped while it still said less than was known. */
function isScrap({ goal, fairness }: KeptPlaytest, known?: Known): boolean {
  const { games, group, factions } = fairness;
  if (games >= goal) return false;
  if (known?.fairness?.games) return games < known.fairness.games;
  const errors = (group.length > 0 ? group : Object.keys(factions)).map(
    (id) => factions[id]?.shift_error ?? Infinity,
  );
  return Math.max(...errors) > (known?.estimate?.error ?? Infinity);
}

/** The open map's. It lives in the view, so that a visit to another tab does not stop it. */
export function usePlaytesting(work: TerraWork, catalogue?: Catalogue, known?: Known): Playtesting {
  const { rows, settings, playtests } = work.value;
  const { bot } = settings;
  const trial = { ...tableOf(settings), rows, bot };
  const run = usePlaytestRun(work, keyOf(trial));
  const [chosen, choose] = useRemembered(`terra-games-${bot}`, String(usualGames[bot]));
  const games = Number(chosen);

  const [latest] = wholePlaytests(playtests, trial, catalogue);
  const done = latest?.fairness.games ?? 0;
  const stoppedGoal = latest && latest.goal > done ? latest.goal : undefined;
  const goal = stoppedGoal ?? (games > done ? games : done + games);

  const counts = (each?: KeptPlaytest) => each && (run.running || !isScrap(each, known));
  // Until the chosen bot's games count, the fast one's say more than the estimate.
  const hasPlayed = wholePlaytests(playtests, trial, catalogue).some(counts);
  const shown = hasPlayed ? trial : { ...trial, bot: "fast" };
  const whole = longest(wholePlaytests(playtests, shown, catalogue));
  const published = publishedAt(shown, catalogue);
  return {
    ...{ games, run, done, goal, whole, published },
    isStopped: stoppedGoal !== undefined && !run.running,
    result: longest(
      [counts(whole) && whole, publishedPlaytest(shown, catalogue)].flatMap((each) => each || []),
    ),
    start: () => run.start(trial, goal, latest),
    chooseGames(count) {
      choose(String(count));
      run.cancel();
      const without = (each: KeptPlaytest) => (each === latest ? { ...each, goal: 0 } : each);
      if (stoppedGoal) work.amend({ playtests: work.value.playtests.map(without) });
    },
  };
}
