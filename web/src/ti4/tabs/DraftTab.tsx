// Who has picked what, and what to do once the draft is over.

import type { Draft } from "../../engine/answers/ti4";
import { Button } from "../../ui/Button";
import { GoodNote, Warnings } from "../../ui/notes";
import { Fold, Table } from "../../ui/panels";
import type { Host } from "../actions";
import { DraftSetup } from "./DraftSetup";
import { type DraftProps, SliceOffers } from "./Offers";

export function Players({ draft }: { draft: Draft }) {
  const hasSpeakers = draft.speaker_order.length > 0;
  return (
    <div class="ti4-players follows-board">
      <Table title="Players">
        <thead>
          <tr>
            <th>Player</th>
            <th>Slice</th>
            <th>Faction</th>
            <th>Seat</th>
            {hasSpeakers && <th>Speaker order</th>}
          </tr>
        </thead>
        <tbody>
          {draft.players.map(({ name, slice, faction, seat, speaker }, player) => (
            <tr key={name} aria-current={player === draft.next}>
              <th scope="row">{name}</th>
              <td>{slice}</td>
              <td>{draft.factions.find(({ id }) => id === faction)?.short}</td>
              <td>{seat}</td>
              {hasSpeakers && <td>{speaker}</td>}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

export function Picks({ draft }: { draft: Draft }) {
  return (
    <Fold title="The picks, in order">
      <ol>
        {draft.picks.map(({ summary }) => (
          <li key={summary}>{summary}.</li>
        ))}
      </ol>
      <small>
        This is revision {draft.revision} of draft {draft.id}.
      </small>
    </Fold>
  );
}

interface FinishedProps extends DraftProps {
  host: Host;
  onBuild(): void;
  onShare(): void;
}

export function FinishedDraft({ draft, drafting, host, onBuild, onShare }: FinishedProps) {
  return (
    <>
      <GoodNote>The draft is over.</GoodNote>
      <div class="row">
        <Button kind="primary" icon="hex" onClick={onBuild}>
          Lay the table
        </Button>
        <Button icon="link" onClick={onShare}>
          Send the result
        </Button>
        <Button icon="undo" label="Take back a pick" onClick={drafting.takeBack} />
      </div>
      <Warnings warnings={draft.warnings} />
      <Players draft={draft} />
      <div>
        <Fold title="The slices">
          <SliceOffers {...{ draft, drafting }} />
        </Fold>
        <Picks draft={draft} />
        <Fold title="Start another draft">
          <DraftSetup host={host} onStart={drafting.start} />
        </Fold>
      </div>
    </>
  );
}
