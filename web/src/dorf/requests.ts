// The requests that a player's game stands for.

import type { Step } from "../engine/answers/dorf";
import type { MapLook } from "./board/look";
import { isPlaced } from "./steps";
import { typedTiles } from "./tabs/hand";
import { type DorfState, isGameFile } from "./work";

export function strategyOf({ policy, threshold, origin }: DorfState) {
  return {
    policy,
    origin: origin ?? undefined,
    threshold: (policy === "dorfperfekt" && threshold.trim()) || undefined,
  };
}

/** A change to the board drops a kept plan. A change to these sets it aside. */
function basisOf({ hand, policy, staysNear, near }: DorfState): string {
  const reach = [staysNear && "stay-near", near?.join()].filter(Boolean);
  return [policy, ...reach, ...typedTiles(hand)].join(" ");
}

export function planToKeep(state: DorfState, moves: string[]): DorfState["plan"] {
  return moves.length > 0 ? { moves, basis: basisOf(state) } : null;
}

export const keptMoves = (state: DorfState): string[] | undefined =>
  state.plan?.basis === basisOf(state) ? state.plan.moves : undefined;

export const moveText = (step: Step) => (isPlaced(step) ? [step.edges, ...step.pos].join() : "-");

/** The hand on screen, for a game file whose own may be behind it. */
export function handOf({ board, hand }: Pick<DorfState, "board" | "hand">) {
  return { next: isGameFile(board) ? typedTiles(hand) : undefined };
}

/** For pictures and directions that match the map. */
export function viewOf({ turn, showsLetters }: MapLook) {
  return { turn, letters: showsLetters || undefined };
}

/** Nothing until a whole tile is typed. */
export function adviceRequest(state: DorfState) {
  const tiles = typedTiles(state.hand);
  if (!state.board || tiles.length === 0) return undefined;
  return {
    op: "dorf.suggest" as const,
    board: state.board,
    tiles,
    plan: keptMoves(state),
    ...strategyOf(state),
    stay_near: (state.staysNear && state.policy !== "dorfperfekt") || undefined,
    near: state.near ?? undefined,
  };
}

export function scoreRequest({ board, origin }: DorfState) {
  return { op: "dorf.score" as const, board, origin: origin ?? undefined, games: 0 };
}

/** With the stack's chance of lasting, whose simulated games take seconds. */
export function forecastRequest(state: DorfState) {
  return { ...scoreRequest(state), ...handOf(state), games: undefined };
}

export function reviewRequest({ board, policy }: DorfState, last?: number) {
  const judge = policy === "bold" ? ("bold" as const) : ("careful" as const);
  return { op: "dorf.review" as const, board, policy: judge, last };
}
