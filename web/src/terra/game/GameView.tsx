// The screen of one game.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Advice, Catalogue, ReviewedMove, Seated } from "../../engine/answers/terra";
import { render } from "../../engine/client";
import { refusal } from "../../engine/errors";
import { sourceOf } from "../../engine/files";
import { useAnswer, useLongAnswer } from "../../engine/hooks";
import { useLongWork } from "../../engine/longWork";
import { Workspace } from "../../shell/Workspace";
import { BoardView } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { JobProgress } from "../../ui/JobProgress";
import { ErrorNote } from "../../ui/notes";
import type { Tab } from "../../ui/Sheet";
import { Workbench } from "../../ui/Workbench";
import { GameBoard, GameControls, type Pin } from "../board/GameBoard";
import { useBareBoard } from "../board/HeatBoard";
import { Thumbnail } from "../board/Thumbnail";
import { Chip } from "../tabs/DotChart";
import { homeTerrain, terrainsInPlay } from "../tabs/figures";
import { useViewing } from "../tabs/watching";
import { format as mapFormat, mapText } from "../work";
import { makeMove, openForReview } from "./actions";
import { NewGame } from "./NewGame";
import { Goods, Players } from "./Players";
import { pinsOf, ReviewTab } from "./ReviewTab";
import { SetupTab } from "./SetupTab";
import { Supply } from "./Supply";
import { hintsShown, TurnTab } from "./TurnTab";
import { type GameWork, games, isSeated, type Sitting, sitRequest } from "./work";

const usualAspect = 1.55;

interface ViewProps {
  work: GameWork;
  catalogue: Catalogue;
}

const frameOf = (rows: string[]) => ({
  aspect:
    rows.length > 0
      ? (1.075 * Math.max(...rows.map((row) => row.length))) / rows.length
      : usualAspect,
  onDropFile: async (file: File) => openForReview(await sourceOf(file)),
});

function ToTheMaps() {
  return (
    <a class="button quiet" href="#/terra">
      Maps
    </a>
  );
}

/** Before there is a position: a game is chosen, or tonight's tiles and factions are entered. */
function Unseated({ rows, tab }: { rows: string[]; tab: Tab }) {
  const board = useBareBoard(rows, () => []);
  return (
    <Workbench
      {...frameOf(rows)}
      toolbar={<ToTheMaps />}
      board={board && <BoardView board={board} label="The map" />}
      footer={<p class="terra-prompt" />}
      tabs={[tab]}
      tab={tab.id}
      onTab={() => {}}
    />
  );
}

function Start({ catalogue }: ViewProps) {
  const maps = [...catalogue.fair, ...catalogue.published];
  const [name, choose] = useState(maps[0]?.name ?? "");
  const { rows = [], title = "", playtest } = maps.find((map) => map.name === name) ?? {};
  const { players = mapFormat.initial.settings.players, fire_and_ice } = playtest?.fairness ?? {};
  const content = (
    <>
      <Select<string>
        label="Map"
        hint="To play a map of your own, open it under Maps."
        choices={maps.map((map) => ({ value: map.name, label: map.title }))}
        value={name}
        onChange={choose}
      />
      <NewGame
        key={name}
        {...{ catalogue, rows }}
        mapName={title}
        settings={{ players, fireAndIce: fire_and_ice ?? "" }}
        fairness={playtest?.fairness}
      />
    </>
  );
  return <Unseated rows={rows} tab={{ id: "new", label: "A new game", content }} />;
}

function Status({ seated, catalogue }: { seated: Seated; catalogue: Catalogue }) {
  const { next, frame, prompt, seats, scoring } = seated;
  const [seat, player] = next === null ? [] : [seats[next], frame.players[next]];
  const pays = frame.stage.endsWith(String(frame.round)) && scoring[frame.round - 1]?.text;
  return (
    <div class="terra-prompt">
      <p role="status">
        <b>{player ? `${frame.stage}${pays ? `: ${pays}` : ""}.` : "The game is over."}</b> {prompt}
      </p>
      {seat && player && (
        <p class="terra-own-goods">
          <b>
            <Chip terrain={homeTerrain(terrainsInPlay(catalogue), seat.home)} />
            {seat.title} {player.vp} VP
          </b>
          <Goods player={player} />
        </p>
      )}
    </div>
  );
}

function hintPins(hint?: Advice): Pin[] {
  const pins = (hint?.moves ?? [])
    .slice(0, hintsShown)
    .flatMap(({ hexes }, place) =>
      hexes.map((hex) => ({ hex, sign: String(place + 1), meaning: `hint ${place + 1}` })),
    );
  return pins.filter((pin) => pins.find(({ hex }) => hex === pin.hex) === pin);
}

function exportsOf(sitting: Sitting, name: string) {
  const { commands, rows } = sitting;
  return {
    name: name.toLowerCase().replace(/[^a-z\d]+/g, "-"),
    texts: [
      { label: "The game as commands", suffix: ".txt", make: () => commands },
      {
        label: "The game in words",
        suffix: "-log.txt",
        make: () => render({ op: "terra.replay", game: commands }, "log"),
      },
      {
        label: "Play-test report",
        suffix: "-report.txt",
        make: () => render(sitRequest(sitting), "report"),
      },
    ],
    svg: () => render({ op: "terra.convert", map: mapText(rows) }, "svg"),
  };
}

