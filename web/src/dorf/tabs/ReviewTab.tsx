import { useState } from "preact/hooks";
import { type Job, useAnswer, useJob } from "../../engine/hooks";
import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { JobProgress } from "../../ui/JobProgress";
import { ErrorNote, GoodNote, Warnings } from "../../ui/notes";
import type { Mistake, PlacedStep, Position, Review } from "../answers";
import { positionName } from "../board/geometry";
import type { DorfState } from "../work";

/** It lives in the view, so that a visit to another tab neither stops nor loses it. */
export interface Reviewing {
  job: Job;
  result?: Review & { board: string };
  mistake?: Mistake;
  start(last?: number): Promise<void>;
  show(mistake: Mistake): void;
}

export function useReview({ board, policy }: DorfState): Reviewing {
  const job = useJob();
  const [result, setResult] = useState<Reviewing["result"]>();
  const [mistake, show] = useState<Mistake>();
  const holds = result !== undefined && board.startsWith(result.board);
  return {
    job,
    result: holds ? result : undefined,
    mistake: holds ? mistake : undefined,
    show,
    async start(last) {
      const judge = policy === "bold" ? "bold" : "careful";
      const review = await job.run({ op: "dorf.review", board, policy: judge, last });
      if (!review) return;
      setResult({ ...review, board });
      show(review.mistakes[0]);
    },
  };
}

interface ReplayProps {
  title: string;
  board: string;
  move: number;
  step: PlacedStep;
  origin: Position | null;
}

function Replay({ title, board, move, step, origin }: ReplayProps) {
  const request = { op: "dorf.inspect" as const, board, move, at: step.pos, edges: step.edges };
  const { answer } = useAnswer(request);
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

export function ReviewTab({ review, origin }: { review: Reviewing; origin: Position | null }) {
  const { job, result, mistake } = review;
  const [last, setLast] = useState(0);
  return (
    <>
      <p>
        Replays your game in order, and finds the moves that gave up the most perfect tiles. It does
        not know which of them you made for a quest.
      </p>
      <div class="columns dorf-review-start">
        <Select<number> label="Moves" choices={spans} value={last} onChange={setLast} />
        <Button kind="primary" onClick={() => review.start(last || undefined)}>
          Review the game
        </Button>
      </div>
      <JobProgress job={job} label="Replaying" />
      <ErrorNote fault={job.fault} />
      <Warnings warnings={result?.warnings} />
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
              {each === mistake && (
                <div class="columns">
                  <Replay
                    {...{ board: result.board, move: each.move, origin }}
                    title="Played"
                    step={each.played}
                  />
                  <Replay
                    {...{ board: result.board, move: each.move, origin }}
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
