import { useLayoutEffect, useState } from "preact/hooks";
import { useLongAnswer } from "../../engine/hooks";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/fields";
import { JobProgress } from "../../ui/JobProgress";
import { ErrorNote } from "../../ui/notes";
import { Section } from "../../ui/panels";
import type { Swap, Viewed } from "../answers";
import { improveRequest } from "../requests";
import { sameMap, swapped, type TerraWork } from "../work";
import { WeakSpots } from "./PanelTab";
import { type Light, Pointer } from "./Pointer";

const counts = [1, 2, 3, 5, 8].map((value) => ({ value, label: String(value) }));

interface ImproveProps {
  work: TerraWork;
  view: Viewed;
  light: Light;
}

/** What a swap does is known only after those before it, so they are applied with it. */
function Swaps({ work, view, light, most }: ImproveProps & { most: number }) {
  const request = improveRequest(work.value, view.names, most);
  const search = useLongAnswer(request);
  useLayoutEffect(() => void search.start(), [JSON.stringify(request)]);
  const { answer } = search;
  const apply = (swaps: Swap[]) => {
    const rows = swaps.reduce((map, { indices }) => swapped(map, ...indices), view.rows);
    work.change({ rows });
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
      {answer && answer.swaps.length > 1 && (
        <small>After all of them, the map {answer.verdict.toLowerCase()}.</small>
      )}
    </>
  );
}

export function ImproveTab(props: ImproveProps) {
  const { work, view, light } = props;
  const [most, setMost] = useState(3);
  if (view.missed.length === 0) {
    return (
      <>
        <WeakSpots view={view} light={light} />
        <p class="muted">
          Edit the map or open another, and its weak spots show here, with the swaps that help most.
        </p>
      </>
    );
  }
  return (
    <>
      <Section title="Suggested swaps">
        <Segmented<number>
          label="The most swaps"
          hint={
            work.value.settings.method === "design"
              ? undefined
              : "They work towards every limit of the panel, not only the paper's four."
          }
          choices={counts}
          value={most}
          onChange={setMost}
        />
        {sameMap(view.rows, work.value.rows) && <Swaps {...props} most={most} />}
      </Section>
      <WeakSpots view={view} light={light} />
    </>
  );
}
