// Who wins on the open map: the estimate at once, and a play-test on demand.
import { Button, CopyButton } from "../../ui/Button";
import { Segmented, Select } from "../../ui/fields";
import { ErrorNote, Warnings } from "../../ui/notes";
import { Fold, Section } from "../../ui/panels";
import type { Catalogue } from "../answers";
import { heatKinds, heatOf } from "../board/heat";
import type { Estimate, Playtest, Showing, StoredPlaytest } from "../playAnswers";
import { playerCounts, type Settings } from "../work";
import { DotChart } from "./DotChart";
import { EstimateChart, ResultChart, Spreads } from "./FactionCharts";
import { byColour, counted, startVpText } from "./figures";
import { gameCounts, isWhole, type Playtesting } from "./playtesting";
import { bots } from "./WatchPane";

export interface ResultsProps {
  playtesting: Playtesting;
  estimate?: Estimate;
  catalogue: Catalogue;
  settings: Settings;
  onPlayers(players: number): void;
  /** The kind of heat on the board, or "" for none. */
  heat: string;
  onHeat(heat: string): void;
  onPrint(): void;
  onCompare(): void;
}

/** In VP. Past this, chance moves the starting VP about as much as a map does. */
const roughError = 1.5;

function RunButton({ playtesting, kind }: ResultsProps & { kind: "primary" | "plain" }) {
  const { run, games } = playtesting;
  if (run.isComplete || run.running) return null;
  return (
    <Button kind={kind} icon="play" onClick={run.start}>
      {run.answer ? "Play the rest" : `Play ${counted(games, "game")}`}
    </Button>
  );
}

function Conditions(props: ResultsProps) {
  const { bot, games, chooseBot, chooseGames } = props.playtesting;
  const counts = (gameCounts[bot] ?? []).map((value) => ({
    value,
    label: value.toLocaleString("en"),
  }));
  return (
    <Fold title={`Settings: ${props.settings.players} players, ${bot} bots`}>
      <Segmented
        label="Players"
        choices={playerCounts}
        value={props.settings.players}
        onChange={props.onPlayers}
      />
      <div class="columns">
        <Segmented label="Bot" choices={bots} value={bot} onChange={chooseBot} />
        <Select<number>
          label="Number of games"
          choices={counts}
          value={games}
          onChange={chooseGames}
        />
      </div>
      <small>
        Four times the games give half the error. The strong bot plays better, but is so much slower
        that its error bars stay wide.
      </small>
    </Fold>
  );
}

function StartVp(props: ResultsProps & { result: StoredPlaytest }) {
  const { result, catalogue, onPrint } = props;
  const errors = Object.values(result.factions).map(({ shift_error }) => shift_error ?? Infinity);
  const isRough = Math.max(...errors) > roughError && !props.playtesting.run.running;
  const rough = `these games are too few: chance alone moves some starting VP by more than ${roughError}`;
  return (
    <Section title="Starting VP">
      <p>
        The last column is the official table of 2017, less each faction's shift. {result.caution}
      </p>
      <Warnings warnings={isRough ? [rough] : []} />
      <div class="row">
        <CopyButton text={startVpText(byColour(catalogue), result.factions)}>
          Copy the starting VP
        </CopyButton>
        <Button icon="print" onClick={onPrint}>
          Print the board
        </Button>
      </div>
    </Section>
  );
}

function OnTheBoard({ result, heat, onHeat }: ResultsProps & { result: Playtest }) {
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

function SeatsAndColours({ result, catalogue }: ResultsProps & { result: Playtest }) {
  const figuresOf = ({ games, margin, error, win_percent }: Showing) =>
    games > 0 ? { value: margin, error, extra: `${win_percent.toFixed(0)}%` } : {};
  const seats = result.seats.map((seat, i) => ({ label: `Seat ${i + 1}`, ...figuresOf(seat) }));
  const colours = catalogue.terrains.flatMap((terrain) => {
    const showing = result.colours[terrain.name];
    return showing ? [{ label: terrain.name, terrain, ...figuresOf(showing) }] : [];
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

function Lead({ playtesting, result }: ResultsProps & { result: StoredPlaytest }) {
  const { isShipped, run } = playtesting;
  const source = `${counted(result.games, "game")} of ${result.players} bots`;
  return (
    <div>
      <p class="terra-lead">{result.summary}</p>
      <small>
        {isShipped ? `From a stored play-test of ${source}.` : `From ${source}.`}
        {run.answer && !run.running && !run.isComplete && " It was stopped early."}
        {!isWhole(playtesting.result) && " Play it to see seats and hexes too."}
      </small>
    </div>
  );
}

export function ResultsPane(props: ResultsProps) {
  const { playtesting, estimate, catalogue, settings } = props;
  const { result, published, run } = playtesting;
  const shifted = result ?? estimate;
  const needsGames =
    !isWhole(result) || (!playtesting.isShipped && result.games < playtesting.games);
  return (
    <>
      <div class="terra-run">
        <Conditions {...props} />
        {needsGames && <RunButton {...props} kind="primary" />}
      </div>
      <ErrorNote fault={run.fault} />
      {result && <Lead {...props} result={result} />}
      {result && <ResultChart {...{ result, published, catalogue }} />}
      {!result && estimate && <EstimateChart {...{ estimate, catalogue }} />}
      {!shifted && <p>A colour has fewer than three hexes, so this map has no estimate.</p>}
      {result && <StartVp {...props} result={result} />}
      {isWhole(result) && <OnTheBoard {...props} result={result} />}
      {shifted && (
        <Spreads
          {...{ published, catalogue }}
          map={shifted}
          isEstimate={!result}
          group={settings.factions}
        />
      )}
      <Button onClick={props.onCompare}>Compare with other maps</Button>
      {isWhole(result) && <SeatsAndColours {...props} result={result} />}
      {result && <Trust />}
      {!needsGames && <RunButton {...props} kind="plain" />}
    </>
  );
}
