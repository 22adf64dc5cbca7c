import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { render } from "../engine/client";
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
import { judging } from "./requests";
import { exportsOf, openMap } from "./sharing";
import { CompareDialog } from "./tabs/CompareDialog";
import { CreateTab } from "./tabs/CreateTab";
import { FilesTab, useFilesPane } from "./tabs/FilesTab";
import { counted, fairnessOf } from "./tabs/figures";
import { ImproveTab, type Marked } from "./tabs/ImproveTab";
import { PanelTab } from "./tabs/PanelTab";
import { PlaytestTab, usePlayPane } from "./tabs/PlaytestTab";
import { isWhole, usePlaytesting } from "./tabs/playtesting";
import { usePrinting } from "./tabs/printing";
import type { OpenMap } from "./tabs/ShippedMaps";
import { useWatching } from "./tabs/watching";
import { lockedHexes, mapText, type TerraWork } from "./work";

const usualAspect = 1.55;

export function View({ work }: { work: TerraWork }) {
  const { rows, settings } = work.value;
  const map = mapText(rows);
  const [tab, setTab] = useRemembered("terra-tab", "create");
  const [playPane, setPlayPane] = usePlayPane();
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
  const showPrint = () => {
    setFilesPane("print");
    showTab("files");
  };

  const catalogue = useAnswer({ op: "terra.catalogue" }).answer;
  const terrains = catalogue?.terrains ?? [];
  const marked = swaps?.map === map ? swaps.hexes : undefined;
  const { answer: view, fault } = useAnswer(
    rows.length > 0 ? { op: "terra.view", map, marked, ...judging(settings) } : undefined,
  );
  const names = view?.names ?? [];
  const estimate = view?.estimate;
  const editor = useEditor(work, terrains, names);

  const playtesting = usePlaytesting(work.value, catalogue);
  const { result, run } = playtesting;
  const watching = useWatching(work.value, tab === "play" && playPane === "watch");
  const showsResults = tab === "play" && playPane === "results";
  const heat = useHeatStage(rows, showsResults && isWhole(result) ? result : undefined);
  const stage = watching.viewing ? gameStage(watching.viewing, terrains) : heat.stage;
  const printing = usePrinting(rows, playtesting, estimate, catalogue);

  const designer = useDesigner(work, (fair) => {
    playtesting.adopt(fair);
    showResults();
  });
  const { job } = designer;
  const jobFault = useMemo(() => job.fault && inBoardWords(job.fault, rows, names), [job.fault]);
  useLayoutEffect(() => void (rows.length === 0 && designer.generate()), [work.revision]);

  const locked = lockedHexes(work.value);
  const measure = view?.panel.find((row) => row.measure === lit);
  const open: OpenMap = (source, name) => openMap(source, settings, name);
  const openFair: OpenMap = (source, name) => open(source, name).then(showResults);
  const seeksPlay = work.wanted.settings.method === "play";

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
      {...{ work, view, editor, terrains }}
      caption={measure && `${measure.title}. ${measure.meaning}.`}
      fairness={catalogue && fairnessOf(settings.factions, catalogue, result, estimate)}
      showTab={(id) => (id === "play" ? showResults() : showTab(id))}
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
          {...{ playtesting, watching, estimate, catalogue }}
          settings={work.wanted.settings}
          heat={heat.heat}
          onHeat={heat.onHeat}
          onPlayers={(players) => designer.set({ players })}
          onPrint={showPrint}
          onCompare={() => compare("original")}
        />
      ),
    },
    {
      id: "improve",
      label: "Improve",
      content: view && <ImproveTab {...{ work, view, light, mark, catalogue, designer }} />,
    },
    {
      id: "panel",
      label: "Panel",
      content: view && catalogue && (
        <PanelTab
          {...{ view, catalogue, light }}
          style={work.wanted.settings.style}
          onStyle={(style) => designer.set({ style })}
        />
      ),
    },
    {
      id: "files",
      label: "Files",
      content: <FilesTab {...{ view, catalogue, printing, open, openFair }} />,
    },
  ];

  return (
    <>
      <Workbench
        exports={
          view && exportsOf(work.value, view.snellman_id, () => render(printing.request, "pdf"))
        }
        onDropFile={async (file) =>
          (watching.isShown ? watching.openRecord : open)(await sourceOf(file))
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
            <JobProgress job={job} label={seeksPlay ? "Seeking a fair map" : "Making maps"} />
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
        <CompareDialog {...{ work, catalogue, against, open }} onClose={() => compare(undefined)} />
      )}
    </>
  );
}
