// What a draft has on offer. A tap picks it for the player whose turn it is.
import type { ComponentChildren } from "preact";
import type { Offered } from "../../engine/answers/ti4";
import { EnginePicture } from "../../ui/BoardView";
import { Warnings } from "../../ui/notes";
import { Section } from "../../ui/panels";
import type { ViewedDraft } from "../arrival";
import type { Drafting } from "../drafting";
import { figure } from "../seats";

export interface DraftProps {
  draft: ViewedDraft;
  drafting: Drafting;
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
        // The second half of a double tap would pick for the next player.
        onClick={({ detail }) => detail > 1 || drafting.pick(item.pick)}
      >
        {children}
        {holder && <em>Taken by {holder.name}</em>}
      </button>
    </li>
  );
}

export function SliceOffers(props: DraftProps) {
  const { slices, safe } = props.draft;
  return (
    <>
      <ul class="ti4-pairs" aria-label="Slices">
        {slices.map((slice, i) => (
          <Offer key={slice.pick} {...props} item={slice}>
            <EnginePicture svg={slice.svg ?? ""} />
            <strong>{slice.label ? `Slice ${i + 1}, ${slice.label}` : `Slice ${i + 1}`}</strong>
            <span>
              {slice.resources} resources, {slice.influence} influence
              <br />
              {slice.planets} {slice.planets === 1 ? "planet" : "planets"}, {slice.tech} tech
            </span>
            <span class="visually-hidden">Tiles {slice.tiles.join(", ")}</span>
          </Offer>
        ))}
      </ul>
      <small>
        {safe
          ? "These slices cannot clash, however you sit."
          : "In some seatings, these slices would clash."}
      </small>
    </>
  );
}

export function FactionOffers(props: DraftProps) {
  return (
    <ul class="ti4-pairs" aria-label="Factions">
      {props.draft.factions.map((faction) => (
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
  );
}

export function SeatOffers(props: DraftProps) {
  const { seats, speaker_order, unevenness } = props.draft;
  const seatOneSpeaks = speaker_order.length === 0;
  return (
    <>
      <ul class="ti4-pairs ti4-thirds" aria-label="Seats">
        {seats.map((seat, i) => (
          <Offer key={seat.pick} {...props} item={seat}>
            <strong>Seat {i + 1}</strong>
            {i === 0 && seatOneSpeaks && <span>The speaker</span>}
            {seat.laid_first.total > 0 && (
              <span>Laid tiles worth {figure(seat.laid_first.total)}</span>
            )}
          </Offer>
        ))}
      </ul>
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
      <Warnings warnings={unevenness.map((each) => `the seats differ in ${each}`)} />
    </>
  );
}
