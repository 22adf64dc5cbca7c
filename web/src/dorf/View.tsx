import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Game, TileMap } from "../engine/answers/dorf";
import { useAnswer, useAttempt } from "../engine/hooks";
import type { Source } from "../engine/protocol";
import { useRemembered } from "../state/preference";
import { Button } from "../ui/Button";
import { JobProgress } from "../ui/JobProgress";
import { ErrorNote, Warnings } from "../ui/notes";
import { FileButton } from "../ui/opening";
import { Workbench } from "../ui/Workbench";
import { usePlay, warningsOf } from "./actions";
import { useArt } from "./board/art";
import { Camera } from "./board/camera";
import type { Choice } from "./board/choice";
import { Footer } from "./board/Footer";
import { centreOf } from "./board/geometry";
import { useLoopKeys } from "./board/keyboard";
import { Landscape } from "./board/landscape";
import type { MapLook } from "./board/look";
import { turnStep, useMapLook } from "./board/look";
import { MapView } from "./board/MapView";
import { holeMarks, mistakeMarks, planMarks, plannedRoute, routeTo } from "./board/marks";
import { scoreRequest } from "./requests";
import { exportsOf, openGame, startBoard, startGame } from "./sharing";
import type { Position } from "./steps";
import { useFloatingPlan } from "./tabs/floating";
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

/** One landscape lasts as long as the view, so that a move repaints only its own part. */
function useLandscape(map: TileMap | undefined, look: MapLook): Landscape | undefined {
  const art = useArt();
  const landscape = useRef<Landscape>(undefined);
  if (!art || !map) return undefined;
  const { showsTerrain, showsLetters, dark, turn } = look;
  const style = { art, showsTerrain, showsLetters, dark, turn };
  landscape.current ??= new Landscape(style);
  landscape.current.show(map, style);
  return landscape.current;
}

function floatingNotes(game?: Game | null): string[] {
  const followed = followedSave();
  return [
    ...(game ? [`${game.score.toLocaleString("en")} points`] : []),
    ...(typeof game?.stack === "number" ? [`${game.stack.toLocaleString("en")} in the stack`] : []),
    followed
      ? (followed.fault?.message ?? "Open the game's menu for the next plan.")
      : "No save is being followed.",
  ];
}

export function View({ work }: { work: DorfWork }) {
  const state = work.value;
  const [tab, setTab] = useRemembered("dorf-tab", "play");
  const [attempt, fault] = useAttempt();
  const camera = useMemo(() => new Camera(), []);
  const look = useMapLook(state.policy);
  const [keypad, setKeypad] = useRemembered("dorf-keypad", "hidden");
  useLayoutEffect(() => void (state.board || work.inTurn((step) => startBoard(work, step))), []);
  useServedSave(work);

  const viewed = useAnswer(state.board ? { op: "dorf.view", board: state.board } : undefined);
  const map = viewed.answer;
  const landscape = useLandscape(map, look);
  const icons = landscape?.style;
  const play = usePlay(work, look);
  const simulation = useSimulation(state);
  const needsScore = tab === "quests" || isGameFile(state.board);
  const scored = useAnswer(
    state.board && needsScore ? { ...scoreRequest(state), turn: look.turn } : undefined,
  );
  const review = useReview(state);
  const mistake = tab === "review" ? review.mistake : undefined;
  const showsAdvice = !mistake && tab !== "quests";

  const last: Position = [map?.a.at(-1) ?? 0, map?.b.at(-1) ?? 0];
  const cursor = mistake?.played.pos ?? play.chosen?.pos ?? last;
  const zoomTo = (position: Position) => camera.closeIn(centreOf(position));
  const goTo = (position: Position, kind?: Choice["kind"]) => {
    zoomTo(position);
    play.choose(position, kind);
  };
  const showStep = (step: number, position: Position) => {
    zoomTo(position);
    play.showStep(step);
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
  const open = (action: () => Promise<unknown>) => attempt(() => thenPlay(action()));
  useLoopKeys({
    work,
    play,
    terrains: icons?.art.shapes.terrains ?? [],
    showsAdvice,
    turnMap: (steps) => {
      // The camera knows of a turn at once, however fast the keys come.
      camera.turn += steps * turnStep;
      look.setTurn(camera.turn);
    },
    onTyped: () => state.save && setKeypad("shown"),
    zoomToChoice: () => work.inTurn(() => zoomTo(cursor)),
    onUsed: () => setTab("play"),
  });
  useFloatingPlan({
    advice: play.advice,
    landscape,
    route: plannedRoute(last, play),
    notes: floatingNotes(scored.answer?.game),
    onShow: showStep,
  });

  const landmark = state.origin
    ? { pos: state.origin, label: "origin" }
    : { pos: last, label: "last" };
  const plainMarks = mistake
    ? mistakeMarks(mistake)
    : [landmark, ...holeMarks(scored.current?.holes ?? []), { pos: cursor, chosen: true }];
  const marks = showsAdvice ? [landmark, ...planMarks(play)] : plainMarks;
  const onOpen = (source: Source) => thenPlay(openGame(work, source));

  return (
    <Workbench
      exports={state.board ? exportsOf(state, play.advice !== undefined, look) : undefined}
      onDropFile={(file, transfer) => thenPlay(openFile(work, file, transfer))}
      toolbar={<Toolbar work={work} open={open} />}
      aspect={1.25}
      board={
        map &&
        landscape && (
          <MapView
            {...{ landscape, look, camera, cursor, marks }}
            markers={map.markers}
            near={showsAdvice ? state.near : undefined}
            route={routeTo(cursor, last, showsAdvice ? play : undefined)}
            moves={(showsAdvice && play.advice?.moves) || []}
            group={mistake ? undefined : play.closeUp?.group}
            onTap={tab === "quests" ? play.choose : inPlay(play.tap)}
            onPick={tab === "quests" ? play.choose : inPlay(play.choose)}
          />
        )
      }
      footer={
        map &&
        landscape && (
          <Footer
            {...{ map, look, play, showsAdvice }}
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
        {
          id: "play",
          label: "Play",
          content: icons && (
            <PlayTab
              {...{ work, play, icons, goTo, showStep, open }}
              middle={() => camera}
              showsKeypad={!state.save || keypad === "shown"}
              showKeypad={(shown) => setKeypad(shown ? "shown" : "hidden")}
              onTab={openTab}
            />
          ),
        },
        {
          id: "quests",
          label: "Quests",
          content: icons && <QuestsTab {...{ work, play, scored, icons, goTo }} />,
        },
        { id: "review", label: "Review", content: <ReviewTab {...{ review, state, look }} /> },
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
