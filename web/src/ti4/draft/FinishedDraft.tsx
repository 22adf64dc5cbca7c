// The Draft tab of a map that a draft has made.
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { GoodNote, Warnings } from "../../ui/notes";
import { Fold } from "../../ui/panels";
import { ShareDialog } from "../../ui/ShareDialog";
import type { Host } from "../actions";
import type { ViewedDraft } from "../arrival";
import type { Drafting, Moves } from "../drafting";
import { LivePanel } from "../live/LivePanel";
import { liveSession } from "../live/session";
import { linkFields } from "../sharing";
import { factionCards, sliceCards } from "./cards";
import { DraftSetup } from "./DraftSetup";
import { HostTools } from "./HostTools";
import { Offers } from "./Offers";
import { Bans, Picks, Players, TakeBack } from "./Players";

interface FinishedProps {
  draft: ViewedDraft;
  drafting: Drafting;
  moves: Moves;
  host: Host;
  onBuild(): void;
}

export function FinishedDraft({ draft, drafting, moves, host, onBuild }: FinishedProps) {
  const [sharing, setSharing] = useState(false);
  const [selected, onSelect] = useState<string>();
  const live = liveSession(host.work);
  const offers = { draft, moves, selected, onSelect };
  return (
    <>
      <GoodNote>The draft is over.</GoodNote>
      <div class="row">
        <Button kind="primary" icon="hex" onClick={onBuild}>
          Lay the table
        </Button>
        <Button icon="link" onClick={() => setSharing(true)}>
          Send the result
        </Button>
        <TakeBack moves={moves} />
      </div>
      <Warnings warnings={draft.warnings} />
      <Players draft={draft} />
      {live && <LivePanel {...{ draft, live }} />}
      <div>
        {draft.slices.length > 0 && (
          <Fold title="The slices">
            <Offers {...offers} label="Slices" cards={sliceCards(draft, null)} />
          </Fold>
        )}
        <Fold title="The factions">
          <Offers {...offers} label="Factions" cards={factionCards(draft)} />
          <Bans draft={draft} />
        </Fold>
        <Picks draft={draft} />
        {moves.isHost && <HostTools {...{ draft, moves }} settings={host.settings} />}
        <Fold title="Start another draft">
          <DraftSetup host={host} onStart={() => drafting.start()} />
        </Fold>
      </div>
      {sharing && (
        <ShareDialog
          fields={linkFields(host.work.value)}
          message={draft.chat}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}
