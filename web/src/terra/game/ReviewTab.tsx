// How each player's prospects went, and the moves that cost most.
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameReview, Laid, ReviewedMove, Terrain } from "../../engine/answers/terra";
import type { LongWork } from "../../engine/longWork";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { ErrorNote } from "../../ui/notes";
import { Section } from "../../ui/panels";
import type { Pin } from "../board/GameBoard";
import { homeTerrain } from "../tabs/figures";

const mostListed = 8;
const worthListing = 1;
const plot = { left: 28, right: 222, top: 8, bottom: 150, labelHeight: 12 };

export function pinsOf({ played_hexes, better_hexes }: ReviewedMove): Pin[] {
  return [
    ...played_hexes.map((hex) => ({ hex, sign: "P", meaning: "played", isMuted: true })),
    ...better_hexes.map((hex) => ({ hex, sign: "B", meaning: "better" })),
  ];
}

interface ReviewProps {
  game: Laid;
  terrains: Terrain[];
  people: string[];
  review: LongWork<GameReview>;
  shown?: ReviewedMove;
  onShow(move: ReviewedMove): void;
}

/** Moves each label down until it is clear of the one above. */
function spreadOut<Line extends { y: number }>(lines: Line[]): Line[] {
  let above = -Infinity;
  return [...lines]
    .sort((one, other) => one.y - other.y)
    .map((line) => {
      above = Math.max(line.y, above + plot.labelHeight);
      return { ...line, y: above };
    });
}

function Chart({ game, terrains, answer, shown }: ReviewProps & { answer: GameReview }) {
  const { expected, moves } = answer;
  // Before all have placed their dwellings, the estimates swing for no move's sake.
  const first = Math.max(
    moves.findIndex(({ stage }) => stage !== moves[0]?.stage),
    0,
  );
  const all = expected.slice(first).flatMap((each) => Object.values(each));
  const least = 10 * Math.floor(Math.min(...all) / 10);
  const most = 10 * Math.ceil(Math.max(...all) / 10 + 0.01);
  const x = (index: number) =>
    plot.left +
    ((plot.right - plot.left) * (index - first)) / Math.max(moves.length - 1 - first, 1);
  const y = (vp: number) =>
    plot.bottom - ((plot.bottom - plot.top) * (vp - least)) / (most - least);
  const lines = game.seats.map(({ faction, title, home }) => {
    const values = expected.slice(first).map((each) => each[faction] ?? 0);
    const last = values.at(-1) ?? 0;
    return {
      label: `${title} ${last.toFixed(0)}`,
      colour: homeTerrain(terrains, home)?.colour,
      points: values.map((vp, index) => `${x(index + first)},${y(vp)}`).join(" "),
      y: y(last),
    };
  });
  const rounds = moves.flatMap(({ stage }, index) =>
    index >= first && stage !== moves[index - 1]?.stage && /\d/.test(stage) ? { stage, index } : [],
  );
  const marked = moves.findIndex(({ frame }) => frame === shown?.frame);
  return (
    <svg
      class="terra-chart"
      viewBox="0 0 340 180"
      role="img"
      aria-label={`Expected final VP, move by move. At the last: ${lines.map(({ label }) => label).join(", ")}`}
    >
      {[least, (least + most) / 2, most].map((vp) => (
        <g key={vp}>
          <path d={`M${plot.left} ${y(vp)}H${plot.right}`} />
          <text x={0} y={y(vp)}>
            {vp}
          </text>
        </g>
      ))}
      {rounds.map(({ stage, index }) => (
        <text key={index} x={x(index)} y={plot.bottom + 11}>
          {stage.slice(-1)}
        </text>
      ))}
      <text x={plot.left} y={plot.bottom + 24}>
        Round
      </text>
      {marked >= first && <path class="terra-now" d={`M${x(marked)} ${plot.top}V${plot.bottom}`} />}
      {spreadOut(lines).map(({ label, colour, points, y }) => (
        <g key={label}>
          <polyline points={points} />
          <polyline points={points} stroke={colour} />
          <circle cx={plot.right + 8} cy={y} r={3.5} fill={colour} />
          <text class="terra-name" x={plot.right + 14} y={y}>
            {label}
          </text>
        </g>
      ))}
    </svg>
  );
}

function DearestMoves({
  game,
  people,
  answer,
  shown,
  onShow,
}: ReviewProps & { answer: GameReview }) {
  const [whose, choose] = useState(people.length === 1 ? (people[0] ?? "") : "");
  const titleOf = (id: string) => game.seats.find(({ faction }) => faction === id)?.title;
  const dearest = answer.moves
    .filter(({ faction, cost }) => cost >= worthListing && (!whose || faction === whose))
    .sort((one, other) => other.cost - one.cost)
    .slice(0, mostListed);
  return (
    <Section title="The moves that cost most">
      <Select<string>
        label="Whose moves"
        choices={[
          { value: "", label: "Everyone's" },
          ...game.seats.map(({ faction, title }) => ({ value: faction, label: title })),
        ]}
        value={whose}
        onChange={choose}
      />
      {dearest.length === 0 && <p>No move seems to have cost as much as {worthListing} VP.</p>}
      <div class="terra-moves">
        {dearest.map((move) => (
          <Button
            key={move.frame}
            pressed={move.frame === shown?.frame}
            onClick={() => onShow(move)}
          >
            <b>
              {move.cost.toFixed(1)} VP: {titleOf(move.faction)}, {move.stage.toLowerCase()}
            </b>
            <small>Played (P): {move.played_text}.</small>
            <small>Better (B): {move.better_text}.</small>
          </Button>
        ))}
      </div>
    </Section>
  );
}

export function ReviewTab(props: ReviewProps) {
  const { review } = props;
  const { answer, running, isComplete } = review;
  useLayoutEffect(() => void (isComplete || review.start()), [props.game]);
  return (
    <>
      <ErrorNote fault={review.fault} />
      {!running && !isComplete && !review.fault && (
        <Button onClick={review.start}>Review the rest</Button>
      )}
      {answer && (
        <>
          <Section title="Expected final VP">
            <Chart {...props} answer={answer} />
          </Section>
          <DearestMoves {...props} answer={answer} />
          <small>{answer.caution}</small>
        </>
      )}
    </>
  );
}
