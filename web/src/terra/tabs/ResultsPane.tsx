// Who wins on the open map: the estimate at once, and a play-test on demand.

import type { Catalogue, Viewed } from "../../engine/answers/terra";
import { Button, CopyButton } from "../../ui/Button";
import { Segmented, Select } from "../../ui/fields";
import { ErrorNote, Warnings } from "../../ui/notes";
import { Fold, Section } from "../../ui/panels";
import type { Designer } from "../actions";
import { heatKinds, heatOf } from "../board/heat";
import type { KeptFairness, KeptPlaytest } from "../playtests";
import { tableOf } from "../requests";
import { playerCounts, type Settings } from "../work";
import { DotChart } from "./DotChart";
import { EstimateChart, ResultChart, Spreads } from "./FactionCharts";
import { TableChoices } from "./FairPlay";
import { counted, startingScores, startVpText } from "./figures";
import { Lineups, Liveliness } from "./Liveliness";
import { gameCounts, type Playtesting } from "./playtesting";
import { bots } from "./WatchPane";

export interface ResultsProps {
  playtesting: Playtesting;
  view: Viewed;
  catalogue: Catalogue;
  settings: Settings;
  designer: Designer;
  /** The kind of heat on the board, or "" for none. */
  heat: string;
  onHeat(heat: string): void;
  onPrint(): void;
  onCompare(): void;
}

/** In VP. Past this, chance moves the starting VP about as much as a map does. */
const roughError = 1.5;

function RunButton({ playtesting, kind }: ResultsProps & { kind: "primary" | "plain" }) {
  const { run, done, goal, isStopped, start } = playtesting;
  if (run.running) return null;
  const games = counted(goal - done, done > 0 ? "more game" : "game");
  return (
    <Button kind={kind} icon="play" onClick={start}>
      {isStopped ? "Play the rest" : `Play ${games}`}
    </Button>
  );
}

function Conditions({ playtesting, settings, catalogue, designer }: ResultsProps) {
  const { games, chooseGames } = playtesting;
  const { bot } = settings;
  const { players, group, fire_and_ice } = tableOf(settings);
  const among = group.length > 0 ? `, ${group.length} factions` : "";
  const counts = (gameCounts[bot] ?? []).map((value) => ({
    value,
    label: value.toLocaleString("en"),
  }));
  return (
    <Fold
      title={`Settings: ${players} players${among}${fire_and_ice ? ", Fire & Ice" : ""}, ${bot} bots`}
    >
      <Segmented
        label="Players"
        choices={playerCounts}
        value={players}
        onChange={(players) => designer.set({ players })}
      />
      <TableChoices {...{ settings, catalogue, designer }} />
      <div class="columns">
        <Segmented
          label="Bot"
          choices={bots}
          value={bot}
          onChange={(bot) => designer.set({ bot })}
        />
        <Select<number>
          label="Number of games"
          choices={counts}
          value={games}
          onChange={chooseGames}
        />
      </div>
      <small>
        New games add to those that were played, and four times as many give half the error. The
        strong bot plays better, but is so much slower that its error bars stay wide.
      </small>
    </Fold>
  );
}

function StartVp(props: ResultsProps & { fairness: KeptFairness }) {
  const { fairness, catalogue, onPrint } = props;
  const isRough =
    fairness.games > 0 &&
    !props.playtesting.run.running &&
    Object.values(fairness.factions).some(
      ({ shift, shift_error }) => shift !== null && (shift_error ?? Infinity) > roughError,
    );
  const rough = `these games are too few: chance alone moves some starting VP by more than ${roughError}`;
  return (
    <Section title="Starting VP">
      <p>The last column is the official table of 2017, less each faction's shift.</p>
      <Warnings warnings={isRough ? [rough] : []} />
      <div class="row">
        <CopyButton text={startVpText(startingScores(fairness, catalogue))}>
          Copy the starting VP
        </CopyButton>
        <Button icon="print" onClick={onPrint}>
          Print the board
        </Button>
      </div>
    </Section>
  );
}

