import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Catalogue, Compared, Comparison } from "../../engine/answers/terra";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Table } from "../../ui/panels";
import { Thumbnail } from "../board/Thumbnail";
import type { KeptFairness } from "../playtests";
import { Chip } from "./DotChart";
import { byColour, homeTerrain, signed, spreadText, terrainsInPlay } from "./figures";

/** A map that can be compared. */
export interface Entry {
  name: string;
  rows: string[];
  /** Makes it the open map. */
  use?(): unknown;
}

const fewMeasures = 10;
/** In VP. A shift of this size has the deepest tint. */
const largeShift = 10;

function ShiftCell({ found }: { found?: KeptFairness["factions"][string] }) {
  if (typeof found?.shift !== "number") return <td />;
  const tone = found.shift > 0 ? "var(--good)" : "var(--error)";
  const depth = 24 * Math.min(Math.abs(found.shift) / largeShift, 1);
  return (
    <td style={{ background: `color-mix(in srgb, ${tone} ${depth}%, transparent)` }}>
      {signed(found.shift)}
      {!!found.shift_error && (
        <span class="terra-plus-minus"> ±{found.shift_error.toFixed(1)}</span>
      )}
    </td>
  );
}

function Heading({ span, children }: { span: number; children: string }) {
  return (
    <tr class="terra-heading">
      <th scope="rowgroup" colSpan={span}>
        <span>{children}</span>
      </th>
    </tr>
  );
}

interface TableProps {
  comparison: Comparison;
  /** In the order of the comparison's maps. */
  entries: Entry[];
  catalogue: Catalogue;
  use(entry: Entry): unknown;
}

export function ComparisonTable({ comparison, entries, catalogue, use }: TableProps) {
  const { maps, measures } = comparison;
  const [showsAll, setShowsAll] = useState(false);
  const span = maps.length + 1;
  const row = (title: string, cell: (map: Compared) => ComponentChildren) => (
    <tr>
      <th scope="row">{title}</th>
      {maps.map((map, index) => (
        <td key={index}>{cell(map)}</td>
      ))}
    </tr>
  );
  const factions = byColour(catalogue).filter(({ id }) =>
    maps.some(({ fairness }) => typeof fairness?.factions[id]?.shift === "number"),
  );
  return (
    <div class="terra-comparison stack">
      <Table title="The maps side by side">
        <thead>
          <tr>
            <td />
            {entries.map((entry, index) => (
              <th key={index} scope="col" style={{ width: `${100 / maps.length}%` }}>
                <Thumbnail value={entry} />
                {entry.name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row("Fairness", ({ fairness }) => fairness?.verdict)}
          {row(
            "Spread (lower is fairer)",
            ({ fairness }) => fairness && <b>{spreadText(fairness)}</b>,
          )}
          {row("Games played", ({ fairness }) =>
            fairness?.games === 0 ? "Estimate" : fairness?.games.toLocaleString("en"),
          )}
          {row("Design", ({ panel_verdict }) => panel_verdict)}
          <tr>
            <td />
            {entries.map((entry, index) => (
              <td key={index}>
                {entry.use && (
                  <Button onClick={() => use(entry)}>
                    Use<span class="visually-hidden"> {entry.name}</span>
                  </Button>
                )}
              </td>
            ))}
          </tr>
        </tbody>
        <tbody>
          <Heading span={span}>VP gained against the original map</Heading>
          {factions.map(({ id, title, home }) => (
            <tr key={id}>
              <th scope="row">
                <Chip terrain={homeTerrain(terrainsInPlay(catalogue), home)} />
                {title}
              </th>
              {maps.map(({ fairness }, index) => (
                <ShiftCell key={index} found={fairness?.factions[id]} />
              ))}
            </tr>
          ))}
        </tbody>
        <tbody>
          <Heading span={span}>
            {measures.length > 0 ? "The measures that differ most" : "No measure differs"}
          </Heading>
          {measures.slice(0, showsAll ? undefined : fewMeasures).map((measure) => (
            <tr key={measure.measure}>
              <th scope="row" title={measure.meaning}>
                {measure.title}
              </th>
              {measure.values.map((value, index) => (
                <td key={index} class={measure.met[index] ? undefined : "terra-value terra-missed"}>
                  {!measure.met[index] && <Icon name="warning" />}
                  {value.toFixed(measure.decimals)}
                  {!measure.met[index] && <span class="visually-hidden">, past its limit</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      {!showsAll && measures.length > fewMeasures && (
        <Button onClick={() => setShowsAll(true)}>Show all {measures.length} that differ</Button>
      )}
    </div>
  );
}
