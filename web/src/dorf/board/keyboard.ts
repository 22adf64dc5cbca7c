// Every key of the loop is under the left hand, so that the right can stay on the game's mouse.
import { isTyping, useKeys } from "../../ui/keys";
import type { Play } from "../actions";
import type { Terrain } from "../answers";
import { withoutLastLetter } from "../tabs/hand";
import type { DorfWork } from "../work";

export const handFieldId = "dorf-hand";

export const keyHelp: [keys: string[], meaning: string][] = [
  [[..."GFRDWSTC"], "Type an edge"],
  [["X", "Esc"], "Erase one edge, or all"],
  [["A", "Z"], "A better position, or a worse"],
  [["1", "…", "9"], "The best position, and so on"],
  [["Q", "E"], "Turn anticlockwise, or clockwise"],
  [["Space"], "Place the tile"],
  [["V"], "Delete the chosen tile"],
  [["B"], "Zoom to the chosen position"],
];

interface KeyTargets {
  work: DorfWork;
  play: Play;
  terrains: Terrain[];
  zoomToChoice(): void;
  /** Any key of the loop brings its panel forward. */
  onUsed(): void;
}

function actionFor(key: string, { work, play, terrains, zoomToChoice }: KeyTargets) {
  const retype = (hand: string) => () => work.amend({ hand });
  const { hand } = work.value;
  if (terrains.some(({ letter }) => letter === key)) return () => play.type(key);
  if (/^[1-9]$/.test(key)) return () => play.choose(Number(key) - 1);
  const actions: Record<string, () => void> = {
    X: retype(withoutLastLetter(hand)),
    BACKSPACE: retype(withoutLastLetter(hand)),
    ESCAPE: retype(""),
    A: () => play.step(-1),
    Z: () => play.step(1),
    Q: () => play.turn(-1),
    E: () => play.turn(1),
    " ": play.place,
    ENTER: play.place,
    V: play.remove,
    DELETE: play.remove,
    B: zoomToChoice,
  };
  return actions[key];
}

/** Whether the focused control has a use of its own for the key. */
function belongsToControl(event: KeyboardEvent, key: string): boolean {
  const target = event.target as HTMLElement;
  if (target.id === handFieldId) {
    const { selectionStart, value } = target as HTMLInputElement;
    const editsInside = selectionStart !== value.length && /^[^XAZQEVB1-9 ]$/.test(key);
    return editsInside || key === "BACKSPACE" || key === "DELETE";
  }
  if (isTyping(event) || target.closest("select, .menu[open]")) return true;
  if (key === "ESCAPE") return target.closest(".menu") !== null;
  return (key === " " || key === "ENTER") && target.matches("button, summary, input, a");
}

export function useLoopKeys(targets: KeyTargets): void {
  useKeys((event) => {
    const key = event.key.toUpperCase();
    const onHand = (event.target as HTMLElement).id === handFieldId;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      // The field's own undo would know nothing of the tiles placed.
      if (!onHand || event.altKey || (key !== "Z" && key !== "Y")) return;
      event.preventDefault();
      (key === "Y" || event.shiftKey ? targets.work.redo : targets.work.undo)();
      return;
    }
    const action = belongsToControl(event, key) ? undefined : actionFor(key, targets);
    if (!action) return;
    event.preventDefault();
    // Space would otherwise press whichever button was clicked last.
    if (!onHand)
      document.querySelector<HTMLElement>(".dorf-map canvas")?.focus({ preventScroll: true });
    targets.onUsed();
    action();
  });
}
