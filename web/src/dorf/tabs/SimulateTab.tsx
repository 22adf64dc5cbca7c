import { useEffect, useRef, useState } from "preact/hooks";
import type { PolicyTrials, Simulation } from "../../engine/answers/dorf";
import { freshSeed } from "../../engine/client";
import { sourceOf } from "../../engine/files";
import { type LongWork, useLongWork } from "../../engine/longWork";
import type { Answer, Source } from "../../engine/protocol";
import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { Checkbox, Select } from "../../ui/fields";
import { ErrorNote, Warnings } from "../../ui/notes";
import { FileButton } from "../../ui/opening";
import { Fold, Table } from "../../ui/panels";
import { handOf } from "../requests";
import { type DorfState, isGameFile } from "../work";

interface Settings {
  start: "classic" | "monthly" | "here" | "file";
  games: number;
  length: number;
  against: string[];
  seed: string;
  deal?: Source;
  moves?: Source;
}

/** It lives in the view, so that a visit to another tab neither stops nor loses it. */
export interface Simulating {
  settings: Settings;
  change(changes: Partial<Settings>): void;
  games: LongWork<Simulation & Answer & { output: string }>;
}

const chartWidth = 380;

function dealFields(
  { start, games, length, against, seed, deal, moves }: Settings,
  state: DorfState,
) {
  const { board } = state;
  if (start === "file")
    return moves ? { deal, moves } : { deal, length, against, policy: "survive" };
  const isMonthly = start === "monthly" || (start === "here" && /^mode Monthly$/m.test(board));
  return {
    deal: isMonthly ? "monthly" : "classic",
    ...(start === "here" && { board, ...handOf(state) }),
    length: start === "monthly" ? undefined : length,
    ...{ games, against, seed, policy: "survive" },
  };
}

export function useSimulation(state: DorfState): Simulating {
  const [chosen, setSettings] = useState<Settings>(() => ({
    start: "classic",
    games: 10,
    length: 500,
    against: ["careful"],
    seed: freshSeed(),
  }));
  const lacksGame = chosen.start === "here" && !isGameFile(state.board);
  const settings: Settings = lacksGame ? { ...chosen, start: "classic" } : chosen;
  const games = useLongWork({
    op: "dorf.simulate",
    format: "svg",
    chart_width: chartWidth,
    ...dealFields(settings, state),
    stay_near: (state.staysNear && !(settings.start === "file" && settings.moves)) || undefined,
  });
  return { settings, games, change: (changes) => setSettings({ ...chosen, ...changes }) };
}

const numbers = (values: number[]) =>
  values.map((value) => ({ value, label: value.toLocaleString("en") }));

function withError({ mean, standard_error }: PolicyTrials["stack"], digits = 0): string {
  const show = (value: number) => value.toLocaleString("en", { maximumFractionDigits: digits });
  return standard_error === null ? show(mean) : `${show(mean)} ± ${show(standard_error)}`;
}

const rows: [title: string, cell: (trials: PolicyTrials) => string][] = [
  ["Games alive", ({ alive, games }) => `${alive} of ${games}`],
  ["Stack", ({ stack }) => withError(stack)],
  ["Quests", ({ quests }) => withError(quests)],
  ["Score", ({ score }) => withError(score)],
  ["Points a tile", ({ points_per_tile }) => withError(points_per_tile, 1)],
  ["Trips in 100 moves", ({ trips }) => withError(trips)],
];

function Results({ policies }: { policies: PolicyTrials[] }) {
  return (
    <Table title="How each policy did">
      <thead>
        <tr>
          <th scope="col">At the end</th>
          {policies.map(({ policy }) => (
            <th key={policy} scope="col">
              {policy}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([title, cell]) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            {policies.map((trials) => (
              <td key={trials.policy}>{cell(trials)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function DealFiles({ settings, change }: Simulating) {
  const open = async (field: "deal" | "moves", file: File) =>
    change({ start: "file", moves: undefined, [field]: await sourceOf(file) });
  return (
    <Fold title="Play a deal from a file">
      <p>
        A deal fixes every tile and quest of one game. A list of moves plays it in place of a
        policy.
      </p>
      <div class="row">
        <FileButton onFile={(file) => open("deal", file)}>Choose a deal</FileButton>
        {settings.deal && (
          <FileButton onFile={(file) => open("moves", file)}>Choose its moves</FileButton>
        )}
      </div>
    </Fold>
  );
}

export function SimulateTab({ simulation, state }: { simulation: Simulating; state: DorfState }) {
  const { settings, change, games } = simulation;
  const { start, against } = settings;
  const { answer } = games;
  const results = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (games.isComplete) results.current?.scrollIntoView({ block: "nearest" });
  }, [games.isComplete]);
  const isReplay = start === "file" && settings.moves !== undefined;
  const starts = [
    { value: "classic" as const, label: "New Classic games" },
    { value: "monthly" as const, label: "New Monthly games of 250 moves" },
    ...(isGameFile(state.board)
      ? [{ value: "here" as const, label: "This game, from here on" }]
      : []),
    ...(settings.deal
      ? [{ value: "file" as const, label: settings.moves ? "The deal and its moves" : "The deal" }]
      : []),
  ];
  const toggle = (policy: string, isOn: boolean) =>
    change({ against: isOn ? [...against, policy] : against.filter((each) => each !== policy) });
  return (
    <>
      <p>
        Plays whole games with quests and a stack, and shows how Survive does beside other policies
        on the same tiles.
      </p>
      <Select<Settings["start"]>
        label="Play"
        choices={starts}
        value={start}
        onChange={(chosen) => change({ start: chosen })}
      />
      <div class="columns">
        <Select<number>
          label="Number of games"
          disabled={start === "file"}
          choices={numbers([1, 4, 10, 50, 200])}
          value={settings.games}
          onChange={(chosen) => change({ games: chosen })}
        />
        <Select<number>
          label="Moves in each"
          disabled={start === "monthly" || isReplay}
          choices={numbers([100, 250, 500, 2000])}
          value={start === "monthly" ? 250 : settings.length}
          onChange={(length) => change({ length })}
        />
      </div>
      <div class="row dorf-rivals">
        {["Careful", "Bold", "Dorfperfekt"].map((label) => (
          <Checkbox
            key={label}
            label={label}
            disabled={isReplay}
            value={against.includes(label.toLowerCase())}
            onChange={(isOn) => toggle(label.toLowerCase(), isOn)}
          />
        ))}
      </div>
      <div class="row">
        <Button kind="primary" disabled={games.running || games.isComplete} onClick={games.start}>
          {answer && !games.isComplete ? "Play the rest" : "Play the games"}
        </Button>
        {games.isComplete && start !== "file" && (
          <Button onClick={() => change({ seed: freshSeed() })}>Other deals</Button>
        )}
      </div>
      <ErrorNote fault={games.fault} />
      <Warnings warnings={answer?.warnings} />
      {answer && "policies" in answer && (
        <>
          <div ref={results}>
            <Results policies={answer.policies} />
          </div>
          <div class="dorf-chart">
            <EnginePicture svg={answer.output} label="The stack over time, for each policy" />
          </div>
          <small>
            These are means over all games, lost ones too, ± their standard errors. The games follow
            Hexwright's model of Dorfromantik, parts of which are guessed.
          </small>
        </>
      )}
      <DealFiles {...simulation} />
    </>
  );
}
