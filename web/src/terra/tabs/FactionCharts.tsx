// What a map does for each faction: by the estimate, or by a play-test.

import type { Catalogue, StoredPlaytest } from "../../engine/answers/terra";
import { useRemembered } from "../../state/preference";
import { Segmented, Select } from "../../ui/fields";
import { Section } from "../../ui/panels";
import type { KeptFairness, KeptPlaytest } from "../playtests";
import { DotChart } from "./DotChart";
import { byColour, homeTerrain, spreadText, terrainsInPlay } from "./figures";
import type { Published } from "./playtesting";

/** A row for each faction that has figures. */
function rowsOf<Row>({ factions }: KeptFairness, catalogue: Catalogue, row: (id: string) => Row) {
  return byColour(catalogue).flatMap(({ id, title, home }) => {
    const extra = factions[id]?.start_vp;
    if (typeof extra !== "number") return [];
    const terrain = homeTerrain(terrainsInPlay(catalogue), home);
    return [{ label: title, terrain, extra, ...row(id) }];
  });
}

const shiftOf = ({ factions }: KeptFairness, id: string) => ({
  value: factions[id]?.shift ?? undefined,
  error: factions[id]?.shift_error,
});

export function EstimateChart(props: { fairness: KeptFairness; catalogue: Catalogue }) {
  const { fairness, catalogue } = props;
  return (
    <>
      <DotChart
        isEstimate
        title="Each faction's estimated shift"
        heads={["Estimate", "Shift", "Start VP"]}
        rows={rowsOf(fairness, catalogue, (id) => shiftOf(fairness, id))}
      />
      <small>
        A shift is the VP that a faction gains here, against the original map. It follows your
        brush.
      </small>
    </>
  );
}

const figures = [
  {
    value: "shift",
    label: "Shift",
    meaning: "A shift is the VP that a faction gains here, against the original map.",
  },
  {
    value: "margin",
    label: "Margin",
    meaning: "A margin is the VP by which a faction ends above its table's mean, from 20 VP each.",
  },
  { value: "wins", label: "Wins", meaning: "The share of its games that each faction won." },
];

interface ResultProps {
  result: KeptPlaytest | StoredPlaytest;
  published: Published[];
  catalogue: Catalogue;
}

export function ResultChart({ result, published, catalogue }: ResultProps) {
  const { fairness } = result;
  const whole = "hexes" in result ? result : undefined;
  const isOriginal = Object.values(fairness.factions).every(({ shift }) => shift === 0);
  const [chosen, choose] = useRemembered("terra-figure", "shift");
  const [beside, setBeside] = useRemembered("terra-beside", "");
  const offered = figures.filter(
    ({ value }) => (value !== "shift" || !isOriginal) && (value !== "wins" || whole),
  );
  const figure = offered.find(({ value }) => value === chosen) ?? offered[0];
  const isWins = figure?.value === "wins";
  const one = published.find(({ name }) => name === beside);
  const others = isWins ? [] : one ? [one] : published;

  const figureOf = (of: ResultProps["result"], id: string) =>
    figure?.value === "shift"
      ? shiftOf(of.fairness, id)
      : { value: of.factions[id]?.margin ?? undefined, error: of.factions[id]?.error };
  const winsOf = (id: string) => ({
    value: whole?.factions[id]?.win_percent ?? undefined,
    error: whole?.factions[id]?.win_error,
  });
  const rows = rowsOf(fairness, catalogue, (id) => ({
    ...(isWins ? winsOf(id) : figureOf(result, id)),
    others: others.flatMap((other) => figureOf(other, id).value ?? []),
  }));
  return (
    <>
      <DotChart
        title="How each faction did"
        heads={["Faction", figure?.label ?? "", "Start VP"]}
        evenShare={isWins ? 100 / fairness.players : undefined}
        rows={rows}
      />
      <small>
        {figure?.meaning} Each bar and ± is one standard error.
        {others.length > 0 && ` Grey marks are ${one?.title ?? "the published maps"}.`}
      </small>
      <div class="columns">
        {offered.length > 1 && (
          <Segmented label="Show" choices={offered} value={figure?.value ?? ""} onChange={choose} />
        )}
        {published.length > 1 && (
          <Select
            label="Beside"
            disabled={isWins}
            choices={[
              { value: "", label: "All published" },
              ...published.map(({ name, title }) => ({ value: name, label: title })),
            ]}
            value={one?.name ?? ""}
            onChange={setBeside}
          />
        )}
      </div>
    </>
  );
}

export function Spreads(props: { fairness: KeptFairness; published: Published[] }) {
  const { fairness, published } = props;
  const { games, group, original_spread } = fairness;
  const own = { title: games > 0 ? "This map" : "This map, estimated", fairness };
  const original = { ...fairness, spread: original_spread, spread_error: null };
  const others = published.length > 0 ? published : [{ title: "Original", fairness: original }];
  const bars = [own, ...others].sort((one, other) => one.fairness.spread - other.fairness.spread);
  const widest = Math.max(...bars.map((bar) => bar.fairness.spread), 1);
  return (
    <Section title={group.length > 0 ? `Spread among your ${group.length} factions` : "Spread"}>
      <dl class="terra-spreads follows-board">
        {bars.map((bar) => (
          <div key={bar.title} class={bar === own ? "terra-own" : undefined}>
            <dt>{bar.title}</dt>
            <dd>
              <i style={{ width: `${(65 * bar.fairness.spread) / widest}%` }} />
              {spreadText(bar.fairness)}
            </dd>
          </div>
        ))}
      </dl>
      <small>{fairness.summary} Lower is fairer, and a map with 0 would need no handicaps.</small>
    </Section>
  );
}