function OnTheBoard({ result, heat, onHeat }: ResultsProps & { result: KeptPlaytest }) {
  return (
    <Section title="Show on the board">
      <ul class="terra-heats">
        {heatKinds.map((kind) => {
          const found = heatOf(result, kind);
          const named = result[kind.list].map((name) => {
            const percent = found.find((hex) => hex.name === name)?.percent;
            return `${name}\u00a0${percent?.toFixed(0)}%`;
          });
          const isShown = heat === kind.value;
          return (
            <li key={kind.value}>
              <Button pressed={isShown} onClick={() => onHeat(isShown ? "" : kind.value)}>
                {kind.label}
              </Button>
              <small>{named.join(", ") || kind.none}</small>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function SeatsAndColours({ result, catalogue }: ResultsProps & { result: KeptPlaytest }) {
  const figuresOf = ({ margin, error, win_percent }: KeptPlaytest["seats"][number]) =>
    margin === null ? {} : { value: margin, error, extra: `${win_percent?.toFixed(0)}%` };
  const seats = result.seats.map((seat, i) => ({ label: `Seat ${i + 1}`, ...figuresOf(seat) }));
  const colours = catalogue.terrains.flatMap((terrain) => {
    const showing = result.colours[terrain.name];
    return showing?.games ? [{ label: terrain.name, terrain, ...figuresOf(showing) }] : [];
  });
  return (
    <Section title="Seat order and colours">
      <DotChart title="How each seat did" heads={["Seat", "Margin", "Wins"]} rows={seats} />
      <DotChart title="How each colour did" heads={["Colour", "Margin", "Wins"]} rows={colours} />
      <small>
        A margin is the VP above the table's mean, which was {result.mean_vp.toFixed(0)}. Seat 1
        places its first dwelling first.
      </small>
    </Section>
  );
}

function Trust() {
  return (
    <Fold title="How far to trust this">
      <p>
        Bots played these games, and they play some factions better than people do, and some worse.
        So their margins and wins say as much about the bots as about the map.
      </p>
      <p>
        Much of that error cancels in the shift, since the same bots played the original map. That
        is why the starting VP begin from the official table, which came from people's games, and
        take only the shift from the bots.
      </p>
      <p>
        The error bars show chance alone, and not how far bots differ from people. Nobody has played
        a map that Hexwright made.
      </p>
    </Fold>
  );
}

function Lead({ playtesting, view, fairness }: ResultsProps & { fairness: KeptFairness }) {
  const { result, whole, isStopped, done, goal } = playtesting;
  const stopped = `${done.toLocaleString("en")} of ${counted(goal, "game")}`;
  return (
    <div class={result ? "terra-findings" : "terra-findings follows-board"}>
      <p class="terra-lead">
        {result?.summary ?? `${fairness.verdict}. ${view.estimate?.summary}`}
      </p>
      <small>
        {fairness.source}
        {isStopped && ` Your play-test was stopped at ${stopped}.`}
        {result && !whole && " Play it to see seats and hexes too."}
        {isStopped && !result && " The estimate is still surer."}
        {whole &&
          result !== whole &&
          ` Seats and hexes are from your ${counted(whole.fairness.games, "game")}.`}
      </small>
    </div>
  );
}

export function ResultsPane(props: ResultsProps) {
  const { playtesting, view, catalogue } = props;
  const { result, whole, published, run, done, games, isStopped } = playtesting;
  const { fairness } = result ?? view;
  const needsGames = isStopped || done < games;
  return (
    <>
      <div class="terra-run">
        <Conditions {...props} />
        <RunButton {...props} kind={needsGames ? "primary" : "plain"} />
      </div>
      <ErrorNote fault={run.fault} />
      {fairness ? (
        <>
          <Lead {...props} fairness={fairness} />
          {result ? (
            <ResultChart {...{ result, published, catalogue }} />
          ) : (
            <EstimateChart {...{ fairness, catalogue }} />
          )}
          <StartVp {...props} fairness={fairness} />
        </>
      ) : (
        <p>This map has no estimate: it is too large, or a colour has fewer than three hexes.</p>
      )}
      {whole && <OnTheBoard {...props} result={whole} />}
      {fairness && <Spreads {...{ fairness, published }} />}
      <Button onClick={props.onCompare}>Compare with other maps</Button>
      {whole && <Liveliness result={whole} />}
      {whole && <Lineups result={whole} />}
      {whole && <SeatsAndColours {...props} result={whole} />}
      {result && <Trust />}
    </>
  );
}
