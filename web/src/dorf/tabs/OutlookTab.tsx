import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/hooks";
import { Button } from "../../ui/Button";
import { ErrorNote } from "../../ui/notes";
import { Section } from "../../ui/panels";
import type { Hole, Position, Terrain } from "../answers";
import { positionName } from "../board/geometry";
import type { DorfState } from "../work";
import { TileIcon } from "./TileIcon";

interface OutlookProps {
  state: DorfState;
  terrains: Terrain[];
  goTo(position: Position): void;
}

interface PlaceListProps<T> {
  items: T[];
  goTo(position: Position): void;
  children(item: T): ComponentChildren;
}

/** Each item leads to its place on the map. */
function PlaceList<T extends { pos: Position }>({ items, goTo, children }: PlaceListProps<T>) {
  const [shown, setShown] = useState(5);
  return (
    <>
      <ul class="dorf-list">
        {items.slice(0, shown).map((item) => (
          <li key={String(item.pos)}>
            <button type="button" class="dorf-item" onClick={() => goTo(item.pos)}>
              {children(item)}
            </button>
          </li>
        ))}
      </ul>
      {items.length > shown && (
        <Button kind="quiet" onClick={() => setShown(shown + 50)}>
          Show more of the {items.length.toLocaleString("en")}
        </Button>
      )}
    </>
  );
}

function HoleRow({ hole, state, terrains }: OutlookProps & { hole: Hole }) {
  const roughly = (number: number) => number.toLocaleString("en", { maximumSignificantDigits: 2 });
  const odds = `${roughly(hole.chance * 100)}% chance, a wait of about ${roughly(hole.wait)} tiles`;
  return (
    <>
      <span>
        <b>At {positionName(hole.pos, state.origin)}</b>
        <small>{hole.fillers.length > 0 ? odds : "No tile seen so far fits"}</small>
      </span>
      {hole.fillers.slice(0, 3).map((edges) => (
        <TileIcon key={edges} edges={edges} terrains={terrains} />
      ))}
    </>
  );
}

export function OutlookTab(props: OutlookProps) {
  const { board, save, origin } = props.state;
  const { answer, fault } = useAnswer({ op: "dorf.score", board });
  return (
    <>
      <Section title="Stack">
        <p>{save?.forecast ?? answer?.forecast.summary}</p>
        <small>{save ? "As of the save." : "Open a save to see how long your stack lasts."}</small>
      </Section>
      <Section title="Holes, and the tiles that fill them">
        <ErrorNote fault={fault} />
        {answer?.holes.length === 0 && <p class="muted">No gap has six neighbours.</p>}
        <PlaceList items={answer?.holes ?? []} goTo={props.goTo}>
          {(hole) => <HoleRow {...props} hole={hole} />}
        </PlaceList>
      </Section>
      <Section title="Active quests, newest first">
        {!save?.quests.length && <p class="muted">{save ? "None." : "Only a save has them."}</p>}
        <PlaceList items={save?.quests ?? []} goTo={props.goTo}>
          {(quest) => (
            <>
              <span>
                <b>{quest.goal}</b>
              </span>
              <small>at {positionName(quest.pos, origin)}</small>
            </>
          )}
        </PlaceList>
      </Section>
    </>
  );
}
