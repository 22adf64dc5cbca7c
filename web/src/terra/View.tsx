import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { sourceOf } from "../engine/files";
import { useAnswer } from "../engine/hooks";
import type { Source } from "../engine/protocol";
import { useRemembered } from "../state/preference";
import { BoardView } from "../ui/BoardView";
import { Button } from "../ui/Button";
import { JobProgress } from "../ui/JobProgress";
import { ErrorNote } from "../ui/notes";
import { Workbench } from "../ui/Workbench";
import { inBoardWords, useDesigner } from "./actions";
import { useEditor } from "./board/editor";
import { Footer } from "./board/Footer";
import { judging } from "./requests";
import { exportsOf, openMap } from "./sharing";
import { CreateTab } from "./tabs/CreateTab";
import { FilesTab } from "./tabs/FilesTab";
import { ImproveTab } from "./tabs/ImproveTab";
import { PanelTab } from "./tabs/PanelTab";
import { RaceTab } from "./tabs/RaceTab";
import { lockedHexes, mapText, type TerraWork } from "./work";

const usualAspect = 1.55;

export function View({ work }: { work: TerraWork }) {
  const { rows, settings } = work.value;
  const [tab, setTab] = useRemembered("terra-tab", "create");
  // A measure's name, or the hexes of a swap.
  const [lit, light] = useState<string>();
  const catalogue = useAnswer({ op: "terra.catalogue" }).answer;
  const terrains = catalogue?.terrains ?? [];
  const { answer: view, fault } = useAnswer(
    rows.length > 0 ? { op: "terra.view", map: mapText(rows), ...judging(settings) } : undefined,
  );
  const names = view?.names ?? [];
  const editor = useEditor(work, terrains, names);
  const designer = useDesigner(work);
  const { job } = designer;
  const jobFault = useMemo(() => job.fault && inBoardWords(job.fault, rows, names), [job.fault]);
  useLayoutEffect(() => void (rows.length === 0 && designer.generate()), [work.revision]);

  const locked = lockedHexes(work.value);
  const measure = view?.panel.find((row) => row.measure === lit);
  const open = (source: Source, name?: string) => openMap(source, settings, name);
  const showTab = (id: string) => {
    setTab(id);
    light(undefined);
  };

  return (
    <Workbench
      exports={view && exportsOf(work.value, view.snellman_id)}
      onDropFile={async (file) => open(await sourceOf(file))}
      toolbar={
        <Button kind="primary" icon="dice" onClick={() => designer.generate()}>
          {locked.length > 0 ? "Fill in the rest" : "New map"}
        </Button>
      }
      aspect={view ? view.board.width / view.board.height : usualAspect}
      board={
        view && (
          <BoardView
            board={view.board}
            label="The map"
            selected={editor.held === undefined ? [] : [editor.held]}
            highlighted={measure?.indices ?? lit?.split(",").map(Number)}
            locked={locked}
            {...editor.handlers}
          />
        )
      }
      footer={
        <Footer
          {...{ work, view, editor, terrains }}
          caption={measure && `${measure.title}. ${measure.meaning}.`}
          onVerdict={(met) => showTab(met ? "panel" : "improve")}
        />
      }
      messages={
        <>
          <JobProgress job={job} label="Making maps" />
          <ErrorNote fault={jobFault ?? fault} />
        </>
      }
      tab={tab}
      onTab={showTab}
      tabs={[
        { id: "create", label: "Create", content: <CreateTab {...{ work, designer }} /> },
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
          id: "improve",
          label: "Improve",
          content: view && <ImproveTab {...{ work, view, light }} />,
        },
        { id: "files", label: "Files", content: <FilesTab {...{ rows, catalogue, open }} /> },
        { id: "race", label: "Algorithms", content: <RaceTab reading={settings.reading} /> },
      ]}
    />
  );
}
