import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Hole, Mistake, Quest } from "../engine/answers/dorf";
import { useAnswer, useAttempt } from "../engine/hooks";
import type { Source } from "../engine/protocol";
import { useRemembered } from "../state/preference";
import { Button } from "../ui/Button";
import { JobProgress } from "../ui/JobProgress";
import { ErrorNote, Warnings } from "../ui/notes";
import { FileButton } from "../ui/opening";
import { Workbench } from "../ui/Workbench";
import { type Play, usePlay, warningsOf } from "./actions";
import { Camera } from "./board/camera";
import { Footer, useMapStyle } from "./board/Footer";
import { centreOf } from "./board/geometry";
import { useLoopKeys } from "./board/keyboard";
import { MapView } from "./board/MapView";
import type { Mark } from "./board/markLayer";
import { scoreRequest } from "./requests";
import { exportsOf, openGame, startBoard, startGame } from "./sharing";
import type { Position } from "./steps";
import {
  canFollow,
  followedSave,
  openFile,
  startFollowing,
  stopFollowing,
  useServedSave,
} from "./tabs/follow";
import { PlayTab } from "./tabs/PlayTab";
import { QuestsTab } from "./tabs/QuestsTab";
import { ReviewTab, useReview } from "./tabs/ReviewTab";
import { SaveTab } from "./tabs/SaveTab";
import { SimulateTab, useSimulation } from "./tabs/SimulateTab";
import { type DorfWork, isGameFile } from "./work";

/** More pins than this would hide the map. The other holes are only outlined. */
const pinnedHoles = 5;
const pinnedQuests = 16;

function planMarks({ advice, chosen, closeUp }: Play): Mark[] {
  const marks = (advice?.plan ?? []).flatMap((step, i): Mark[] =>
    step.pos
      ? [{ pos: step.pos, label: `tile ${i + 1}`, edges: i > 0 ? step.edges : undefined }]
      : [],
  );
  if (!chosen) return marks;
  const isOpen = chosen.move !== undefined || closeUp?.inspection.objection !== undefined;
  return [...marks, { pos: chosen.pos, edges: isOpen ? chosen.edges : undefined, chosen: true }];
}

function holeMarks(holes: Hole[]): Mark[] {
  return holes.map(({ pos }, i) => ({ pos, label: i < pinnedHoles ? `hole ${i + 1}` : undefined }));
}

function questMarks(quests: Quest[]): Mark[] {
  return quests.slice(0, pinnedQuests).map(({ pos, aim, progress, target }) => ({
    pos,
    label: aim === "close" ? "flag" : `${progress}/${target}`,
  }));
}

function mistakeMarks({ played, better }: Mistake): Mark[] {
  if (!played.pos || !better.pos) return [];
  return [
    { pos: better.pos, label: "better" },
    { pos: played.pos, label: "played", chosen: true },
  ];
}

function Toolbar({ work, open }: { work: DorfWork; open(action: () => Promise<void>): unknown }) {
  const following = followedSave() !== undefined;
  return (
    <>
      <FileButton onFile={(file) => open(() => openFile(work, file))}>
        {work.value.save && !canFollow() ? (
          <span>
            Reload<span class="wide-only"> the save</span>
          </span>
        ) : (
          "Open"
        )}
      </FileButton>
      {canFollow() && (
        <span class="wide-only">
          <Button
            pressed={following}
            onClick={following ? stopFollowing : () => open(() => startFollowing(work))}
          >
            {following ? "Following the save" : "Follow a save"}
          </Button>
        </span>
      )}
      <Button onClick={() => open(() => startGame(work.value))}>
        <span>
          New<span class="wide-only"> game</span>
        </span>
      </Button>
    </>
  );
}