function Playing({ work, catalogue }: ViewProps) {
  const sitting = work.value;
  const { commands, pending, people, table, rows } = sitting;
  const { answer: seated, current, fault } = useAnswer(sitRequest(sitting));
  const isRecord = !table && people.length > 1;
  const [tab, setTab] = useState(table ? "setup" : isRecord ? "review" : "turn");
  const terrains = terrainsInPlay(catalogue);
  const position = JSON.stringify([commands, pending]);

  const [pick, setPick] = useState<{ position: string; hex?: number }>();
  const picked = pick?.position === position ? pick.hex : undefined;
  const onPick = (hex?: number) => {
    setPick({ position, hex: hex === picked ? undefined : hex });
    setTab("turn");
  };
  const hint = useLongAnswer({ op: "terra.advise", game: commands, pending });
  const askForHint = () => {
    onPick();
    void hint.start();
  };
  const isAdvised = table !== undefined && tab === "turn" && current?.frame.round === 0;
  useLayoutEffect(() => void (isAdvised && hint.start()), [isAdvised, position]);

  const isReviewing = tab === "review";
  const replay = useAnswer(
    isReviewing ? { op: "terra.replay", game: commands, frames: true } : undefined,
  );
  const viewing = useViewing(replay.current, isReviewing);
  const review = useLongWork({ op: "terra.review", game: commands });
  const [chosen, choose] = useState<ReviewedMove>();
  const stepBefore = (move: ReviewedMove) => Math.max(move.frame - 1, 0);
  const shown = chosen && viewing?.step === stepBefore(chosen) ? chosen : undefined;
  const onShow = (move: ReviewedMove) => {
    choose(move);
    viewing?.goTo(stepBefore(move));
  };

  if (!seated) {
    const content = <ErrorNote fault={fault} />;
    return fault ? <Unseated rows={rows} tab={{ id: "turn", label: "Turn", content }} /> : null;
  }
  const at = { game: seated, frame: seated.frame, terrains };
  const onMove = (move: string[]) => current && makeMove(work, sitting, move);
  const open = seated.choices.flatMap(({ hexes, commands }) => (commands.length > 0 ? hexes : []));
  const setup = table && (
    <SetupTab {...{ work, table, catalogue }} onDwellings={() => setTab("turn")} />
  );
  const tabs = [
    ...(setup ? [{ id: "setup", label: "Set-up", content: setup }] : []),
    {
      id: "turn",
      label: "Turn",
      content: (
        <TurnTab
          {...{ sitting, seated, picked, onPick, onMove }}
          hint={hint.answer}
          onReview={() => setTab("review")}
        />
      ),
    },
    { id: "players", label: "Players", content: <Players {...at} people={people} /> },
    { id: "table", label: "Table", content: <Supply {...at} /> },
    {
      id: "review",
      label: "Review",
      content: <ReviewTab {...{ terrains, people, review, shown, onShow }} game={seated} />,
    },
  ];
  const board = viewing ? (
    <GameBoard
      {...at}
      frame={shown ? { ...viewing.frame, changed: [] } : viewing.frame}
      pins={shown && pinsOf(shown)}
    />
  ) : (
    <GameBoard
      {...at}
      {...{ open, picked }}
      onPick={seated.next === null ? undefined : onPick}
      pins={hintPins(hint.answer)}
    />
  );
  return (
    <Workbench
      {...frameOf(rows)}
      {...{ board, tab, tabs }}
      onTab={setTab}
      exports={exportsOf(sitting, work.name)}
      toolbar={
        <>
          <ToTheMaps />
          <Button icon="info" disabled={seated.next === null} onClick={askForHint}>
            Hint
          </Button>
        </>
      }
      footer={viewing ? <GameControls viewing={viewing} /> : <Status {...{ seated, catalogue }} />}
      messages={
        <>
          <JobProgress job={hint} label="The bots are thinking" />
          <JobProgress job={review} label="Reviewing the moves" stopLabel="Stop" />
          <ErrorNote fault={hint.fault ?? fault} />
        </>
      }
    />
  );
}

function View({ work }: { work: GameWork }) {
  const catalogue = useAnswer({ op: "terra.catalogue" }).answer;
  const { rows, table } = work.value;
  if (!catalogue) return null;
  if (rows.length === 0) return <Start {...{ work, catalogue }} />;
  if (!table || isSeated(work.value)) return <Playing {...{ work, catalogue }} />;
  const content = <SetupTab {...{ work, table, catalogue }} onDwellings={() => {}} />;
  return <Unseated rows={rows} tab={{ id: "setup", label: "Set-up", content }} />;
}

const readLink = () => Promise.reject(refusal("A game has no link. Share its commands instead."));

export const GameWorkspace = () => <Workspace library={games} {...{ View, Thumbnail, readLink }} />;
