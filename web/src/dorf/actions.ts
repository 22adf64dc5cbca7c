// The loop of type, choose, turn and place. Each action waits its turn, and then reads the game as
// those before it left it, so keys may be pressed as fast as the player likes.
import { useRef, useState } from "preact/hooks";
import type { Advice } from "../engine/answers/dorf";
import { ask } from "../engine/client";
import { useAnswer } from "../engine/hooks";
import type { Answer, Fault } from "../engine/protocol";
import { type Choice, type Chosen, type CloseUp, resolve, useCloseUp } from "./board/choice";
import { samePosition } from "./board/geometry";
import type { MapLook } from "./board/look";
import { discard, newsOf } from "./gameEdits";
import { adviceRequest, handOf, moveText, planToKeep, viewOf } from "./requests";
import type { Position } from "./steps";
import {
  typedTiles,
  withLetter,
  withoutFirstTile,
  withoutLastLetter,
  withTileEnded,
} from "./tabs/hand";
import type { DorfStep, DorfWork } from "./work";

export interface Play {
  /** For drawing. It may be a step behind the game. */
  advice?: Advice & Answer;
  chosen?: Chosen;
  closeUp?: CloseUp;
  adviceFault?: Fault;
  /** Typing into a full hand starts a new one. */
  type(letter: string): void;
  /** Makes one letter stand for six. */
  endTile(): void;
  erase(): void;
  eraseAll(): void;
  retype(hand: string): void;
  /** `kind` lights up that group of the tile there. */
  choose(position: Position, kind?: Choice["kind"]): void;
  /** The same, but on a later tile of the plan it first shows that tile. */
  tap(position: Position): void;
  /** Again for the next position of that rank, where several tie. */
  chooseRank(rank: number): void;
  /** Counted from 0, the tile in hand. */
  showStep(step: number): void;
  /** Down the ranking, or up it; or back through the placed tiles, once `remove` has chosen one. */
  step(places: number): void;
  turn(turns: number): void;
  /** Discards the tile if it has no valid move. */
  place(): void;
  /** With no tile chosen, it only chooses the one placed last. */
  remove(): void;
}

/** A choice lapses when a tile is placed or removed, or the tile in hand changes. */
function useChoice(work: DorfWork): [() => Choice, (choice: Choice) => void] {
  const made = useRef({ board: "", hand: "", choice: {} });
  const [, redraw] = useState({});
  const hold = (choice: Choice) => {
    made.current = { board: work.value.board, hand: work.value.hand, choice };
    return choice;
  };
  const isCurrent = () => {
    const [before, now] = [made.current, work.value];
    if (typedTiles(before.hand)[0] !== typedTiles(now.hand)[0]) return false;
    return before.board === now.board || tileCount(before.board) === tileCount(now.board);
  };
  return [
    () => hold(isCurrent() ? made.current.choice : {}),
    (choice) => {
      hold(choice);
      redraw({});
    },
  ];
}

const tileCount = (board: string) => board.match(/^(tile|[A-Z]{6}) /gm)?.length;

/** Letters typed in a row are one step to undo. */
let typing = Symbol();

function handActions(work: DorfWork) {
  const edit = (change: (hand: string) => string) =>
    work.change(({ hand }) => ({ hand: change(hand) }), typing);
  return {
    type: (letter: string) =>
      void work.inTurn((step) => {
        const hand = withLetter(work.value.hand, letter);
        if (hand === undefined) typing = Symbol();
        step({ hand: hand ?? letter }, typing);
      }),
    endTile: () => edit(withTileEnded),
    erase: () => edit(withoutLastLetter),
    eraseAll: () => work.change({ hand: "" }),
    retype: (hand: string) => edit(() => hand),
  };
}

async function placeTile(work: DorfWork, step: DorfStep, advice: Advice, chosen?: Chosen) {
  const state = work.value;
  const { board } = state;
  const hand = withoutFirstTile(state.hand);
  const move = advice.moves.length > 0 ? chosen : undefined;
  const edited = move
    ? await ask({ op: "dorf.place", board, edges: move.edges, at: move.pos, ...handOf(state) })
    : await discard(board, typedTiles(hand));
  const [first, ...later] = advice.plan.map(moveText);
  const isPlanned = !move || first === [move.edges, ...move.pos].join();
  const plan = planToKeep({ ...state, hand }, isPlanned ? later : []);
  step({ board: edited.board, hand, plan, isExample: false });
  work.tell(newsOf(edited));
}

