// The marks that each tab puts on the map.
import type { Hole, Mistake } from "../../engine/answers/dorf";
import { leavesPlan, type Play } from "../actions";
import { isPlaced, type Position } from "../steps";
import type { Stop } from "./inset";
import type { Mark } from "./markLayer";

/** More pins than this would hide the map. The other holes are only outlined. */
const pinnedHoles = 5;

export function planMarks({ advice, chosen, closeUp }: Play): Mark[] {
  const marks = (advice?.plan ?? []).flatMap((step, i): Mark[] => {
    if (!isPlaced(step)) return [];
    const tile = { edges: step.edges, look: advice?.pictures?.[i]?.look ?? "" };
    const from = i === (chosen?.step ?? 0) && closeUp?.isPlanned ? step.landmark.pos : undefined;
    return [{ pos: step.pos, label: `tile ${i + 1}`, from, tile: i > 0 ? tile : undefined }];
  });
  if (!chosen) return marks;
  const isShown = closeUp?.edges && String(closeUp.pos) === String(chosen.pos);
  const isOpen = closeUp?.reason !== undefined || closeUp?.objection !== undefined;
  const tile = isShown && isOpen ? { edges: closeUp.edges ?? "", look: closeUp.look } : undefined;
  return [...marks, { pos: chosen.pos, tile, chosen: true }];
}

export function holeMarks(holes: Hole[]): Mark[] {
  return holes.map(({ pos }, i) => ({ pos, label: i < pinnedHoles ? `hole ${i + 1}` : undefined }));
}

export function mistakeMarks({ played, better }: Mistake): Mark[] {
  if (!played.pos || !better.pos) return [];
  return [
    { pos: better.pos, label: "better" },
    { pos: played.pos, label: "played", chosen: true },
  ];
}

/** From the last move through the plan. */
export function plannedRoute(last: Position, { advice }: Play): Stop[] {
  const stops = (advice?.plan ?? []).flatMap(({ pos }, i) =>
    pos ? { pos, label: `${i + 1}` } : [],
  );
  return [{ pos: last, label: "" }, ...stops];
}

/** The same, unless the player looks at something else: then it goes there. */
export function routeTo(cursor: Position, last: Position, play?: Play): Stop[] {
  if (play?.advice && (play.chosen?.step || play.chosen?.move) && !leavesPlan(play)) {
    return plannedRoute(last, play);
  }
  return [last, cursor].map((pos) => ({ pos, label: "" }));
}
