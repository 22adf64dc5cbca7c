// A map's lists of seats follow its homes by position. People count from seat 1.
import type { Galaxy, ScoredGalaxy } from "../engine/answers/ti4";
import type { Answer, Having } from "../engine/protocol";

/** A map as the page shows it. */
export type Viewed = Answer & Having<ScoredGalaxy, "view">;

/** Indices into the lists of seats, from seat 1. */
export function clockwise(galaxy: Galaxy): number[] {
  return galaxy.seat_numbers.map((_, place) => galaxy.seat_numbers.indexOf(place + 1));
}

/** As a request's `factions` names them. */
export function factionIds(galaxy: Galaxy): string[] {
  return clockwise(galaxy).map((seat) => galaxy.factions[seat]?.id ?? "-");
}

/** As a request's `names` has them; none if no seat has a name. */
export function playerNames(galaxy: Galaxy): string[] {
  const names = clockwise(galaxy).map((seat) => galaxy.names[seat]);
  return names.some(Boolean) ? names.map((name) => name || "-") : [];
}

/** As a request's `speaker_order` has it; none unless every seat has a place. */
export function speakerOrder(galaxy: Galaxy): number[] {
  const places = clockwise(galaxy).map((seat) => galaxy.speaker_order[seat] ?? 0);
  return places.includes(0) ? [] : places;
}

export function speakerTitle(place: number): string {
  return ["Speaker", "2nd", "3rd"][place - 1] ?? `${place}th`;
}

export function figure(value: number): string {
  return String(Math.round(value * 100) / 100);
}
