// The loop of type, choose, turn and place. Each action waits its turn, and then reads the game as
// those before it left it, so keys may be pressed as fast as the player likes.
import { useRef, useState } from "preact/hooks";
import { ask } from "../engine/client";
import { useAnswer } from "../engine/hooks";
import type { Fault } from "../engine/protocol";
import type { Advice, Position } from "./answers";
import { type Choice, type Chosen, type CloseUp, resolve, useCloseUp } from "./board/choice";
import { samePosition } from "./board/geometry";
import { discard, newsOf } from "./gameEdits";
import { adviceRequest } from "./requests";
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
  advice?: Advice;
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
  choose(position: Position): void;
  /** The same, but on a later tile of the plan it first shows that tile. */
  tap(position: Position): void;
  /** Again for the next position of that rank, where several tie. */
  chooseRank(rank: number): void;
  /** Counted from 0, the tile in hand. */
  showStep(step: number): void;
  /** Down the ranking, or up it. */
  step(places: number): void;
  turn(turns: number): void;
  /** Discards the tile if it has no valid move. */
  place(): void;
  remove(): void;
}

/** A choice lapses when the board or the tile in hand changes. */
function useChoice(work: DorfWork): [() => Choice, (choice: Choice) => void] {
  const made = useRef({ board: "", tile: "", choice: {} });
  const [, redraw] = useState({});
  const tile = () => typedTiles(work.value.hand)[0] ?? "";
  return [
    () => {
      const holds = made.current.board === work.value.board && made.current.tile === tile();
      if (!holds) made.current = { board: work.value.board, tile: tile(), choice: {} };
      return made.current.choice;
    },
    (choice) => {
      made.current = { board: work.value.board, tile: tile(), choice };
      redraw({});
    },
  ];
}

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

async function placeTile(
  work: DorfWork,
  step: DorfStep,
  advice: Advice,
  chosen?: Chosen,
): Promise<void> {
  const { board, hand } = work.value;
  const rest = withoutFirstTile(hand);
  const edited =
    chosen && advice.moves.length > 0
      ? await ask({ op: "dorf.place", board, edges: chosen.edges, at: chosen.pos })
      : await discard(board, typedTiles(rest));
  step({ board: edited.board, hand: rest, isExample: false });
  work.tell(newsOf(edited));
}

async function removeTile(work: DorfWork, step: DorfStep, at: Position): Promise<void> {
  const { board } = work.value;
  if (!(await ask({ op: "dorf.inspect", board, at })).tile) return;
  const edited = await ask({ op: "dorf.remove", board, at });
  step({ board: edited.board, isExample: false });
  work.tell(newsOf(edited));
}

export function usePlay(work: DorfWork): Play {
  const state = work.value;
  const request = adviceRequest(state);
  const answered = useAnswer(request && { ...request, all: true });
  const [choice, setChoice] = useChoice(work);
  const chosen = resolve(choice(), answered.answer);
  const isBehind = answered.answer !== answered.current;
  const closeUp = useCloseUp(state, chosen, answered.current, isBehind);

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
    choose: (pos) => choose({ pos }),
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
      withAdvice(({ moves }, now) => {
        const index = now?.move ? moves.indexOf(now.move) + places : 0;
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
      void work.inTurn((step) => {
        const { pos } = choice();
        return pos && removeTile(work, step, pos);
      }),
  };
}
