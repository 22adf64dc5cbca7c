// The plan's steps, each close up and in words, and the best few positions for the tile in hand.
import type { Advice, Move, Step } from "../../engine/answers/dorf";
import { EnginePicture } from "../../ui/BoardView";
import { Table } from "../../ui/panels";
import type { Play } from "../actions";
import { fewRanks } from "../board/markLayer";
import { isPlaced, type Position } from "../steps";
import { turnsInWords } from "./hand";

function StepText({ step, number }: { step: Step; number: number }) {
  if (!isPlaced(step)) {
    return (
      <span>
        Tile {number} {step.reason}.
      </span>
    );
  }
  return (
    <span>
      <b>
        Tile {number}: {step.directions}
      </b>
      <small>
        With {turnsInWords(step.tile, step.edges)}, it {step.reason}.
      </small>
    </span>
  );
}

interface PlanProps {
  advice: Advice;
  /** Counted from 0. */
  shown?: number;
  onShow(step: number, position: Position): void;
}

export function PlanSteps({ advice, shown, onShow }: PlanProps) {
  return (
    <ol class="dorf-list dorf-plan follows-board">
      {advice.plan.map((step, i) => (
        <li key={i}>
          {isPlaced(step) ? (
            <button
              type="button"
              class="dorf-item"
              aria-pressed={shown === i}
              onClick={() => onShow(i, step.pos)}
            >
              <EnginePicture svg={advice.pictures?.[i]?.close_up ?? ""} />
              <StepText step={step} number={i + 1} />
            </button>
          ) : (
            <div class="dorf-item">
              <StepText step={step} number={i + 1} />
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}

function costInWords({ rank, cost }: Move): string {
  if (rank === 1) return "best";
  return cost === null ? "ruins more" : cost < 0.05 ? "under 0.1" : cost.toFixed(1);
}

export function BestPositions({ play, goTo }: { play: Play; goTo(position: Position): void }) {
  const moves = play.advice?.moves.slice(0, fewRanks) ?? [];
  const isDorfperfekt = play.advice?.policy === "dorfperfekt";
  return (
    <Table title="The best positions">
      <thead>
        <tr>
          <th scope="col">Position</th>
          <th scope="col">Points</th>
          <th scope="col">Tiles won</th>
          <th scope="col">{isDorfperfekt ? "Ruins, fit, left" : "Cost"}</th>
        </tr>
      </thead>
      <tbody class="dorf-best follows-board">
        {moves.map((move) => (
          <tr key={String(move.pos)}>
            <th scope="row">
              <button
                type="button"
                aria-pressed={play.chosen?.move === move}
                onClick={() => goTo(move.pos)}
              >
                Rank {move.rank}
                {move.fails > 0 && <span class="dorf-objection">, fails a quest</span>}
              </button>
            </th>
            <td>{move.points}</td>
            <td>{move.tiles_won}</td>
            <td>
              {isDorfperfekt
                ? move.score.map((part) => part ?? "−∞").join(", ")
                : costInWords(move)}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
