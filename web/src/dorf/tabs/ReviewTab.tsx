import { useState } from "preact/hooks";
import type { Mistake, Review } from "../../engine/answers/dorf";
import { type LongAnswer, useAnswer, useLongAnswer } from "../../engine/hooks";
import type { Answer } from "../../engine/protocol";
import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { ErrorNote, GoodNote, Warnings } from "../../ui/notes";
import { positionName } from "../board/geometry";
import type { MapLook } from "../board/look";
import { reviewRequest, viewOf } from "../requests";
import { isPlaced, type PlacedStep, type Position } from "../steps";
import { type DorfState, isGameFile } from "../work";

/** It lives in the view, so that a visit to another tab neither stops nor loses it. */
export interface Reviewing {
  /** Its answer is only ever of the present board, policy and span. */
  search: LongAnswer<Review & Answer>;
  /** How many of the last moves to review, or 0 for all. */
  span: number;
  setSpan(span: number): void;
  mistake?: Mistake;
  show(mistake: Mistake): void;
}

export function useReview(state: DorfState): Reviewing {
  const [span, setSpan] = useState(0);
  const [shown, show] = useState<Mistake>();
  const search = useLongAnswer(reviewRequest(state, span || undefined));
  const mistakes = search.answer?.mistakes ?? [];
  const mistake = mistakes.find((each) => each === shown) ?? mistakes[0];
  return { search, span, setSpan, mistake, show };
}

interface ReplayProps {
  title: string;
  board: string;
  move: number;
  step: PlacedStep;
  origin: Position | null;
  look: MapLook;
}

function Replay({ title, board, move, step, origin, look }: ReplayProps) {
  const request = { op: "dorf.inspect" as const, board, move, at: step.pos, edges: step.edges };
  const { answer } = useAnswer({ ...request, ...viewOf(look) });
  return (
    <div class="dorf-replay">
      <EnginePicture svg={answer?.close_up ?? ""} label={`${title}: the tiles around it`} />
      <b>
        {title}, at {positionName(step.pos, origin)}
      </b>
      <small>It {step.reason}.</small>
    </div>
  );
}

const spans = [
  { value: 0, label: "The whole game" },
  { value: 1000, label: "The last 1,000 moves" },
  { value: 100, label: "The last 100 moves" },
];

export function ReviewTab({
  review,
  state,
  look,
}: {
  review: Reviewing;
  state: DorfState;
  look: MapLook;
}) {
  const { search, mistake } = review;
  const { board, origin } = state;
  const result = search.answer;
  return (
    <>
      <p>
        Replays your game in order, and finds the moves that gave up the most perfect tiles. It does
        not know which of them you made for a quest.
      </p>
      <div class="columns dorf-review-start">
        <Select<number>
          label="Moves"
          choices={spans}
          value={review.span}
          onChange={review.setSpan}
        />
        <Button kind="primary" onClick={search.start}>
          Review the game
        </Button>
      </div>
      <ErrorNote fault={search.fault} />
      <Warnings warnings={result?.warnings} />
      {result && isGameFile(board) && (
        <p>
          Quests lost: {result.quests_failed} failed, and {result.quests_hopeless} hopeless.
        </p>
      )}
      {result?.mistakes.length === 0 && <GoodNote>No move cost a tenth of a tile.</GoodNote>}
      {result && (
        <ol class="dorf-list">
          {result.mistakes.map((each) => (
            <li key={each.move}>
              <button
                type="button"
                class="dorf-item"
                aria-expanded={each === mistake}
                onClick={() => review.show(each)}
              >
                <span>
                  <b>Move {each.move.toLocaleString("en")}</b>
                </span>
                <small>cost about {each.cost.toFixed(1)} perfect tiles</small>
              </button>
              {each === mistake && isPlaced(each.played) && isPlaced(each.better) && (
                <div class="columns">
                  <Replay
                    {...{ board, move: each.move, origin, look }}
                    title="Played"
                    step={each.played}
                  />
                  <Replay
                    {...{ board, move: each.move, origin, look }}
                    title="Better"
                    step={each.better}
                  />
                </div>
              )}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