async function removeTile(work: DorfWork, step: DorfStep, at: Position): Promise<void> {
  const edited = await ask({ op: "dorf.remove", board: work.value.board, at });
  step({ board: edited.board, plan: null, isExample: false });
  work.tell(newsOf(edited));
}

/** In the order placed, with the index of `at` among them. */
async function placedTiles({ value }: DorfWork, at?: Position) {
  const { a, b } = await ask({ op: "dorf.view", board: value.board });
  const tiles = a.map((each, i): Position => [each, b[i] ?? 0]);
  return { tiles, index: tiles.findIndex((tile) => at && samePosition(tile, at)) };
}

export function usePlay(work: DorfWork, look: MapLook): Play {
  const state = work.value;
  const request = adviceRequest(state);
  const answered = useAnswer(request && { ...request, ...viewOf(look), all: true, pictures: true });
  const [choice, setChoice] = useChoice(work);
  const chosen = resolve(choice(), answered.answer);
  const isBehind = answered.answer !== answered.current;
  const closeUp = useCloseUp(state, look, chosen, answered.current, isBehind);

  const adviceNow = async () => {
    if (work.value === state && !isBehind && answered.current) return answered.current;
    const now = adviceRequest(work.value);
    // A hand that the engine refuses is explained beside its field.
    return now && ask({ ...now, all: true }).catch(() => undefined);
  };
  const withAdvice = (
    action: (advice: Advice, chosen: Chosen | undefined, step: DorfStep) => unknown,
  ) =>
    void work.inTurn(async (step) => {
      const advice = await adviceNow();
      if (advice) await action(advice, resolve(choice(), advice), step);
    });
  const choose = (made: Choice) => void work.inTurn(() => setChoice(made));

  return {
    ...handActions(work),
    advice: answered.answer,
    chosen,
    closeUp,
    adviceFault: answered.fault,
    choose: (pos, kind) => choose({ pos, kind }),
    showStep: (step) => choose({ step }),
    tap(pos) {
      const plan = answered.current?.plan ?? [];
      const step = plan.findIndex((each) => each.pos && samePosition(each.pos, pos));
      choose(step > 0 && step !== chosen?.step ? { step } : { pos });
    },
    chooseRank: (rank) =>
      withAdvice(({ moves }, now) => {
        const tied = moves.filter((move) => move.rank === Math.min(rank, moves.at(-1)?.rank ?? 0));
        const last = choice().pos && now?.move ? tied.indexOf(now.move) : -1;
        setChoice({ pos: tied[(last + 1) % tied.length]?.pos });
      }),
    step: (places) =>
      void work.inTurn(async () => {
        if (choice().deleting) {
          const { tiles, index } = await placedTiles(work, choice().pos);
          return setChoice({ ...choice(), pos: tiles[index - places] ?? choice().pos });
        }
        const advice = await adviceNow();
        if (!advice) return;
        const { moves } = advice;
        const now = resolve(choice(), advice)?.move;
        const index = now ? moves.indexOf(now) + places : 0;
        setChoice({ pos: moves[Math.max(Math.min(index, moves.length - 1), 0)]?.pos });
      }),
    turn: (turns) =>
      void work.inTurn(() => setChoice({ ...choice(), turns: (choice().turns ?? 0) + turns })),
    // A later tile of the plan cannot be placed yet, so this goes back to the one in hand.
    place: () =>
      withAdvice((advice, now, step) =>
        now?.step ? setChoice({}) : placeTile(work, step, advice, now),
      ),
    remove: () =>
      void work.inTurn(async (step) => {
        const { tiles, index } = await placedTiles(work, choice().pos);
        const tile = tiles[index];
        if (tile) await removeTile(work, step, tile);
        else setChoice({ pos: tiles.at(-1), deleting: true });
      }),
  };
}

export function leavesPlan({ chosen, advice }: Play): boolean {
  const best = advice?.moves[0];
  return chosen?.move !== undefined && (chosen.move !== best || chosen.edges !== best.edges);
}

/** Of the plan, and of the chosen move if that leaves it. */
export function warningsOf(play: Play): string[] {
  const { quests = [], near_preplaced } = (leavesPlan(play) && play.closeUp) || {};
  return [
    ...quests
      .filter(({ outcome }) => outcome === "failed")
      .map(({ title }) => `this move fails ${title}`),
    ...(near_preplaced ? ["a pre-placed tile waits somewhere near this position"] : []),
    ...(play.advice?.warnings ?? []),
  ];
}
