// What a map does for each faction: by the estimate, or by a play-test.
import { useRemembered } from "../../state/preference";
import { Segmented, Select } from "../../ui/fields";
import { Section } from "../../ui/panels";
import type { Catalogue, Faction } from "../answers";
import type { Baseline, Estimate, Playtest, StoredPlaytest } from "../playAnswers";
import { DotChart } from "./DotChart";
import { byColour, type Shifted, spreadAmong } from "./figures";
import { isWhole } from "./playtesting";

function nameRow({ title, home }: Faction, { terrains }: Catalogue) {
  return { label: title, terrain: terrains.find(({ letter }) => letter === home) };
}

export function EstimateChart(props: { estimate: Estimate; catalogue: Catalogue }) {
  const { estimate, catalogue } = props;
  const isOriginal = Object.values(estimate.factions).every(({ shift }) => shift === 0);
  const rows = byColour(catalogue).map((faction) => ({
    ...nameRow(faction, catalogue),
    value: estimate.factions[faction.id]?.shift,
    error: isOriginal ? null : estimate.error,
    extra: estimate.factions[faction.id]?.start_vp,
  }));
  return (
    <>
      <DotChart
        isEstimate
        title="Each faction's estimated shift"
        heads={["Estimate", "Shift", "Start VP"]}
        rows={rows}
      />
      <small>
        A shift is the VP that a faction gains here, against the original map. {estimate.caution} It
        follows your brush.
      </small>
      <p class="follows-board">{estimate.summary}</p>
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
  result: Playtest | StoredPlaytest;
  published: Baseline[];
  catalogue: Catalogue;
}

export function ResultChart({ result, published, catalogue }: ResultProps) {
  const isOriginal = Object.values(result.factions).every(({ shift_error }) => shift_error === 0);
  const [chosen, choose] = useRemembered("terra-figure", "shift");
  const [beside, setBeside] = useRemembered("terra-beside", "");
  const offered = figures.filter(
    ({ value }) => (value !== "shift" || !isOriginal) && (value !== "wins" || isWhole(result)),
  );
  const figure = offered.find(({ value }) => value === chosen) ?? offered[0];
  const isWins = figure?.value === "wins";
  const field = figure?.value === "shift" ? "shift" : "margin";
  const one = published.find(({ name }) => name === beside);
  const others = isWins ? [] : one ? [one] : published;

  const rows = byColour(catalogue).map((faction) => {
    const found = result.factions[faction.id];
    const showing = isWhole(result) ? result.factions[faction.id] : undefined;
    const hasPlayed = showing?.games !== 0;
    const error = field === "shift" ? found?.shift_error : found?.error;
    return {
      ...nameRow(faction, catalogue),
      value: hasPlayed ? (isWins ? showing?.win_percent : found?.[field]) : undefined,
      error: isWins ? showing?.win_error : error,
      others: others.flatMap(({ factions }) => factions[faction.id]?.[field] ?? []),
      extra: found?.start_vp,
    };
  });
  return (
    <>
      <DotChart
        title="How each faction did"
        heads={["Faction", figure?.label ?? "", "Start VP"]}
        evenShare={isWins ? 100 / result.players : undefined}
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

interface SpreadsProps extends Omit<ResultProps, "result"> {
  map: Shifted;
  isEstimate: boolean;
  group: string[];
}

export function Spreads({ map, isEstimate, group, published, catalogue }: SpreadsProps) {
  const others = published.length > 0 ? published : [{ title: "Original", factions: undefined }];
  const own = { ...map, title: isEstimate ? "This map, estimated" : "This map" };
  const bars = [own, ...others]
    .map((each) => ({ title: each.title, spread: spreadAmong(group, each, catalogue) }))
    .sort((one, other) => one.spread - other.spread);
  const widest = Math.max(...bars.map(({ spread }) => spread), 1);
  return (
    <Section title={group.length > 1 ? `Spread among your ${group.length} factions` : "Spread"}>
      <dl class="terra-spreads follows-board">
        {bars.map(({ title, spread }) => (
          <div key={title} class={title === own.title ? "terra-own" : undefined}>
            <dt>{title}</dt>
            <dd>
              <i style={{ width: `${(85 * spread) / widest}%` }} />
              {spread.toFixed(1)}
            </dd>
          </div>
        ))}
      </dl>
      <small>
        The spread is how far a typical faction's starting VP lie from the mean. Lower is fairer,
        and a map with 0 would need no handicaps.
        {!isEstimate && " Chance makes it look larger in a short play-test."}
      </small>
    </Section>
  );
}
