// One offer in full, beside another if the player likes. Only its button makes a pick.
import { useState } from "preact/hooks";
import type { Draft } from "../../engine/answers/ti4";
import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/fields";
import type { Moves } from "../drafting";
import type { Card } from "./cards";

interface CardDialogProps {
  draft: Draft;
  moves: Moves;
  card: Card;
  /** Of the same kind. */
  others: Card[];
  onClose(): void;
}

function Facts({ cards }: { cards: Card[] }) {
  const fact = ({ facts }: Card, label: string) => {
    const value = facts[label];
    return Array.isArray(value) && value.length === 0 ? undefined : value || undefined;
  };
  const labels = [...new Set(cards.flatMap(({ facts }) => Object.keys(facts)))];
  return (
    <dl class="ti4-facts">
      {labels
        .filter((label) => cards.some((card) => fact(card, label)))
        .map((label) => (
          <div key={label}>
            <dt>{label}</dt>
            {cards.map((card) => (
              <dd key={card.title}>{fact(card, label) ?? "none"}</dd>
            ))}
          </div>
        ))}
    </dl>
  );
}

function Confirmation({ draft, moves, card, onClose }: Omit<CardDialogProps, "others">) {
  const { objection, pick } = card.offer;
  const player = draft.players[draft.next ?? -1]?.name;
  if (objection !== null || player === undefined || !moves.mayPick) {
    const reason = objection ?? `it is ${player}'s turn`;
    return <p class="muted">Not open to pick: {reason}.</p>;
  }
  const confirm = () => {
    // With the name, a screen that is a step behind cannot pick for the player after.
    moves.make({ pick, player });
    onClose();
  };
  return (
    <Button kind="primary" onClick={confirm}>
      {moves.viewer === draft.next ? card.action : `${card.action} for ${player}`}
    </Button>
  );
}

export function CardDialog(props: CardDialogProps) {
  const { card, others, onClose } = props;
  const [rivalPick, setRivalPick] = useState("");
  const cards = [card, ...others.filter(({ offer }) => offer.pick === rivalPick)];
  const isPair = cards.length > 1;
  return (
    <Dialog title={isPair ? "Compare" : card.title} onClose={onClose}>
      <div class={isPair ? "stack ti4-card pair" : "stack ti4-card"}>
        {(isPair || card.svg) && (
          <div class="columns">
            {cards.map(({ title, svg }) => (
              <div key={title}>
                {isPair && <h3>{title}</h3>}
                {svg && <EnginePicture svg={svg} />}
              </div>
            ))}
          </div>
        )}
        <Facts cards={cards} />
      </div>
      <div class="ti4-confirm">
        {Object.values(card.facts).some(Boolean) && (
          <Select
            label="Compare with"
            value={rivalPick}
            choices={[
              { value: "", label: "Nothing" },
              ...others.map(({ offer, title }) => ({ value: offer.pick, label: title })),
            ]}
            onChange={(pick) => setRivalPick(pick)}
          />
        )}
        <div class="columns">
          {cards.map((each) => (
            <Confirmation key={each.title} {...props} card={each} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
