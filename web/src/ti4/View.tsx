import { useLayoutEffect, useState } from "preact/hooks";
import { sourceOf } from "../engine/files";
import { useRemembered } from "../state/preference";
import { BoardView } from "../ui/BoardView";
import { Button } from "../ui/Button";
import { JobProgress } from "../ui/JobProgress";
import { ErrorNote } from "../ui/notes";
import { Workbench } from "../ui/Workbench";
import { type Host, useHost } from "./actions";
import { Footer } from "./board/Footer";
import { DraftSetup } from "./draft/DraftSetup";
import { DraftView } from "./draft/DraftView";
import { FinishedDraft } from "./draft/FinishedDraft";
import { ForkNote } from "./draft/ForkNote";
import { type Drafting, type Moves, useDrafting, useMoves } from "./drafting";
import { onThisGalaxy } from "./requests";
import { exportsOf, openGalaxy } from "./sharing";
import { BuildTab } from "./tabs/BuildTab";
import { CheckTab } from "./tabs/CheckTab";
import { CreateTab } from "./tabs/CreateTab";
import { TableTab } from "./tabs/TableTab";
import type { Ti4Work } from "./work";

export function View({ work }: { work: Ti4Work }) {
  const moves = useMoves(work);
  const host = useHost(work, moves);
  const drafting = useDrafting(work, host.job);
  const [, setTab] = useRemembered("ti4-tab", "create");
  const { map, draft } = work.value;
  useLayoutEffect(() => void (draft && setTab("draft")), []);
  return draft && !map ? (
    <DraftView {...{ work, drafting, moves }} />
  ) : (
    <GalaxyView {...{ host, drafting, moves }} />
  );
}

function GalaxyView({ host, drafting, moves }: { host: Host; drafting: Drafting; moves: Moves }) {
  const { work, shown } = host;
  const { map, locks } = work.value;
  const [tab, setTab] = useRemembered("ti4-tab", "create");
  const [locking, setLocking] = useState(false);
  const [selected, select] = useState<number>();
  const [highlighted, highlight] = useState<number[]>([]);

  useLayoutEffect(() => void (map || host.generate()), [work.revision]);
  useLayoutEffect(() => {
    // A tile picked while an edit was under way is the start of the next swap.
    if (!work.busy) select(undefined);
    highlight([]);
  }, [map, tab]);

  const judging = {
    ofSlices: work.value.draft !== "" && drafting.shown?.kind !== "map",
    onDraft: work.value.draft ? undefined : () => drafting.start(onThisGalaxy),
  };
  const pick = (position: number) => {
    if (locking) return host.toggleLock(position);
    select(selected === undefined ? position : undefined);
    if (selected !== undefined && selected !== position) host.swap(selected, position);
  };
  const pressKey = (position: number, { key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (key.toLowerCase() === "l" && !ctrlKey && !metaKey) host.toggleLock(position);
    if (key === "Escape") select(undefined);
  };

  return (
    <Workbench
      exports={map ? exportsOf(work.value) : undefined}
      onDropFile={async (file) => openGalaxy(await sourceOf(file), host.settings)}
      toolbar={
        <Button kind="primary" icon="dice" onClick={() => host.generate()}>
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
            onDrop={locking ? undefined : host.swap}
            onKey={pressKey}
          />
        )
      }
      footer={
        shown && (
          <Footer
            {...{ host, selected, locking }}
            galaxy={shown}
            onPlaced={() => select(undefined)}
            onLocking={(on) => {
              setLocking(on);
              select(undefined);
            }}
          />
        )
      }
      messages={
        <>
          <ForkNote work={work} />
          <JobProgress job={host.job} label="Searching" />
          <ErrorNote fault={host.fault} />
        </>
      }
      tab={tab}
      onTab={setTab}
      tabs={[
        { id: "create", label: "Create", content: <CreateTab host={host} {...judging} /> },
        {
          id: "check",
          label: "Check",
          content: <CheckTab host={host} {...judging} onHighlight={highlight} />,
        },
        { id: "table", label: "Table", content: <TableTab host={host} /> },
        {
          id: "draft",
          label: "Draft",
          content: drafting.shown ? (
            <FinishedDraft
              draft={drafting.shown}
              {...{ drafting, moves, host }}
              onBuild={() => setTab("build")}
            />
          ) : (
            <DraftSetup host={host} onStart={() => drafting.start()} />
          ),
        },
        { id: "build", label: "Build", content: <BuildTab host={host} /> },
      ]}
    />
  );
}
