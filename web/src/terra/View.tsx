import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { FairMap } from "../engine/answers/terra";
import { ask, render } from "../engine/client";
import { sourceOf } from "../engine/files";
import { useAnswer } from "../engine/hooks";
import { useRemembered } from "../state/preference";
import { BoardView } from "../ui/BoardView";
import { Button } from "../ui/Button";
import { JobProgress } from "../ui/JobProgress";
import { ErrorNote } from "../ui/notes";
import { Workbench } from "../ui/Workbench";
import { inBoardWords, useDesigner } from "./actions";
import { useEditor } from "./board/editor";
import { Footer } from "./board/Footer";
import { gameStage, useHeatStage } from "./board/stage";
import { NewGame } from "./game/NewGame";
import { useNaming } from "./naming";
import { judging, tableOf } from "./requests";
import { exportsOf, openFairMap, openMap } from "./sharing";
import { CompareDialog } from "./tabs/CompareDialog";
import { CreateTab } from "./tabs/CreateTab";
import { DesignTab, useDesignPane } from "./tabs/DesignTab";
import { FilesTab, useFilesPane } from "./tabs/FilesTab";
import { counted, terrainsInPlay } from "./tabs/figures";
import type { Marked } from "./tabs/ImprovePane";
import { PlaytestTab, usePlayPane } from "./tabs/PlaytestTab";
import { usePlaytesting } from "./tabs/playtesting";
import { usePrinting } from "./tabs/printing";
import { useWatching } from "./tabs/watching";
import { lockedHexes, mapText, type TerraWork } from "./work";

const usualAspect = 1.55;

const searchLabels = {
  estimate: "Making maps",
  group: "Bots are playing your factions, for a fairer map",
  long: "Bots are playing the best maps",
};

export function View({ work }: { work: TerraWork }) {
  const { rows, settings } = work.value;
  const map = mapText(rows);
  const [tab, setTab] = useRemembered("terra-tab", "create");
  const [playPane, setPlayPane] = usePlayPane();
  const [, setDesignPane] = useDesignPane();
  const [, setFilesPane] = useFilesPane();
  // A measure's name, or the hexes of a swap.
  const [lit, light] = useState<string>();
  const [swaps, mark] = useState<Marked>();
  const [against, compare] = useState<"candidates" | "original">();
  const showTab = (id: string) => {
    setTab(id);
    light(undefined);
  };
  const showResults = () => {
    setPlayPane("results");
    showTab("play");
  };
  const showDesign = (pane: string) => {
    setDesignPane(pane);
    showTab("design");
  };
  const showPrint = () => {
    setFilesPane("print");
    showTab("files");
  };

  const catalogue = useAnswer({ op: "terra.catalogue" }).answer;
  const terrains = catalogue?.terrains ?? [];
  const marked = swaps?.map === map ? swaps.hexes : undefined;
  const judged = { map, ...judging(settings), ...tableOf(settings) };
  const viewed = useAnswer(rows.length > 0 ? { op: "terra.view", marked, ...judged } : undefined);
  const { answer: view, fault } = viewed;
  const names = view?.names ?? [];
  const editor = useEditor(work, terrains, names);
  useNaming(work, catalogue);

  const playtesting = usePlaytesting(work, catalogue, view);
  const { result, whole, run } = playtesting;
  const fairness = (result ?? view)?.fairness;
  const watching = useWatching(work.value, tab === "play" && playPane === "watch");
  const heat = useHeatStage(rows, tab === "play" && playPane === "results" ? whole : undefined);
  const stage = watching.viewing
    ? gameStage(watching.viewing, catalogue ? terrainsInPlay(catalogue) : [])
    : heat.stage;

  // The view may be a step behind the map, and paper must not be.
  const printing = usePrinting(work.value, catalogue);
  const current = result ?? viewed.current;
  const printed = async () =>
    printing.of((current ?? (await ask({ op: "terra.view", ...judged }))).fairness);
  const shown = {
    earlier: result === whole ? whole?.record : undefined,
    pdf: async () => render((await printed()).board, "pdf"),
    svg: async () => render((await printed()).picture, "svg"),
  };

  const designer = useDesigner(work, showResults);
  const { job } = designer;
  const jobFault = useMemo(() => job.fault && inBoardWords(job.fault, rows, names), [job.fault]);
  useLayoutEffect(() => void (rows.length === 0 && designer.generate()), [work.revision]);

  const locked = lockedHexes(work.value);
  const measure = view?.panel.find((row) => row.measure === lit);
  const openFair = (fair: FairMap) => openFairMap(fair).then(showResults);

  const editableBoard = view && (
    <BoardView
      board={view.board}
      label="The map"
      selected={editor.held === undefined ? [] : [editor.held]}
      highlighted={measure?.indices ?? lit?.split(",").map(Number)}
      locked={locked}
      {...editor.handlers}
    />
  );
  const tools = (
    <Footer
      {...{ work, view, editor, terrains, fairness }}
      caption={measure && `${measure.title}. ${measure.meaning}.`}
      show={(pane) => (pane === "results" ? showResults() : showDesign(pane))}
    />
  );
  const tabs = [
    {
      id: "create",
      label: "Create",
      content: (
        <CreateTab
          {...{ work, designer, catalogue, openFair }}
          onCompare={() => compare("candidates")}
        />
      ),
    },
    {
      id: "play",
      label: "Play-test",
      content: view && catalogue && (
        <PlaytestTab
          {...{ playtesting, watching, view, catalogue, designer }}
          settings={work.wanted.settings}
          heat={heat.heat}
          onHeat={heat.onHeat}
          onPrint={showPrint}
          onCompare={() => compare("original")}
        />
      ),
    },
    {
      id: "sit",
      label: "Play",
      content: catalogue && (
        <NewGame {...{ catalogue, rows, settings, fairness }} mapName={work.name} />
      ),
    },
    {
      id: "design",
      label: "Design",
      content: view && <DesignTab {...{ work, view, light, mark, catalogue, designer }} />,
    },
    {
      id: "files",
      label: "Files",
      content: <FilesTab {...{ view, catalogue, printing, current, openFair }} />,
    },
  ];

  return (
    <>
      <Workbench
        exports={view && catalogue && exportsOf(work.value, view.snellman_id ?? "", shown)}
        onDropFile={async (file) =>
          (watching.isShown ? watching.openRecord : openMap)(await sourceOf(file))
        }
        toolbar={
          <Button kind="primary" icon="dice" onClick={() => designer.generate()}>
            {locked.length > 0 ? "Fill in the rest" : "New map"}
          </Button>
        }
        aspect={view ? view.board.width / view.board.height : usualAspect}
        board={stage?.board ?? editableBoard}
        footer={stage?.footer ?? tools}
        messages={
          <>
            <JobProgress job={job} label={searchLabels[designer.effort]} />
            <JobProgress
              job={run}
              label={`Played ${counted(run.progress?.done ?? 0, "game")}`}
              stopLabel="Stop"
            />
            <JobProgress job={watching.botGame} label="Bots are playing" />
            <ErrorNote fault={jobFault ?? fault} />
          </>
        }
        {...{ tab, tabs }}
        onTab={showTab}
      />
      {against && catalogue && (
        <CompareDialog {...{ work, catalogue, against }} onClose={() => compare(undefined)} />
      )}
    </>
  );
}
