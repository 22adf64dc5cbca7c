import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Answered, useAnswer } from "../../engine/hooks";
import { Button } from "../../ui/Button";
import { ErrorNote } from "../../ui/notes";
import { Section } from "../../ui/panels";
import type { Hole, Position, Score, Terrain } from "../answers";
import { positionName } from "../board/geometry";
import type { DorfState } from "../work";
import { TileIcon } from "./TileIcon";

interface OutlookProps {
  state: DorfState;
  scored: Answered<Score>;
  terrains: Terrain[];
  goTo(position: Position): void;
}

interface PlaceListProps<T> {
  items: T[];
  goTo(position: Position): void;
  children(item: T, index: number): ComponentChildren;
}

/** Each item leads to its place on the map. */
function PlaceList<T extends { pos: Position }>({ items, goTo, children }: PlaceListProps<T>) {
  const [shown, setShown] = useState(5);
  return (
    <>
      <ul class="dorf-list">
        {items.slice(0, shown).map((item, index) => (
          <li key={String(item.pos)}>
            <button type="button" class="dorf-item" onClick={() => goTo(item.pos)}>
              {children(item, index)}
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

function Directions({ state, pos }: { state: DorfState; pos: Position }) {
  const { board, origin } = state;
  const { current } = useAnswer({
    op: "dorf.inspect",
    board,
    at: pos,
    origin: origin ?? undefined,
  });
  return <small>{current?.directions}&nbsp;</small>;
}

function HoleRow({ hole, number, state, terrains }: OutlookProps & { hole: Hole; number: number }) {
  const roughly = (number: number) => number.toLocaleString("en", { maximumSignificantDigits: 2 });
  const odds = `${roughly(hole.chance * 100)}% chance, a wait of about ${roughly(hole.wait)} tiles`;
  return (
    <>
      <span>
        <b>
          Hole {number}, at {positionName(hole.pos, state.origin)}
        </b>
        <Directions state={state} pos={hole.pos} />
        <small>{hole.fillers.length > 0 ? odds : "No tile seen so far fits"}</small>
      </span>
      {hole.fillers.slice(0, 3).map((edges) => (
        <TileIcon key={edges} edges={edges} terrains={terrains} />
      ))}
    </>
  );
}

export function OutlookTab(props: OutlookProps) {
  const { save, origin } = props.state;
  const { current: answer, fault } = props.scored;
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
          {(hole, index) => <HoleRow {...props} hole={hole} number={index + 1} />}
        </PlaceList>
      </Section>
      <Section title="Active quests, newest first">
        {!save?.quests.length && <p class="muted">{save ? "None." : "Only a save has them."}</p>}
        <PlaceList items={save?.quests ?? []} goTo={props.goTo}>
          {(quest) => (
            <>
              <span>
                <b>{quest.goal}</b>
                <Directions state={props.state} pos={quest.pos} />
              </span>
              <small>at {positionName(quest.pos, origin)}</small>
            </>
          )}
        </PlaceList>
      </Section>
    </>
  );
}
