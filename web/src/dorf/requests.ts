// The requests that a player's game stands for.
import { typedTiles } from "./tabs/hand";
import type { DorfState } from "./work";

export function strategyOf({ policy, threshold, origin }: DorfState) {
  return {
    policy,
    origin: origin ?? undefined,
    threshold: (policy === "dorfperfekt" && threshold.trim()) || undefined,
  };
}

/** Nothing until a whole tile is typed. */
export function adviceRequest(state: DorfState) {
  const tiles = typedTiles(state.hand);
  if (!state.board || tiles.length === 0) return undefined;
  return { op: "dorf.suggest" as const, board: state.board, tiles, ...strategyOf(state) };
}

/** With the stack's chance of lasting, whose simulated games take seconds. */
export function forecastRequest({ board, origin }: DorfState) {
  return { op: "dorf.score" as const, board, origin: origin ?? undefined };
}

export function scoreRequest(state: DorfState) {
  return { ...forecastRequest(state), games: 0 };
}

export function reviewRequest({ board, policy }: DorfState, last?: number) {
  const judge = policy === "bold" ? ("bold" as const) : ("careful" as const);
  return { op: "dorf.review" as const, board, policy: judge, last };
}
