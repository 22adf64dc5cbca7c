import { useLayoutEffect, useState } from "preact/hooks";
import type { Catalogue, Swap, Viewed } from "../../engine/answers/terra";
import { useLongAnswer } from "../../engine/hooks";
import { Button } from "../../ui/Button";
import { Checkbox, Segmented } from "../../ui/fields";
import { JobProgress } from "../../ui/JobProgress";
import { ErrorNote } from "../../ui/notes";
import { Section } from "../../ui/panels";
import type { Designer } from "../actions";
import { improveRequest, type Mending } from "../requests";
import { goalOf, mapText, sameMap, swapped, type TerraWork } from "../work";
import { TableChoices } from "./FairPlay";
import { WeakSpots } from "./MeasuresPane";
import { type Light, Pointer } from "./Pointer";

const counts = [1, 2, 3, 5, 8].map((value) => ({ value, label: String(value) }));

const goals = [
  { value: "design", label: "More evenly laid" },
  { value: "play", label: "Fairer in play" },
];

/** The two hexes of each suggested swap, and the map that they are for. */
export interface Marked {
  map: string;
  hexes: number[];
}

export interface ImproveProps {
  work: TerraWork;
  view: Viewed;
  light: Light;
  catalogue?: Catalogue;
  designer: Designer;
  mark(marked?: Marked): void;
}

/** What a swap does is known only after those before it, so they are applied with it. */
function Swaps({ work, view, light, mark, mending }: ImproveProps & { mending: Mending }) {
  const request = improveRequest(work.value, view.names, mending);
  const search = useLongAnswer(request);
  useLayoutEffect(() => void search.start(), [JSON.stringify(request)]);
  const { answer } = search;
  useLayoutEffect(() => {
    if (!answer) return;
    mark({ map: mapText(view.rows), hexes: answer.swaps.flatMap(({ indices }) => indices) });
    return () => mark();
  }, [answer]);
  const apply = (swaps: Swap[]) => {
    const rows = swaps.reduce((map, { indices }) => swapped(map, ...indices), view.rows);
    work.change((now) => (sameMap(now.rows, view.rows) ? { rows } : {}));
    light();
  };
  return (
    <>
      <JobProgress job={search} label="Trying swaps" />
      <ErrorNote fault={search.fault} />
      {!answer && !search.running && <Button onClick={search.start}>Find swaps</Button>}
      {answer?.swaps.length === 0 && <p>No swap of unlocked hexes helps.</p>}
      <ol class="terra-list">
        {answer?.swaps.map(({ indices, text, effect }, index, all) => (
          <li key={text}>
            <Pointer subject={indices.join()} light={light}>
              <b>
                {index + 1}. {index > 0 ? `Then ${text.replace(/^S/, "s")}` : text}
              </b>
              <small>{effect}</small>
            </Pointer>
            <Button onClick={() => apply(all.slice(0, index + 1))}>
              {index > 0 ? `Apply 1 to ${index + 1}` : "Apply"}
            </Button>
          </li>
        ))}
      </ol>
      {answer && mending.forPlay && (
        <small>
          The spread says how large the handicaps must be, and lower is fairer.{" "}
          {answer.estimate?.caution} Check the swaps with a play-test.
        </small>
      )}
      {answer && !mending.forPlay && answer.swaps.length > 1 && (
        <small>After all of them, the map {answer.panel_verdict.toLowerCase()}.</small>
      )}
    </>
  );
}

export function ImprovePane(props: ImproveProps) {
  const { work, view, light, catalogue, designer } = props;
  const { settings } = work.value;
  const [chosen, choose] = useState<string>();
  const [swaps, setSwaps] = useState(3);
  const [reshape, setReshape] = useState(false);
  const forPlay = (chosen ?? settings.method) === "play";
  const isPastPaper = !forPlay && goalOf(settings) === "paper";
  const hasAim = forPlay || view.missed.length > 0;
  return (
    <>
      <div class="terra-goal">
        <Segmented
          label="Make the map"
          hint={
            isPastPaper
              ? "That is by every measure's limit, and not only by the four rules."
              : undefined
          }
          choices={goals}
          value={forPlay ? "play" : "design"}
          onChange={(goal: string) => choose(goal)}
        />
      </div>
      {hasAim && (
        <Section title="Suggested swaps">
          {sameMap(view.rows, work.value.rows) && (
            <Swaps {...props} mending={{ forPlay, swaps, reshape }} />
          )}
          <Segmented<number>
            label="The most swaps"
            choices={counts}
            value={swaps}
            onChange={setSwaps}
          />
          <Checkbox
            label="Let swaps join or part the waters and land masses"
            value={reshape}
            onChange={setReshape}
          />
          {forPlay && <TableChoices {...{ settings, catalogue, designer }} />}
        </Section>
      )}
      {!forPlay && <WeakSpots view={view} light={light} />}
      {!hasAim && (
        <p class="muted">
          Edit the map or open another, and its weak spots show here, with the swaps that help most.
        </p>
      )}
    </>
  );
}
