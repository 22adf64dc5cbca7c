import type { Catalogue, PanelRow, Viewed } from "../../engine/answers/terra";
import { EnginePicture } from "../../ui/BoardView";
import { Segmented } from "../../ui/fields";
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
  requirements: "Requirements",
  shape: "Shape",
  style: "Style",
  colours: "Colours",
  factions: "Factions",
};

/** "Or" for Original and "FI" for Fire & Ice. */
function initials(title: string): string {
  const capitals = title.replace(/[^A-Z]/g, "");
  return capitals.length > 1 ? capitals : title.slice(0, 2);
}

function limitText({ limit }: PanelRow): string {
  if (!limit) return "";
  const { min, max } = limit;
  if (min === undefined) return max === 0 ? "0" : `≤${max}`;
  return max === undefined ? `≥${min}` : `${min}–${max}`;
}

function MeasureRow({ row, catalogue, light }: { row: PanelRow } & Omit<PanelProps, "view">) {
  const brief = (value = 0) => value.toFixed(row.decimals > 1 ? 1 : 0);
  return (
    <tr class={row.met ? undefined : "terra-missed"}>
      <th scope="row">
        <Pointer subject={row.measure} light={light} title={`${row.measure}: ${row.meaning}`}>
          {row.section === "requirements" && <b>{row.measure} </b>}
          {row.title}
        </Pointer>
      </th>
      <td class="terra-value">
        {!row.met && <Icon name="warning" />}
        {row.value.toFixed(row.decimals)}
        {!row.met && <span class="visually-hidden">, missed</span>}
      </td>
      <td>{limitText(row)}</td>
      {catalogue.published.map(({ name }) => (
        <td key={name} class="muted">
          {brief(row.published[name])}
        </td>
      ))}
    </tr>
  );
}

function Measures({ view, catalogue, light }: PanelProps) {
  return (
    <div class="terra-table stack follows-board">
      <Table title="The design panel">
        {Object.entries(sections).map(([section, title]) => (
          <tbody key={section}>
            <tr class="terra-heading">
              <th scope="col">{title}</th>
              <th scope="col">Map</th>
              <th scope="col">Limit</th>
              {catalogue.published.map(({ name, title }) => (
                <th key={name} scope="col" title={title} aria-label={title}>
                  {initials(title)}
                </th>
              ))}
            </tr>
            {view.panel
              .filter((row) => row.section === section)
              .map((row) => (
                <MeasureRow key={row.measure} row={row} catalogue={catalogue} light={light} />
              ))}
          </tbody>
        ))}
      </Table>
      <small>
        The published maps:{" "}
        {catalogue.published.map(({ title }) => `${initials(title)}\u00a0${title}`).join(", ")}.
      </small>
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

export function PanelTab(props: PanelProps & { style: string; onStyle(style: string): void }) {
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
