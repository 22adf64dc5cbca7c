import { useEffect, useState } from "preact/hooks";
import { render } from "../engine/client";
import { sourceOf } from "../engine/files";
import { useLink } from "../state/address";
import { BoardView } from "../ui/BoardView";
import { Button } from "../ui/Button";
import type { Exports } from "../ui/ExportMenu";
import { JobProgress } from "../ui/JobProgress";
import { ErrorNote } from "../ui/notes";
import { Tabs } from "../ui/panels";
import { Workbench } from "../ui/Workbench";
import { scoreRequest, useHost } from "./actions";
import { Footer } from "./board/Footer";
import { BuildTab } from "./tabs/BuildTab";
import { CheckTab } from "./tabs/CheckTab";
import { CreateTab, faultsInCreateTab } from "./tabs/CreateTab";
import { SlicesTab } from "./tabs/SlicesTab";
import { TableTab } from "./tabs/TableTab";
import type { Table } from "./work";

function exportsOf(table: Table): Exports {
  const as = (format: string) => () => render(scoreRequest(table), format);
  return {
    name: "galaxy",
    texts: [
      { label: "Report with map string", suffix: ".txt", make: as("text") },
      { label: "Build sheet", suffix: "-build-sheet.txt", make: as("sheet") },
    ],
    svg: as("svg"),
    link: { map: table.map.replaceAll(" ", ",") },
  };
}

export function View() {
  const host = useHost();
  const { work, shown, dealing } = host;
  const { map, locks } = work.value;
  const [tab, setTab] = useState("create");
  const [locking, setLocking] = useState(false);
  const [selected, select] = useState<number>();
  const [highlighted, highlight] = useState<number[]>([]);

  const link = useLink("ti4", (fields) => host.open(fields.map ?? ""));
  useEffect(() => {
    if (!work.value.map && !link.opening) void host.generate();
  }, [link.opening, map === ""]);
  useEffect(() => {
    select(undefined);
    highlight([]);
  }, [map, tab]);

  const pick = (position: number) => {
    if (locking) return host.toggleLock(position);
    select(selected === undefined ? position : undefined);
    if (selected !== undefined && selected !== position) void host.swap(selected, position);
  };
  const pressKey = (position: number, { key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (key.toLowerCase() === "l" && !ctrlKey && !metaKey) host.toggleLock(position);
    if (key === "Escape") select(undefined);
  };
  const isBesideItsCause =
    tab === "create" && faultsInCreateTab.includes(dealing.fault?.field ?? "");

  return (
    <Workbench
      game="ti4"
      work={work}
      exports={map ? exportsOf(work.value) : undefined}
      onDropFile={async (file) => host.open(await sourceOf(file))}
      toolbar={
        <Button kind="primary" icon="dice" onClick={host.generate}>
          New galaxy
        </Button>
      }
      board={
        shown && (
          <BoardView
            board={shown.view.board}
            label={`Galaxy for ${shown.view.title}`}
            selected={selected === undefined ? [] : [selected]}
            highlighted={highlighted}
            locked={locks}
            onPick={pick}
            onDrop={host.swap}
            onKey={pressKey}
          />
        )
      }
      overlay={
        <>
          <JobProgress job={dealing} label="Dealing" />
          <JobProgress job={host.repairing} label="Repairing" />
          <ErrorNote
            fault={link.fault ?? host.fault ?? (isBesideItsCause ? undefined : dealing.fault)}
          />
        </>
      }
      footer={
        shown && (
          <Footer
            host={host}
            galaxy={shown}
            selected={selected}
            locking={locking}
            onLocking={(on) => {
              setLocking(on);
              select(undefined);
            }}
          />
        )
      }
    >
      <Tabs
        active={tab}
        onChange={setTab}
        tabs={[
          { id: "create", label: "Create", content: <CreateTab host={host} /> },
          {
            id: "check",
            label: "Check",
            content: <CheckTab host={host} onHighlight={highlight} />,
          },
          { id: "table", label: "Table", content: <TableTab host={host} /> },
          { id: "slices", label: "Slices", content: <SlicesTab host={host} /> },
          { id: "build", label: "Build", content: <BuildTab host={host} /> },
        ]}
      />
    </Workbench>
  );
}
