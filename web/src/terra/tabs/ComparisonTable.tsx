import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Table } from "../../ui/panels";
import type { Catalogue } from "../answers";
import { Thumbnail } from "../board/Thumbnail";
import type { Compared, Comparison, Shift } from "../playAnswers";
import { Chip } from "./DotChart";
import { byColour, signed, spreadAmong } from "./figures";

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

function ShiftCell({ found }: { found?: Shift }) {
  if (!found) return <td />;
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
  group: string[];
  use(entry: Entry): unknown;
}

export function ComparisonTable({ comparison, entries, catalogue, group, use }: TableProps) {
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
  const spread = (among: string[]) => (map: Compared) =>
    map.factions && <b>{spreadAmong(among, map, catalogue).toFixed(1)}</b>;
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
          {row("Spread (lower is fairer)", spread([]))}
          {group.length > 1 && row("Among your factions", spread(group))}
          {row("Games played", ({ games, factions }) =>
            games > 0 ? games.toLocaleString("en") : factions && "Estimate",
          )}
          {row("Design", ({ verdict }) => verdict)}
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
          {byColour(catalogue).map(({ id, title, home }) => (
            <tr key={id}>
              <th scope="row">
                <Chip terrain={catalogue.terrains.find(({ letter }) => letter === home)} />
                {title}
              </th>
              {maps.map(({ factions }, index) => (
                <ShiftCell key={index} found={factions?.[id]} />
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
