// Things of one kind that a draft has on offer. A tap opens one, and picks nothing.
import type { Draft } from "../../engine/answers/ti4";
import { EnginePicture } from "../../ui/BoardView";
import type { Moves } from "../drafting";
import { CardDialog } from "./CardDialog";
import type { Card } from "./cards";

interface OffersProps {
  label: string;
  cards: Card[];
  draft: Draft;
  moves: Moves;
  /** The `pick` of the card that is open, which may be of another kind. */
  selected?: string;
  onSelect(pick: string | undefined): void;
  small?: boolean;
}

export function Offers({ label, cards, draft, moves, selected, onSelect, small }: OffersProps) {
  const open = cards.find(({ offer }) => offer.pick === selected);
  return (
    <>
      <ul class={small ? "ti4-offers small" : "ti4-offers"} aria-label={label}>
        {cards.map(({ offer, title, svg, glance, gone }) => {
          const holder = draft.players[offer.taken_by ?? -1];
          const isOpen = offer.objection === null && moves.mayPick;
          return (
            <li key={offer.pick}>
              <button
                type="button"
                class={`ti4-offer ${holder ? "taken" : isOpen ? "open" : ""}`}
                aria-haspopup="dialog"
                onClick={() => onSelect(offer.pick)}
              >
                {svg && <EnginePicture svg={svg} />}
                <strong>{title}</strong>
                {glance}
                {holder && <em>{`${gone} ${holder.name}`}</em>}
              </button>
            </li>
          );
        })}
      </ul>
      {open && (
        <CardDialog
          {...{ draft, moves }}
          card={open}
          others={cards.filter((card) => card !== open)}
          onClose={() => onSelect(undefined)}
        />
      )}
    </>
  );
}
