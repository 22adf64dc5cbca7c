// The screen while a draft is under way: the map so far, whose turn it is, and what is left.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "../engine/answers/ti4";
import { sourceOf } from "../engine/files";
import { useDesk } from "../state/desk";
import { BoardView } from "../ui/BoardView";
import { Button } from "../ui/Button";
import { ErrorNote, Warnings } from "../ui/notes";
import { ShareDialog } from "../ui/ShareDialog";
import { Workbench } from "../ui/Workbench";
import type { Drafting } from "./drafting";
import { ForkNote } from "./ForkNote";
import { exportsOf, linkFields, openGalaxy } from "./sharing";
import { Picks, Players } from "./tabs/DraftTab";
import { FactionOffers, SeatOffers, SliceOffers } from "./tabs/Offers";
import type { Ti4Work } from "./work";

/** The tabs on which the next player has something to pick. */
function tabsToPickOn({ slices, factions, seats, speaker_order }: Draft): string[] {
  return Object.entries({ slices, factions, seats: [...seats, ...speaker_order] })
    .filter(([, offers]) => offers.some(({ objection }) => objection === null))
    .map(([tab]) => tab);
}

export function DraftView({ work, drafting }: { work: Ti4Work; drafting: Drafting }) {
  const { shown } = drafting;
  const [sharing, setSharing] = useState(false);
  const [tab, setTab] = useState("slices");
  const { showLibrary } = useDesk();
  useLayoutEffect(() => {
    const useful = shown ? tabsToPickOn(shown) : [];
    if (useful[0] && !useful.includes(tab)) setTab(useful[0]);
  }, [shown?.draft]);

  const pickSeat = (position: number) => {
    const seat = shown?.seats.find(({ home }) => home === position);
    if (seat) drafting.pick(seat.pick);
  };
  const last = shown?.picks.at(-1);

  return (
    <>
      <Workbench
        exports={exportsOf(work.value)}
        onDropFile={async (file) => openGalaxy(await sourceOf(file), work.value.settings)}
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
        messages={
          <>
            <ForkNote work={work} />
            <ErrorNote fault={drafting.fault} />
          </>
        }
        tab={tab}
        onTab={setTab}
        tabs={[
          {
            id: "slices",
            label: "Slices",
            content: shown && (
              <>
                <Warnings warnings={[...work.value.notes, ...shown.warnings]} />
                <SliceOffers draft={shown} drafting={drafting} />
              </>
            ),
          },
          {
            id: "factions",
            label: "Factions",
            content: shown && <FactionOffers draft={shown} drafting={drafting} />,
          },
          {
            id: "seats",
            label: "Seats",
            content: shown && <SeatOffers draft={shown} drafting={drafting} />,
          },
          {
            id: "players",
            label: "Players",
            content: shown && (
              <>
                <Players draft={shown} />
                <Picks draft={shown} />
                <div class="row">
                  <Button icon="library" onClick={showLibrary}>
                    Open another galaxy
                  </Button>
                </div>
              </>
            ),
          },
        ]}
      />
      {sharing && <ShareDialog fields={linkFields(work.value)} onClose={() => setSharing(false)} />}
    </>
  );
}
