// The loop of type, choose, rotate and place.
import { useRef, useState } from "preact/hooks";
import { ask } from "../engine/client";
import { useAnswer, useAttempt } from "../engine/hooks";
import type { Fault } from "../engine/protocol";
import type { Advice, Inspection, Move, Position } from "./answers";
import { samePosition } from "./board/geometry";
import { spelledOut, turned, typedTiles, withLetter, withoutFirstTile, wordsOf } from "./tabs/hand";
import type { DorfState, DorfWork } from "./work";

/** Relative to the advice, so that keys pressed before it arrives still mean the right thing. */
interface Choice {
  /** A position, or a place in the ranking. */
  target: Position | number;
  /** From the best rotation there. */
  turns: number;
}

export interface Chosen {
  pos: Position;
  /** The tile in hand, as it would lie. */
  edges?: string;
  move?: Move;
}

export interface Play {
  advice?: Advice;
  chosen?: Chosen;
  inspection?: Inspection;
  /** The advice shown is that of an earlier board or hand. */
  pending: boolean;
  adviceFault?: Fault;
  editFault?: Fault;
  /** Typing into a full hand starts a new one. */
  type(letter: string): void;
  choose(target: Position | number): void;
  /** Down the ranking, or up it. */
  step(places: number): void;
  turn(turns: number): void;
  /** Discards the tile if it has no valid move. */
  place(): void;
  remove(): void;
}

const bestChoice: Choice = { target: 0, turns: 0 };

function strategyOf({ policy, threshold, origin }: DorfState) {
  return { policy, origin, threshold: (policy === "dorfperfekt" && threshold.trim()) || undefined };
}

export function adviceRequest(state: DorfState) {
  const tiles = typedTiles(state.hand);
  if (!state.board || tiles.length === 0) return undefined;
  return { op: "dorf.suggest" as const, board: state.board, tiles, ...strategyOf(state) };
}

function resolve({ target, turns }: Choice, advice?: Advice): Chosen | undefined {
  const moves = advice?.moves ?? [];
  const byRank = typeof target === "number";
  const move = byRank
    ? moves[Math.min(target, moves.length - 1)]
    : moves.find(({ pos }) => samePosition(pos, target));
  const pos = byRank ? move?.pos : target;
  const edges = move?.edges ?? advice?.plan[0]?.tile;
  return pos && { pos, move, edges: edges && turned(edges, turns) };
}

/** A choice lapses when the board or the tile in hand changes. */
function useChoice(work: DorfWork): [() => Choice, (choice: Choice) => void] {
  const made = useRef({ board: "", tile: "", choice: bestChoice });
  const [, redraw] = useState({});
  const tile = () => typedTiles(work.value.hand)[0] ?? "";
  return [
    () => {
      const holds = made.current.board === work.value.board && made.current.tile === tile();
      if (!holds) made.current = { board: work.value.board, tile: tile(), choice: bestChoice };
      return made.current.choice;
    },
    (choice) => {
      made.current = { board: work.value.board, tile: tile(), choice };
      redraw({});
    },
  ];
}

async function placeTile(work: DorfWork, choice: Choice): Promise<void> {
  const { board } = work.value;
  const request = adviceRequest(work.value);
  if (!request) return;
  const advice = await ask({ ...request, all: true });
  const chosen = resolve(choice, advice);
  const edited =
    chosen && advice.moves.length > 0
      ? await ask({ op: "dorf.place", board, edges: chosen.edges, at: chosen.pos })
      : { board };
  // A followed save, or an undo, may have come in meanwhile.
  if (work.value.board !== board) return;
  work.change({ board: edited.board, hand: withoutFirstTile(work.value.hand), isExample: false });
}

async function removeTile(work: DorfWork, at: Position): Promise<void> {
  const { board } = work.value;
  const edited = await ask({ op: "dorf.remove", board, at });
  if (work.value.board === board) work.change({ board: edited.board, isExample: false });
}

export function usePlay(work: DorfWork): Play {
  const state = work.value;
  const request = adviceRequest(state);
  const answered = useAnswer(request && { ...request, all: true });
  const advice = request && !answered.fault ? answered.answer : undefined;
  const [choice, setChoice] = useChoice(work);
  const chosen = resolve(choice(), advice);
  const inspected = useAnswer(
    chosen && {
      op: "dorf.inspect",
      board: state.board,
      at: chosen.pos,
      edges: chosen.edges,
      ...(advice ? strategyOf(state) : { origin: state.origin }),
    },
  );

  const [attempt, editFault] = useAttempt();
  const edits = useRef<Promise<unknown>>(Promise.resolve());
  const inTurn = (edit: () => Promise<void>) => {
    edits.current = edits.current.then(() => attempt(edit));
  };
  const choose = (target: Position | number) => setChoice({ target, turns: 0 });

  return {
    advice,
    chosen,
    inspection: chosen && inspected.answer,
    pending: answered.pending,
    adviceFault: answered.fault,
    editFault,
    type(letter) {
      const hand = withLetter(work.value.hand, letter);
      if (hand) work.amend({ hand });
      else work.change({ hand: letter });
    },
    choose,
    step(places) {
      const { target } = choice();
      const ranked = chosen?.move ? (advice?.moves.indexOf(chosen.move) ?? 0) : -places;
      const last = answered.pending || !advice ? Infinity : advice.moves.length - 1;
      choose(Math.max(Math.min((typeof target === "number" ? target : ranked) + places, last), 0));
    },
    turn: (turns) => setChoice({ ...choice(), turns: choice().turns + turns }),
    place() {
      const made = choice();
      // Letters typed from here on belong to the next tile.
      work.amend({ hand: wordsOf(work.value.hand).map(spelledOut).join(" ") });
      setChoice(bestChoice);
      inTurn(() => placeTile(work, made));
    },
    remove() {
      if (chosen && inspected.answer?.tile) inTurn(() => removeTile(work, chosen.pos));
    },
  };
}
