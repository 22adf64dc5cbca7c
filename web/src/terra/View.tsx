import { useEffect, useState } from "preact/hooks";
import { ask, render } from "../engine/client";
import { sourceOf } from "../engine/files";
import { useAnswer } from "../engine/hooks";
import type { Source } from "../engine/protocol";
import { useLink } from "../state/address";
import { useWork } from "../state/work";
import { BoardView } from "../ui/BoardView";
import { Button } from "../ui/Button";
import type { Exports } from "../ui/ExportMenu";
import { Segmented } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { JobProgress } from "../ui/JobProgress";
import { ErrorNote } from "../ui/notes";
import { Tabs } from "../ui/panels";
import { Workbench } from "../ui/Workbench";
import { useGenerator } from "./actions";
import type { Viewed } from "./answers";
import { type Tool, useEditor } from "./board/editor";
import { Footer } from "./board/Footer";
import { CreateTab } from "./tabs/CreateTab";
import { FilesTab } from "./tabs/FilesTab";
import { ImproveTab } from "./tabs/ImproveTab";
import { limitsRequest } from "./tabs/LimitsEditor";
import { PanelTab } from "./tabs/PanelTab";
import { RaceTab } from "./tabs/RaceTab";
import {
  type Design,
  format,
  judging,
  lockedHexes,
  mapText,
  outlineOf,
  sameMap,
  type TerraWork,
} from "./work";

const tools: { value: Tool; label: string }[] = [
  { value: "swap", label: "Swap" },
  { value: "paint", label: "Paint" },
  { value: "lock", label: "Lock" },
];

function exportsOf({ rows, settings }: Design, view: Viewed): Exports {
  const map = mapText(rows);
  const convert = (to: string) => () => render({ op: "terra.convert", map }, to);
  return {
    name: `terra-${view.snellman_id.slice(0, 8)}`,
    texts: [
      { label: "Board Game Arena text", suffix: ".txt", make: convert("bga") },
      { label: "terra.snellman.net text", suffix: "-snellman.txt", make: convert("snellman") },
      {
        label: "Full report",
        suffix: "-report.txt",
        make: () => render({ op: "terra.score", map, ...judging(settings) }, "text"),
      },
      {
        label: "Limits file",
        suffix: "-limits.txt",
        make: () =>
          render({ ...limitsRequest(settings, settings.limits), f4: settings.f4 }, "text"),
      },
    ],
    svg: convert("svg"),
    link: {
      map: `${rows.join(".")}.`,
      style: settings.style,
      ...(settings.f4 ? {} : { f4: "off" }),
    },
  };
}

/** Changes nothing if the engine refuses the map. */
async function openMap(work: TerraWork, map: Source, named?: string, f4 = work.value.settings.f4) {
  const { rows, style } = await ask({ op: "terra.score", map, style: named });
  const settings = { ...work.value.settings, ...outlineOf(rows), tiles: "", style, f4 };
  const opened = { ...format.initial, rows, settings };
  if (work.value.rows.length === 0) work.amend(opened);
  else work.change(opened);
}

function Status({ view, seed, onClick }: { view: Viewed; seed?: string; onClick(): void }) {
  const met = view.missed.length === 0;
  return (
    <span class={met ? "terra-status" : "terra-status terra-missed"} role="status">
      <Button kind="quiet" onClick={onClick}>
        <Icon name={met ? "check" : "warning"} />
        {view.verdict}
      </Button>
      {seed && <span class="wide-only muted">Seed {seed}</span>}
    </span>
  );
}

export function View() {
  const work = useWork(format);
  const { rows, settings, candidates } = work.value;
  const [tab, setTab] = useState("create");
  // A measure's name, or the hexes of a swap.
  const [lit, light] = useState<string>();
  const catalogue = useAnswer({ op: "terra.catalogue" }).answer;
  const terrains = catalogue?.terrains ?? [];
  const editor = useEditor(work, terrains);
  const generator = useGenerator(work);
  const { job } = generator;
  const open = (map: Source) => openMap(work, map);
  const link = useLink("terra", ({ map = "", style, f4 }) =>
    openMap(work, map, style, f4 !== "off"),
  );
  const { answer: view, fault } = useAnswer(
    rows.length > 0 ? { op: "terra.view", map: mapText(rows), ...judging(settings) } : undefined,
  );
  useEffect(() => {
    if (rows.length === 0 && !link.opening) void generator.generate();
  }, [rows.length, link.opening]);

  const locked = lockedHexes(work.value);
  const measure = view?.panel.find((row) => row.measure === lit);
  const showTab = (id: string) => {
    setTab(id);
    light(undefined);
  };

  return (
    <Workbench
      game="terra"
      work={work}
      exports={view && exportsOf(work.value, view)}
      onDropFile={async (file) => open(await sourceOf(file))}
      toolbar={
        <>
          <Button kind="primary" icon="dice" onClick={() => generator.generate()}>
            {locked.length > 0 ? "Fill in the rest" : "New map"}
          </Button>
          <div class="row terra-toolbar">
            <Segmented
              hideLabel
              label="Tool"
              choices={tools}
              value={editor.tool}
              onChange={editor.chooseTool}
            />
            {view && (
              <Status
                view={view}
                seed={candidates.find((each) => sameMap(each.rows, rows))?.seed}
                onClick={() => showTab(view.missed.length > 0 ? "improve" : "panel")}
              />
            )}
          </div>
        </>
      }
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
      overlay={
        <>
          <JobProgress job={job} label="Making maps" />
          <ErrorNote fault={job.fault} />
          <ErrorNote fault={link.fault ?? fault} />
        </>
      }
      footer={
        <Footer
          work={work}
          editor={editor}
          terrains={terrains}
          caption={measure && `${measure.title}. ${measure.meaning}.`}
        />
      }
    >
      <Tabs
        active={tab}
        onChange={showTab}
        tabs={[
          {
            id: "create",
            label: "Create",
            content: <CreateTab work={work} generator={generator} />,
          },
          {
            id: "panel",
            label: "Panel",
            content: view && catalogue && (
              <PanelTab view={view} catalogue={catalogue} light={light} />
            ),
          },
          {
            id: "improve",
            label: "Improve",
            content: view && <ImproveTab work={work} view={view} light={light} />,
          },
          {
            id: "files",
            label: "Files",
            content: <FilesTab rows={rows} catalogue={catalogue} open={open} />,
          },
          { id: "race", label: "Algorithms", content: <RaceTab reading={settings.reading} /> },
        ]}
      />
    </Workbench>
  );
}
