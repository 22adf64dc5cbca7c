// What a player sees of each thing on offer: a little at a glance, and all of it on a tap.
import type { ComponentChildren } from "preact";
import type {
  Draft,
  Offered,
  OfferedFaction,
  OfferedSlice,
  SliceWithHome,
} from "../../engine/answers/ti4";
import { Icon } from "../../ui/Icon";
import { figure, speakerTitle } from "../seats";

export interface Card {
  offer: Offered;
  title: string;
  /** The words of the button that picks it. */
  action: string;
  /** The words before the name of whoever has it. */
  gone: string;
  svg?: string;
  glance?: ComponentChildren;
  /** By label. One that is missing or empty has no row. */
  facts: Record<string, ComponentChildren>;
}

/** Lettered and coloured as on the tiles. */
const specialties = { biotic: "G", cybernetic: "Y", propulsion: "B", warfare: "R" };
const wormholes = { alpha: "α", beta: "β", gamma: "γ", delta: "δ", epsilon: "ε" };

function badges<Name extends string>(names: Name[], letters: Record<Name, string>, named = false) {
  return names.map((name, i) => (
    <span key={i} class="ti4-named">
      <span class={`ti4-badge ${name}`} aria-hidden="true">
        {letters[name]}
      </span>
      <span class={named ? undefined : "visually-hidden"}>{name}</span>{" "}
    </span>
  ));
}

function counted(words: string[]): string {
  const count = (word: string) => words.filter((each) => each === word).length;
  return [...new Set(words)].map((word) => `${count(word)}\u00a0${word}`).join(", ");
}

function Met({ met, children }: { met: boolean; children: string }) {
  return (
    <span class={met ? "ti4-wish ti4-verdict" : "ti4-wish ti4-verdict faulty"}>
      <Icon name={met ? "check" : "cross"} />
      {children}
    </span>
  );
}

function sliceCard(slice: OfferedSlice, number: number, home?: SliceWithHome): Card {
  const optimal = `${slice.resources} / ${slice.influence}`;
  const printed = `${slice.printed_resources} / ${slice.printed_influence}`;
  const withHome = home && `${home.resources} / ${home.influence}`;
  const legendaries = slice.legendaries.map((name) => `★ ${name}`).join(" ");
  return {
    offer: slice,
    title: slice.label ? `Slice ${number}, ${slice.label}` : `Slice ${number}`,
    action: `Take slice ${number}`,
    gone: "Taken by",
    svg: slice.svg,
    glance: (
      <>
        <span>
          <b>{optimal}</b> optimal
        </span>
        <span>{printed} printed</span>
        <span>
          {badges(slice.specialties, specialties)}
          {badges(slice.wormholes, wormholes)}
          {legendaries}
        </span>
        <span class="muted">{counted(slice.traits)}</span>
        {home && (
          <span>
            <b>{withHome}</b> with {home.faction}
          </span>
        )}
        {home?.wishes.map(({ wish, met }) => (
          <Met key={wish} met={met}>
            {met ? "Has its wish" : "Lacks its wish"}
          </Met>
        ))}
      </>
    ),
    facts: {
      Optimal: `${slice.resources} resources, ${slice.influence} influence`,
      Printed: `${slice.printed_resources} resources, ${slice.printed_influence} influence`,
      [`With ${home?.faction}`]: home && `${home.resources} resources, ${home.influence} influence`,
      "Its wish": home?.wishes.map(({ wish, met }) => (
        <Met key={wish} met={met}>{`${met ? "Met" : "Not met"}: ${wish}`}</Met>
      )),
      Specialties: badges(slice.specialties, specialties, true),
      Wormholes: badges(slice.wormholes, wormholes, true),
      Legendary: legendaries,
      Planets: `${slice.planets}: ${counted(slice.traits)}`,
      "Slice value": figure(slice.value),
      Tiles: slice.tiles.join(", "),
    },
  };
}

/** Each also shows its totals with the home of this player, once they have a faction. */
export function sliceCards({ slices }: Draft, player: number | null): Card[] {
  return slices.map((slice, i) => {
    const home = slice.with_homes.find((each) => each.player === player);
    return sliceCard(slice, i + 1, slice.taken_by === null ? home : undefined);
  });
}

function factionCard(faction: OfferedFaction, verb: string, gone: string): Card {
  const { facts, homes } = faction;
  const home = homes.length > 1 ? "A home that nobody else needs" : homes[0]?.holds;
  return {
    offer: faction,
    title: faction.name.replace(/^The /, ""),
    action: `${verb} ${faction.short}`,
    gone,
    glance: (
      <>
        <span>{home}</span>
        {facts && (
          <span class="muted">
            {facts.commodities} commodities{facts.complexity && `, ${facts.complexity} complexity`}
          </span>
        )}
      </>
    ),
    facts: {
      Home: homes.length > 1 ? homes.map(({ holds }) => holds).join("; or ") : home,
      Complexity: facts?.complexity,
      Commodities: facts?.commodities,
      Abilities: facts?.abilities.join(", "),
      Fleet: facts?.fleet.join(", "),
      "Starting tech": facts?.starting_technologies,
      "Faction tech": facts?.technologies.join(", "),
      Breakthrough: facts?.breakthrough,
      Likes: faction.wishes.join("; "),
      More: facts && (
        <a href={facts.wiki} target="_blank" rel="noreferrer">
          {faction.short} on the wiki
        </a>
      ),
    },
  };
}

export function factionCards(draft: Draft): Card[] {
  if (draft.banning) return draft.bans.map((faction) => factionCard(faction, "Ban", "Banned by"));
  const gone = draft.deals_factions ? "Dealt to" : "Taken by";
  return draft.factions.map((faction) => factionCard(faction, "Take", gone));
}

export function seatCards({ seats, speaker_order, kind }: Draft): Card[] {
  return seats.map((seat, i) => {
    const { resources, influence, total, tech } = seat.laid_first;
    const speaks = speaker_order.length === 0 ? speakerTitle(i + 1) : undefined;
    return {
      offer: seat,
      title: `Seat ${i + 1}`,
      action: `Take seat ${i + 1}`,
      gone: "Taken by",
      glance: (
        <>
          {i === 0 && speaks && <span>The speaker</span>}
          {total > 0 && <span>{`${figure(resources)} / ${figure(influence)}`}</span>}
        </>
      ),
      facts: {
        "Speaker order": speaks,
        [kind === "map" ? "Optimal" : "Laid first"]:
          total > 0 && `${figure(resources)} resources, ${figure(influence)} influence`,
        Specialties: total > 0 && figure(tech),
      },
    };
  });
}

export function speakerCards({ speaker_order }: Draft): Card[] {
  return speaker_order.map((place, i) => ({
    offer: place,
    title: speakerTitle(i + 1),
    action: i === 0 ? "Take the speaker's place" : `Take the ${speakerTitle(i + 1)} place`,
    gone: "Taken by",
    facts: {},
  }));
}
