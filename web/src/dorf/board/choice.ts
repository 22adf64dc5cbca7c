// The position that the player has chosen, and the close-up of it.
import { useRef } from "preact/hooks";
import type { Advice, Inspection, LargeGroup, Move } from "../../engine/answers/dorf";
import { useAnswer } from "../../engine/hooks";
import { strategyOf, viewOf } from "../requests";
import { isPlaced, type Position } from "../steps";
import { turned } from "../tabs/hand";
import type { DorfState } from "../work";
import { samePosition } from "./geometry";
import type { MapLook } from "./look";

/** With no field set, the best move. */
export interface Choice {
  pos?: Position;
  /** From the best rotation there. */
  turns?: number;
  /** A step of the plan, from 0. */
  step?: number;
  /** Of the group on that tile to light up. */
  kind?: LargeGroup["kind"];
  /** The keys step through the placed tiles, for one to delete. */
  deleting?: boolean;
}

export interface Chosen extends Pick<Choice, "kind" | "deleting"> {
  pos: Position;
  /** The tile as it was dealt, and as it would lie. */
  dealt?: string;
  edges?: string;
  move?: Move;
  /** Above 0 for a later tile of the plan than the one in hand. */
  step?: number;
}

export type CloseUp = Chosen &
  Pick<Inspection, "directions" | "look" | "close_up"> &
  Partial<Omit<Inspection, "pos">> & {
    /** It is a move of the plan. */
    isPlanned?: boolean;
  };

export function resolve(
  { pos, turns = 0, step, ...rest }: Choice,
  advice?: Advice,
): Chosen | undefined {
  const later = step ? advice?.plan[step] : undefined;
  if (isPlaced(later)) return { pos: later.pos, dealt: later.tile, edges: later.edges, step };
  const moves = advice?.moves ?? [];
  const move = pos ? moves.find((each) => samePosition(each.pos, pos)) : moves[0];
  const at = pos ?? move?.pos;
  const dealt = advice?.plan[0]?.tile;
  const edges = move?.edges ?? dealt;
  return at && { ...rest, pos: at, move, dealt, edges: edges && turned(edges, turns) };
}

/** A move of the plan is told as the plan tells it, which knows what the later tiles will fill. */
function plannedCloseUp(chosen: Chosen, advice?: Advice): CloseUp | undefined {
  const step = advice?.plan[chosen.step ?? 0];
  const picture = advice?.pictures?.[chosen.step ?? 0];
  if (!isPlaced(step) || !picture) return undefined;
  if (!samePosition(step.pos, chosen.pos) || step.edges !== chosen.edges) return undefined;
  const { reason, directions, quests } = step;
  const score = chosen.move?.score;
  return { ...chosen, ...picture, reason, directions, quests, score, isPlanned: true };
}

/** The heading, the picture and the reason change together, once all are known. */
export function useCloseUp(
  state: DorfState,
  look: MapLook,
  chosen: Chosen | undefined,
  advice: Advice | undefined,
  isBehind: boolean,
): CloseUp | undefined {
  const planned = chosen && plannedCloseUp(chosen, advice);
  const { current } = useAnswer(
    chosen && !planned && !isBehind
      ? {
          op: "dorf.inspect",
          board: state.board,
          at: chosen.pos,
          edges: chosen.edges,
          kind: chosen.kind,
          ...viewOf(look),
          ...(advice ? strategyOf(state) : { origin: state.origin ?? undefined }),
        }
      : undefined,
  );
  const shown = useRef<CloseUp>(undefined);
  if (!chosen) shown.current = undefined;
  else shown.current = planned ?? (current && { ...chosen, ...current }) ?? shown.current;
  return shown.current;
}