export function View({ work }: { work: DorfWork }) {
  const state = work.value;
  const [tab, setTab] = useRemembered("dorf-tab", "play");
  const [attempt, fault] = useAttempt();
  const camera = useMemo(() => new Camera(), []);
  const style = useMapStyle();
  useLayoutEffect(() => void (state.board || work.inTurn((step) => startBoard(work, step))), []);
  useServedSave(work);

  const viewed = useAnswer(state.board ? { op: "dorf.view", board: state.board } : undefined);
  const map = viewed.answer;
  const terrains = map?.terrains ?? [];
  const play = usePlay(work);
  const simulation = useSimulation(state);
  const needsScore = tab === "quests" || isGameFile(state.board);
  const scored = useAnswer(state.board && needsScore ? scoreRequest(state) : undefined);
  const review = useReview(state);
  const mistake = tab === "review" ? review.mistake : undefined;
  const showsAdvice = !mistake && tab !== "quests";

  const last: Position = [map?.a.at(-1) ?? 0, map?.b.at(-1) ?? 0];
  const cursor = mistake?.played.pos ?? play.chosen?.pos ?? last;
  const zoomTo = (position: Position) => camera.closeIn(centreOf(position));
  const goTo = (position: Position) => {
    zoomTo(position);
    play.choose(position);
  };
  const inPlay = (action: (position: Position) => void) => (position: Position) => {
    action(position);
    setTab("play");
  };
  // A quest's tile must not stay chosen, or Delete would stand where Place is expected.
  const openTab = (next: string) => {
    if (tab === "quests" && next !== tab) play.showStep(0);
    setTab(next);
  };
  const thenPlay = async (opening: Promise<unknown>) => {
    await opening;
    setTab("play");
  };
  useLoopKeys({
    work,
    play,
    terrains,
    showsAdvice,
    zoomToChoice: () => work.inTurn(() => zoomTo(cursor)),
    onUsed: () => setTab("play"),
  });

  const landmark = state.origin
    ? { pos: state.origin, label: "origin" }
    : { pos: last, label: "last" };
  const plainMarks = mistake
    ? mistakeMarks(mistake)
    : [
        landmark,
        ...holeMarks(scored.current?.holes ?? []),
        ...questMarks(scored.current?.quests ?? []),
        { pos: cursor, chosen: true },
      ];
  const marks = showsAdvice ? [landmark, ...planMarks(play)] : plainMarks;
  const onOpen = (source: Source) => thenPlay(openGame(work, source));

  return (
    <Workbench
      exports={state.board ? exportsOf(state, play.advice !== undefined) : undefined}
      onDropFile={(file, transfer) => thenPlay(openFile(work, file, transfer))}
      toolbar={<Toolbar work={work} open={(action) => attempt(() => thenPlay(action()))} />}
      aspect={1.25}
      board={
        map && (
          <MapView
            {...{ map, camera, cursor, marks }}
            showsTerrain={style.showsTerrain}
            palette={style.palette}
            moves={(showsAdvice && play.advice?.moves) || []}
            group={mistake ? undefined : play.closeUp?.inspection.group}
            onTap={tab === "quests" ? play.choose : inPlay(play.tap)}
            onPick={tab === "quests" ? play.choose : inPlay(play.choose)}
          />
        )
      }
      footer={
        map && (
          <Footer
            {...{ state, map, style, play, showsAdvice }}
            game={scored.answer?.game}
            onTab={openTab}
          />
        )
      }
      messages={
        <>
          <Warnings warnings={showsAdvice ? warningsOf(play) : []} />
          <JobProgress job={review.search} label="Replaying" />
          <JobProgress job={simulation.games} label="Playing" stopLabel="Stop" />
          <ErrorNote fault={fault ?? followedSave()?.fault ?? viewed.fault} />
        </>
      }
      tab={tab}
      onTab={openTab}
      tabs={[
        { id: "play", label: "Play", content: <PlayTab {...{ work, play, terrains, zoomTo }} /> },
        {
          id: "quests",
          label: "Quests",
          content: map && <QuestsTab {...{ work, play, scored, terrains, goTo }} />,
        },
        { id: "review", label: "Review", content: <ReviewTab {...{ review, state }} /> },
        { id: "simulate", label: "Simulate", content: <SimulateTab {...{ simulation, state }} /> },
        {
          id: "save",
          label: "Your save",
          content: <SaveTab {...{ work, onOpen }} />,
        },
      ]}
    />
  );
}
