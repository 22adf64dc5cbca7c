import { useEffect, useMemo, useState } from "preact/hooks";
import { render } from "../engine/client";
import { useAnswer, useAttempt } from "../engine/hooks";
import type { Source } from "../engine/protocol";
import { useLink } from "../state/address";
import { useWork } from "../state/work";
import { Button } from "../ui/Button";
import type { Exports } from "../ui/ExportMenu";
import { ErrorNote, Warnings } from "../ui/notes";
import { FileButton } from "../ui/opening";
import { Tabs } from "../ui/panels";
import { Workbench } from "../ui/Workbench";
import { adviceRequest, type Play, usePlay } from "./actions";
import type { Mistake, Position } from "./answers";
import { Camera } from "./board/camera";
import { Legend, useMapStyle } from "./board/Footer";
import { centreOf } from "./board/geometry";
import { useLoopKeys } from "./board/keyboard";
import { MapView } from "./board/MapView";
import type { Mark } from "./board/markLayer";
import { type Files, useFiles } from "./tabs/follow";
import { OutlookTab } from "./tabs/OutlookTab";
import { PlayTab } from "./tabs/PlayTab";
import { ReviewTab, useReview } from "./tabs/ReviewTab";
import { SaveTab } from "./tabs/SaveTab";
import {
  type DorfState,
  format,
  linkFields,
  openGame,
  openLink,
  showExample,
  startGame,
} from "./work";

function useExports(state: DorfState, advised: boolean): Exports | undefined {
  const { board, hand } = state;
  const link = useMemo(() => linkFields(board), [board]);
  if (!board) return undefined;
  const report = (advised && adviceRequest(state)) || { op: "dorf.score" as const, board };
  return {
    name: "dorfromantik",
    texts: [
      { label: "Board file", suffix: ".txt", make: () => board },
      { label: "Report as text", suffix: "-report.txt", make: () => render(report, "text") },
    ],
    svg: () => render(report, "svg"),
    link: link && { ...link, tiles: hand },
  };
}

function planMarks({ advice, chosen, inspection }: Play): Mark[] {
  const marks = (advice?.plan ?? []).flatMap((step, i): Mark[] =>
    step.pos
      ? [{ pos: step.pos, label: `tile ${i + 1}`, edges: i > 0 ? step.edges : undefined }]
      : [],
  );
  if (!chosen) return marks;
  const isOpen = chosen.move !== undefined || inspection?.objection !== undefined;
  return [...marks, { pos: chosen.pos, edges: isOpen ? chosen.edges : undefined, chosen: true }];
}

function mistakeMarks({ played, better }: Mistake): Mark[] {
  return [
    { pos: better.pos, label: "better" },
    { pos: played.pos, label: "played", chosen: true },
  ];
}

interface ToolbarProps {
  files: Files;
  hasSave: boolean;
  attempt(action: () => unknown): unknown;
  onNew(): unknown;
}

function Toolbar({ files, hasSave, attempt, onNew }: ToolbarProps) {
  return (
    <>
      <FileButton onFile={(file) => attempt(() => files.open(file))}>
        {hasSave && !files.canFollow ? "Reload the save" : "Open"}
      </FileButton>
      {files.canFollow && (
        <span class="wide-only">
          <Button
            pressed={files.following !== undefined}
            onClick={files.following ? files.stop : () => attempt(files.pickAndFollow)}
          >
            {files.following ? "Following the save" : "Follow a save"}
          </Button>
        </span>
      )}
      <Button onClick={() => attempt(onNew)}>New game</Button>
    </>
  );
}

export function View() {
  const work = useWork(format);
  const state = work.value;
  const [tab, setTab] = useState("play");
  const [attempt, fault] = useAttempt();
  const camera = useMemo(() => new Camera(), []);
  const style = useMapStyle();

  const onOpened = () => {
    camera.showsAll = true;
    setTab("play");
  };
  const files = useFiles(work, onOpened);
  const replacing = async (replace: Promise<unknown>) => {
    await replace;
    files.stop();
    onOpened();
  };
  const link = useLink("dorf", (fields) => replacing(openLink(work, fields)));
  const needsGame = !state.board && !link.opening;
  useEffect(() => void (needsGame && attempt(() => showExample(work))), [needsGame, work]);

  const viewed = useAnswer(state.board ? { op: "dorf.view", board: state.board } : undefined);
  const map = viewed.answer;
  const terrains = map?.terrains ?? [];
  const play = usePlay(work);
  const review = useReview(state);
  const mistake = tab === "review" ? review.mistake : undefined;

  const last: Position = [map?.a.at(-1) ?? 0, map?.b.at(-1) ?? 0];
  const cursor = mistake?.played.pos ?? play.chosen?.pos ?? last;
  const goTo = (position: Position) => {
    camera.closeIn(centreOf(position));
    play.choose(position);
  };
  useLoopKeys({
    work,
    play,
    terrains,
    zoomToChoice: () => goTo(cursor),
    onUsed: () => setTab("play"),
  });

  const landmark = state.origin
    ? { pos: state.origin, label: "origin" }
    : { pos: last, label: "last" };
  const showsAdvice = !mistake && tab !== "outlook";
  const plainMarks = mistake ? mistakeMarks(mistake) : [landmark, { pos: cursor, chosen: true }];
  const marks = showsAdvice ? [landmark, ...planMarks(play)] : plainMarks;
  const onOpen = (source: Source) => replacing(openGame(work, source));

  return (
    <Workbench
      game="dorf"
      work={work}
      exports={useExports(state, play.advice !== undefined)}
      onDropFile={files.open}
      toolbar={
        <Toolbar
          files={files}
          hasSave={state.save !== null}
          attempt={attempt}
          onNew={() => replacing(startGame(work))}
        />
      }
      overlay={<ErrorNote fault={fault ?? files.fault ?? link.fault ?? viewed.fault} />}
      board={
        map && (
          <MapView
            {...{ map, camera, cursor, marks }}
            showsTerrain={style.showsTerrain}
            palette={style.palette}
            moves={(showsAdvice && play.advice?.moves) || []}
            onPick={(position) => {
              play.choose(position);
              setTab("play");
            }}
          />
        )
      }
      footer={
        <>
          {state.isExample && (
            <p class="dorf-example">
              This is an example. Drop your <code>.sav</code> file here, or start a new game.{" "}
              <button type="button" onClick={() => setTab("save")}>
                Where is my save?
              </button>
            </p>
          )}
          <Warnings warnings={state.save?.warnings} />
          {map && <Legend map={map} style={style} />}
        </>
      }
    >
      <Tabs
        active={tab}
        onChange={setTab}
        tabs={[
          { id: "play", label: "Play", content: <PlayTab {...{ work, play, terrains, goTo }} /> },
          {
            id: "outlook",
            label: "Holes and quests",
            content: map && <OutlookTab {...{ state, terrains, goTo }} />,
          },
          {
            id: "review",
            label: "Review",
            content: <ReviewTab review={review} origin={state.origin} />,
          },
          {
            id: "save",
            label: "Your save",
            content: <SaveTab canFollow={files.canFollow} onOpen={onOpen} />,
          },
        ]}
      />
    </Workbench>
  );
}
