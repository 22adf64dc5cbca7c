// Changes to the stack and the quests. Only a game file holds those, so a board file becomes one.

import type { Edited as EditedFile } from "../engine/answers/dorf";
import { ask, render } from "../engine/client";
import { refusal } from "../engine/errors";
import { useAttempt } from "../engine/hooks";
import type { Answer, Fault } from "../engine/protocol";
import type { Position } from "./steps";
import { type DorfStep, type DorfWork, isGameFile } from "./work";

/** With the letter that a quest goes by, and those of the edges that can carry it. */
export const kinds = [
  { value: "houses", label: "Houses", letter: "D", terrains: "D" },
  { value: "forest", label: "Trees", letter: "F", terrains: "F" },
  { value: "fields", label: "Fields", letter: "R", terrains: "R" },
  { value: "rail", label: "Rail", letter: "T", terrains: "TS" },
  { value: "water", label: "Water", letter: "W", terrains: "WCS" },
];

export type Goal = "at-least" | "exactly" | "flag" | "none";

interface TypedQuest {
  goal: Goal;
  kind: (typeof kinds)[number];
  target: string;
  count: string;
}

type Edited = Pick<EditedFile, "board" | "ended"> & Answer;
type Edit = (board: string) => Promise<Edited>;

const typed = (text: string) => text.trim() || undefined;

/** `news` confirms the edit, unless the engine has more to say. */
export function useGameEdit(
  work: DorfWork,
): [(edit: Edit, news: string) => unknown, Fault | undefined] {
  const [attempt, fault] = useAttempt();
  const apply = async (step: DorfStep, edit: Edit, news: string) => {
    const { board } = work.value;
    const edited = await edit(
      isGameFile(board) ? board : await render({ op: "dorf.convert", board }, "game"),
    );
    step({ board: edited.board, isExample: false, plan: null });
    work.tell(newsOf(edited) ?? news);
  };
  return [(edit, news) => work.inTurn((step) => attempt(() => apply(step, edit, news))), fault];
}

export function setCounters(
  board: string,
  counters: Record<"stack" | "movesLeft" | "level", string>,
) {
  const movesLeft = typed(counters.movesLeft);
  return ask({
    op: "dorf.set",
    board,
    stack: typed(counters.stack),
    level: typed(counters.level),
    moves_left: movesLeft,
    endless: movesLeft === undefined,
  });
}

export function putQuestOn(board: string, at: Position, { goal, kind, target, count }: TypedQuest) {
  if (goal === "none") return ask({ op: "dorf.quest", board, at, goal });
  const size = { count: typed(count), target: goal === "flag" ? undefined : typed(target) };
  return ask({ op: "dorf.quest", board, at, goal, kind: kind.value, ...size });
}

export function putQuestInHand(board: string, hand: string[], { goal, kind, target }: TypedQuest) {
  if (!/^\s*\d+\s*$/.test(target)) throw refusal("Give the quest's target as a whole number.");
  const aim = goal === "exactly" ? `=${target.trim()}` : `${target.trim()}+`;
  const next = [`${hand[0]}@${kind.letter}${aim}`, ...hand.slice(1)];
  return ask({ op: "dorf.set", board, next });
}

/** A tile with no valid move leaves the hand, and costs one of the stack. */
export async function discard(board: string, rest: string[]): Promise<Edited> {
  if (!isGameFile(board)) return { board, warnings: [] };
  const { game } = await ask({ op: "dorf.score", board, games: 0, top: 1 });
  return ask({
    op: "dorf.set",
    board,
    next: rest,
    stack: game?.stack ? game.stack - 1 : undefined,
  });
}

/** What the player should hear of a move that was just made. */
export function newsOf({ ended = [], warnings }: Edited): string | undefined {
  const endings = ended.map(
    ({ title, outcome }) => `${outcome === "failed" ? "failed" : "won"} ${title}`,
  );
  const news = endings.length > 0 ? [`you ${endings.join(" and ")}`, ...warnings] : warnings;
  return news.join("; ") || undefined;
}
