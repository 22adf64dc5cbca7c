// The screen while a draft is under way: the map so far, whose turn it is, and what is left.
import { useState } from "preact/hooks";
import { sourceOf } from "../engine/files";
import { BoardView } from "../ui/BoardView";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/notes";
import { ShareDialog } from "../ui/ShareDialog";
import { Workbench } from "../ui/Workbench";
import type { Drafting } from "./drafting";
import { exportsOf, linkFields, openDraft } from "./sharing";
import { DraftTab } from "./tabs/DraftTab";
import type { Ti4Work } from "./work";

export function DraftView({ work, drafting }: { work: Ti4Work; drafting: Drafting }) {
  const { shown } = drafting;
  const [sharing, setSharing] = useState(false);
  const pickSeat = (position: number) => {
    const seat = shown?.seats.find(({ home }) => home === position);
    if (seat) drafting.pick(seat.pick);
  };
  const last = shown?.picks.at(-1);

  return (
    <>
      <Workbench
        exports={exportsOf(work.value)}
        onDropFile={async (file) => openDraft(await sourceOf(file))}
        toolbar={
          <Button kind="primary" icon="link" onClick={() => setSharing(true)}>
            Pass it on
          </Button>
        }
        board={
          shown && <BoardView board={shown.view.board} label="The map so far" onPick={pickSeat} />
        }
        footer={
          shown && (
            <div class="ti4-status ti4-turn">
              <p role="status" class="follows-board">
                <strong>{shown.summary}</strong>{" "}
                <span class="muted">
                  Pick {shown.picks.length + 1} of {shown.order.length}.{" "}
                  {last && `${last.summary}.`}
                </span>
              </p>
              {last && <Button icon="undo" label="Take back a pick" onClick={drafting.takeBack} />}
            </div>
          )
        }
        messages={<ErrorNote fault={drafting.fault} />}
        tab="draft"
        onTab={() => {}}
        tabs={[
          {
            id: "draft",
            label: "Draft",
            content: shown && (
              <DraftTab draft={shown} drafting={drafting} notes={work.value.notes} />
            ),
          },
        ]}
      />
      {sharing && <ShareDialog fields={linkFields(work.value)} onClose={() => setSharing(false)} />}
    </>
  );
}
