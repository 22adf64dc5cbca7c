// A draft under way, or over: what is on offer, and who has what.
import type { ComponentChildren } from "preact";
import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { GoodNote, Warnings } from "../../ui/notes";
import { Fold, Section, Table } from "../../ui/panels";
import { type Draft, figure, type Offered } from "../answers";
import type { Drafting } from "../drafting";

interface DraftProps {
  draft: Draft;
  drafting: Drafting;
}

function Players({ draft }: { draft: Draft }) {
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

function Offer({
  draft,
  drafting,
  item,
  children,
}: DraftProps & { item: Offered; children: ComponentChildren }) {
  const holder = draft.players[item.taken_by ?? -1];
  return (
    <li>
      <button
        type="button"
        class={holder ? "ti4-offer taken" : "ti4-offer"}
        aria-disabled={item.objection !== null}
        onClick={() => drafting.pick(item.pick)}
      >
        {children}
        {holder && <em>Taken by {holder.name}</em>}
      </button>
    </li>
  );
}

function Offers(props: DraftProps) {
  const { slices, factions, seats, speaker_order } = props.draft;
  const seatOneSpeaks = speaker_order.length === 0;
  return (
    <>
      <Section title="Slices">
        <ul class="ti4-pairs" aria-label="Slices">
          {slices.map((slice, i) => (
            <Offer key={slice.pick} {...props} item={slice}>
              <EnginePicture svg={slice.svg ?? ""} />
              <strong>{slice.label ? `Slice ${i + 1}, ${slice.label}` : `Slice ${i + 1}`}</strong>
              <span>
                {slice.resources} resources, {slice.influence} influence, {slice.planets} planets,{" "}
                {slice.tech} tech
              </span>
              <span class="visually-hidden">Tiles {slice.tiles.join(", ")}</span>
            </Offer>
          ))}
        </ul>
      </Section>
      <Section title="Factions">
        <ul class="ti4-pairs" aria-label="Factions">
          {factions.map((faction) => (
            <Offer key={faction.pick} {...props} item={faction}>
              <strong>{faction.name.replace(/^The /, "")}</strong>
              <span>
                {faction.homes.length > 1
                  ? "Takes a home that nobody else needs"
                  : faction.homes[0]?.holds}
              </span>
            </Offer>
          ))}
        </ul>
      </Section>
      <Section title="Seats">
        <ul class="ti4-pairs ti4-thirds" aria-label="Seats">
          {seats.map((seat, i) => (
            <Offer key={seat.pick} {...props} item={seat}>
              <strong>Seat {i + 1}</strong>
              {i === 0 && seatOneSpeaks && <span>The speaker</span>}
              {seat.laid_first.total > 0 && (
                <span>{figure(seat.laid_first.total)} already laid</span>
              )}
            </Offer>
          ))}
        </ul>
      </Section>
      {!seatOneSpeaks && (
        <Section title="Speaker order">
          <ul class="ti4-pairs ti4-thirds" aria-label="Speaker order">
            {speaker_order.map((place, i) => (
              <Offer key={place.pick} {...props} item={place}>
                <strong>{i === 0 ? "Speaker" : `Place ${i + 1}`}</strong>
              </Offer>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

interface DraftTabProps extends DraftProps {
  /** On how the pool was made. */
  notes: string[];
  onBuild?(): void;
}

export function DraftTab({ draft, drafting, notes, onBuild }: DraftTabProps) {
  const unevenness = draft.unevenness.map((each) => `the seats differ in ${each}`);
  return (
    <>
      {draft.map && (
        <>
          <GoodNote>
            The draft is over. Judge its map by the slices: measures that split the systems between
            neighbours make it look less even.
          </GoodNote>
          <div class="row">
            <Button kind="primary" icon="hex" onClick={() => onBuild?.()}>
              Lay the table
            </Button>
            <Button icon="undo" onClick={drafting.takeBack}>
              Take back a pick
            </Button>
          </div>
        </>
      )}
      <Warnings warnings={[...notes, ...draft.warnings]} />
      {draft.map && <Players draft={draft} />}
      <Offers {...{ draft, drafting }} />
      {!draft.map && <Players draft={draft} />}
      <Warnings warnings={unevenness} />
      <small>
        {draft.safe
          ? "These slices cannot clash, however you sit."
          : "In some seatings, these slices would clash."}
      </small>
      <Fold title="Picks so far">
        <ol>
          {draft.picks.map(({ summary }) => (
            <li key={summary}>{summary}.</li>
          ))}
        </ol>
      </Fold>
    </>
  );
}
