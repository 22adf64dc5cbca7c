// The screen while a draft is under way: whose turn it is, what is on offer, and the map so far.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft, Offered } from "../../engine/answers/ti4";
import { sourceOf } from "../../engine/files";
import { hasServer } from "../../server/client";
import { useDesk } from "../../state/desk";
import { BoardView } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { ErrorNote, Warnings } from "../../ui/notes";
import { Section } from "../../ui/panels";
import { ShareDialog } from "../../ui/ShareDialog";
import type { Tab } from "../../ui/Sheet";
import { Workbench } from "../../ui/Workbench";
import type { Drafting, Moves } from "../drafting";
import { ClaimDialog } from "../live/ClaimDialog";
import { LiveNotes } from "../live/LiveNotes";
import { LivePanel } from "../live/LivePanel";
import { goLive, liveSession } from "../live/session";
import { exportsOf, linkFields, openGalaxy } from "../sharing";
import type { Ti4Work } from "../work";
import { factionCards, seatCards, sliceCards, speakerCards } from "./cards";
import { ForkNote } from "./ForkNote";
import { HostTools } from "./HostTools";
import { Offers } from "./Offers";
import { Bans, Picks, Players, TakeBack } from "./Players";

/** The tabs on which the next player has something to pick. */
function tabsToPickOn({ slices, factions, bans, seats, speaker_order }: Draft): string[] {
  const offers: Record<string, Offered[]> = {
    slices,
    factions: [...bans, ...factions],
    seats: [...seats, ...speaker_order],
  };
  return Object.keys(offers).filter((tab) => offers[tab]?.some(({ objection }) => !objection));
}

interface OfferTabsProps {
  draft: Draft;
  moves: Moves;
  selected?: string;
  onSelect(pick: string | undefined): void;
}

const partnerNotes = {
  free: "",
  opposite: "Partners sit opposite each other.",
  neighbours: "Partners sit side by side.",
};

function offerTabs(props: OfferTabsProps): Tab[] {
  const { draft, moves } = props;
  const slices = (
    <>
      <Offers {...props} label="Slices" cards={sliceCards(draft, moves.viewer ?? draft.next)} />
      <small>
        The figures are resources / influence. Optimal counts each planet for its larger number.
        {draft.risks.length === 0 && " However you pick, the map keeps every rule."}
      </small>
    </>
  );
  const factionsLabel = draft.banning ? "Bans" : "Factions";
  const factions = (
    <>
      {draft.banning && <p>The factions to pick from are drawn from those that nobody bans.</p>}
      <Offers {...props} label={factionsLabel} cards={factionCards(draft)} />
      {!draft.banning && <Bans draft={draft} />}
    </>
  );
  const seats = (
    <>
      {draft.team_seats !== "free" && <p>{partnerNotes[draft.team_seats]}</p>}
      <Offers {...props} label="Seats" cards={seatCards(draft)} small />
      {draft.speaker_order.length > 0 && (
        <Section title="Speaker order">
          <Offers {...props} label="Speaker order" cards={speakerCards(draft)} small />
        </Section>
      )}
      <Warnings warnings={draft.unevenness.map((each) => `the seats differ in ${each}`)} />
    </>
  );
  return [
    ...(draft.slices.length > 0 ? [{ id: "slices", label: "Slices", content: slices }] : []),
    { id: "factions", label: factionsLabel, content: factions },
    { id: "seats", label: "Seats and map", content: seats },
  ];
}

function Turn({ draft, moves, withMap }: { draft: Draft; moves: Moves; withMap: boolean }) {
  const last = draft.picks.at(-1);
  const isOwn = moves.viewer === draft.next;
  return (
    <div class={`ti4-status ti4-turn ${withMap ? "with-map" : ""} ${isOwn ? "own" : ""}`}>
      <p role="status" class="follows-board">
        <strong>
          {isOwn && "Your turn. "}
          {draft.summary}
        </strong>{" "}
        <span class="muted">
          Pick {draft.picks.length + 1} of {draft.order.length}. {last && `${last.summary}.`}
        </span>
      </p>
      {last && <TakeBack moves={moves} />}
    </div>
  );
}

interface DraftViewProps {
  work: Ti4Work;
  drafting: Drafting;
  moves: Moves;
}

export function DraftView({ work, drafting, moves }: DraftViewProps) {
  const { shown: draft } = drafting;
  const [sharing, setSharing] = useState(false);
  const [tab, setTab] = useState("");
  const [selected, onSelect] = useState<string>();
  const { showLibrary } = useDesk();
  const live = liveSession(work);
  const invite = async () => {
    if (!live) await goLive(work);
    setSharing(work.value.live !== "");
  };
  const passOn = () => setSharing(true);
  useLayoutEffect(() => {
    if (!draft || (tab && (!moves.mayPick || selected || tab === "players"))) return;
    const useful = tabsToPickOn(draft);
    if (useful[0] && !useful.includes(tab)) setTab(useful[0]);
  }, [draft?.picks.length, moves.mayPick]);

  const selectSeat = (position: number) => {
    const seat = draft?.seats.find(({ home }) => home === position);
    if (!seat) return;
    setTab("seats");
    onSelect(seat.pick);
  };
  const players = draft && (
    <>
      <Players draft={draft} />
      {live && <LivePanel {...{ draft, live }} />}
      <div>
        <Picks draft={draft} />
        {moves.isHost && <HostTools {...{ draft, moves }} settings={work.value.settings} />}
      </div>
      <div class="row">
        {hasServer && !live && (
          <Button icon="link" onClick={passOn}>
            Pass it on without the server
          </Button>
        )}
        <Button icon="library" onClick={showLibrary}>
          Open another galaxy
        </Button>
      </div>
    </>
  );
  const warnings = <Warnings warnings={draft && [...work.value.notes, ...draft.risks]} />;
  const tabs = [
    ...(draft ? offerTabs({ draft, moves, selected, onSelect }) : []),
    { id: "players", label: "Players", content: players },
  ].map((each) => {
    // Everyone should see the pool's risks before the first pick; later they are only looked up.
    const warns = each.id === "players" || !draft || draft.picks.length < draft.players.length;
    return { ...each, content: warns ? [warnings, each.content] : each.content };
  });

  return (
    <>
      <Workbench
        exports={exportsOf(work.value)}
        onDropFile={async (file) => openGalaxy(await sourceOf(file), work.value.settings)}
        toolbar={
          <Button kind="primary" icon="link" onClick={hasServer ? invite : passOn}>
            {hasServer ? "Invite" : "Pass it on"}
          </Button>
        }
        board={
          draft && <BoardView board={draft.view.board} label="The map so far" onPick={selectSeat} />
        }
        footer={draft && <Turn {...{ draft, moves }} withMap={tab === "seats"} />}
        messages={
          <>
            <ForkNote work={work} />
            {live && <LiveNotes live={live} />}
            <ErrorNote fault={drafting.fault} />
          </>
        }
        tab={tab}
        onTab={setTab}
        tabs={tabs}
      />
      {live && draft && !sharing && <ClaimDialog {...{ draft, live }} />}
      {sharing && (
        <ShareDialog
          fields={linkFields(work.value)}
          message={draft?.chat}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}
