// The position that the player has chosen, and the close-up of it.
import { useRef } from "preact/hooks";
import type { Advice, Inspection, Move, Step } from "../../engine/answers/dorf";
import { useAnswer } from "../../engine/hooks";
import { handOf, strategyOf } from "../requests";
import { isPlaced, type Position } from "../steps";
import { turned, withoutFirstTile } from "../tabs/hand";
import type { DorfState } from "../work";
import { samePosition } from "./geometry";

/** With no field set, the best move. */
export interface Choice {
  pos?: Position;
  /** From the best rotation there. */
  turns?: number;
  /** A step of the plan, from 0. */
  step?: number;
}

export interface Chosen {
  pos: Position;
  /** The tile as it was dealt, and as it would lie. */
  dealt?: string;
  edges?: string;
  move?: Move;
  /** Above 0 for a later tile of the plan than the one in hand. */
  step?: number;
}

export type CloseUp = Chosen & { inspection: Inspection; reason?: string; directions: string };

export function resolve({ pos, turns = 0, step }: Choice, advice?: Advice): Chosen | undefined {
  const later = step ? advice?.plan[step] : undefined;
  if (isPlaced(later)) return { pos: later.pos, dealt: later.tile, edges: later.edges, step };
  const moves = advice?.moves ?? [];
  const move = pos ? moves.find((each) => samePosition(each.pos, pos)) : moves[0];
  const at = pos ?? move?.pos;
  const dealt = advice?.plan[0]?.tile;
  const edges = move?.edges ?? dealt;
  return at && { pos: at, move, dealt, edges: edges && turned(edges, turns) };
}

/** `hand` starts with the step's tile. */
function useBoardAfter(board: string | undefined, hand: string, step?: Step): string | undefined {
  const { current } = useAnswer(
    board && isPlaced(step)
      ? { op: "dorf.place", board, edges: step.edges, at: step.pos, ...handOf({ board, hand }) }
      : undefined,
  );
  return step?.pos ? current?.board : board;
}

/**
 * A later step is shown on the board that the steps before it leave. The heading, the picture and
 * the reason change together, once all are known.
 */
export function useCloseUp(
  state: DorfState,
  chosen: Chosen | undefined,
  advice: Advice | undefined,
  isBehind: boolean,
): CloseUp | undefined {
  const [first, second] = advice?.plan.slice(0, chosen?.step ?? 0) ?? [];
  const afterFirst = useBoardAfter(state.board, state.hand, first);
  const board = useBoardAfter(afterFirst, withoutFirstTile(state.hand), second);
  const { current } = useAnswer(
    chosen && board && !isBehind
      ? {
          op: "dorf.inspect",
          board,
          at: chosen.pos,
          edges: chosen.edges,
          ...(advice ? strategyOf(state) : { origin: state.origin ?? undefined }),
        }
      : undefined,
  );
  const shown = useRef<CloseUp>(undefined);
  const planned = chosen?.step ? advice?.plan[chosen.step] : undefined;
  if (!chosen) shown.current = undefined;
  else if (current) {
    const { reason, directions } = isPlaced(planned) ? planned : current;
    shown.current = { ...chosen, inspection: current, reason, directions };
  }
  return shown.current;
}
