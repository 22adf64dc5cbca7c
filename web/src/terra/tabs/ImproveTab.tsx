import { useEffect, useState } from "preact/hooks";
import { useJob } from "../../engine/hooks";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/fields";
import { JobProgress } from "../../ui/JobProgress";
import { ErrorNote } from "../../ui/notes";
import { Section } from "../../ui/panels";
import type { Improved, Viewed } from "../answers";
import { judging, lockedHexes, mapText, swapped, type TerraWork } from "../work";
import { WeakSpots } from "./PanelTab";
import { type Light, Pointer } from "./Pointer";

const counts = [1, 2, 3, 5, 8].map((value) => ({ value, label: String(value) }));

interface ImproveProps {
  work: TerraWork;
  view: Viewed;
  light: Light;
}

function Suggestions({ work, view, light }: ImproveProps) {
  const job = useJob();
  const [swaps, setSwaps] = useState(3);
  const [found, setFound] = useState<{ key: string; answer: Improved }>();
  const request = {
    op: "terra.improve" as const,
    map: mapText(view.rows),
    swaps,
    lock: lockedHexes(work.value).flatMap((hex) => view.names[hex] ?? []),
    ...judging(work.value.settings),
  };
  const key = JSON.stringify(request);
  const search = async () => {
    const answer = await job.run(request);
    if (answer) setFound({ key, answer });
  };
  useEffect(() => void search(), [key]);
  const answer = found?.key === key ? found.answer : undefined;
  const apply = (rows: string[]) => {
    work.change({ rows });
    light();
  };

  return (
    <Section title="Suggested swaps">
      <Segmented<number>
        label="The most swaps"
        choices={counts}
        value={swaps}
        onChange={setSwaps}
      />
      <JobProgress job={job} label="Trying swaps" />
      <ErrorNote fault={job.fault} />
      {!answer && !job.running && <Button onClick={search}>Find swaps</Button>}
      {answer?.swaps.length === 0 && <p>No swap of unlocked hexes helps.</p>}
      <ol class="terra-list">
        {answer?.swaps.map(({ indices, text, effect }) => (
          <li key={text}>
            <Pointer subject={indices.join()} light={light}>
              <b>{text}</b>
              <small>{effect}</small>
            </Pointer>
            <Button onClick={() => apply(swapped(view.rows, ...indices))}>Apply</Button>
          </li>
        ))}
      </ol>
      {answer && answer.swaps.length > 1 && (
        <Button icon="swap" onClick={() => apply(answer.rows)}>
          Apply all: {answer.verdict.toLowerCase()}
        </Button>
      )}
    </Section>
  );
}

export function ImproveTab(props: ImproveProps) {
  return (
    <>
      {props.view.missed.length > 0 && <Suggestions {...props} />}
      <WeakSpots view={props.view} light={props.light} />
      {props.view.missed.length === 0 && (
        <p class="muted">
          Edit the map or open another, and its weak spots show here, with the swaps that help most.
        </p>
      )}
    </>
  );
}
