import type { Catalogue, PanelRow, Viewed } from "../../engine/answers/terra";
import { useRemembered } from "../../state/preference";
import { EnginePicture } from "../../ui/BoardView";
import { Segmented, Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { GoodNote } from "../../ui/notes";
import { Section, Table } from "../../ui/panels";
import { styles } from "../work";
import { type Light, Pointer } from "./Pointer";

interface PanelProps {
  view: Viewed;
  catalogue: Catalogue;
  light: Light;
}

const sections = {
  requirements: "The four rules",
  shape: "Shape",
  style: "Style",
  colours: "Colours",
  factions: "Factions",
};

function limitText({ limit }: PanelRow): string {
  if (!limit) return "";
  const { min, max } = limit;
  if (min === undefined) return max === 0 ? "0" : `≤${max}`;
  return max === undefined ? `≥${min}` : `${min}–${max}`;
}

/** On one published map, or from the lowest to the highest on all. */
function publishedText({ published, decimals }: PanelRow, beside: string): string {
  const values = beside ? [published[beside] ?? 0] : Object.values(published);
  const ends = [Math.min(...values), Math.max(...values)];
  return [...new Set(ends.map((value) => value.toFixed(decimals > 1 ? 1 : 0)))].join("–");
}

function MeasureRow({ row, beside, light }: { row: PanelRow; beside: string; light: Light }) {
  return (
    <tr class={row.met ? undefined : "terra-missed"}>
      <th scope="row">
        <Pointer subject={row.measure} light={light} title={`${row.measure}: ${row.meaning}`}>
          {row.title}
          {row.section === "requirements" && <span class="muted">, marked {row.measure}</span>}
        </Pointer>
      </th>
      <td class="terra-value">
        {!row.met && <Icon name="warning" />}
        {row.value.toFixed(row.decimals)}
        {!row.met && <span class="visually-hidden">, missed</span>}
      </td>
      <td>{limitText(row)}</td>
      <td class="muted">{publishedText(row, beside)}</td>
    </tr>
  );
}

function Measures({ view, catalogue, light }: PanelProps) {
  const [beside, setBeside] = useRemembered("terra-beside", "");
  const maps = catalogue.published.map(({ name, title }) => ({ value: name, label: title }));
  return (
    <div class="terra-table stack follows-board">
      <Table title="The measures">
        {Object.entries(sections).map(([section, title]) => (
          <tbody key={section}>
            <tr class="terra-heading">
              <th scope="col">{title}</th>
              <th scope="col">Map</th>
              <th scope="col">Limit</th>
              <th scope="col">
                {maps.find(({ value }) => value === beside)?.label ?? "Published"}
              </th>
            </tr>
            {view.panel
              .filter((row) => row.section === section)
              .map((row) => (
                <MeasureRow key={row.measure} {...{ row, beside, light }} />
              ))}
          </tbody>
        ))}
      </Table>
      <Select
        label="Beside"
        choices={[{ value: "", label: "All published maps, lowest to highest" }, ...maps]}
        value={beside}
        onChange={setBeside}
      />
    </div>
  );
}

function Colours({ view, catalogue }: PanelProps) {
  const colours = catalogue.terrains.filter(
    ({ name }) => name in (view.colours?.[0]?.values ?? {}),
  );
  return (
    <div class="terra-table">
      <Table title="Each colour">
        <thead>
          <tr>
            <td />
            {colours.map(({ name, svg }) => (
              <th key={name} scope="col" title={name}>
                <EnginePicture svg={svg} label={name} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.colours?.map(({ title, decimals, values }) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              {colours.map(({ name }) => (
                <td key={name}>{values[name]?.toFixed(decimals)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

export function WeakSpots({ view, light }: Omit<PanelProps, "catalogue">) {
  if (view.weak_spots.length === 0) return <GoodNote>{`${view.panel_verdict}.`}</GoodNote>;
  return (
    <Section title="Weak spots">
      <ul class="terra-list">
        {view.weak_spots.map(({ measure, text }) => (
          <li key={measure}>
            <Pointer subject={measure} light={light}>
              {text}
            </Pointer>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function MeasuresPane(props: PanelProps & { style: string; onStyle(style: string): void }) {
  return (
    <>
      <Segmented
        label="Judge it as"
        choices={styles}
        value={props.style}
        onChange={props.onStyle}
      />
      <small>
        <b>{props.view.panel_verdict}.</b> These are counts on the empty map, and not predictions of
        who wins. Tap or point at one to light up the hexes behind it.
      </small>
      <Measures {...props} />
      <Section title="Each colour">
        <Colours {...props} />
      </Section>
    </>
  );
}
