// Every key of the loop is under the left hand, so that the right can stay on the game's mouse.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Terrain } from "../../engine/answers/dorf";
import { isTyping, useKeys } from "../../ui/keys";
import type { Play } from "../actions";
import type { DorfWork } from "../work";

export const handFieldId = "dorf-hand";

export const keyHelp: [keys: string[], meaning: string][] = [
  [[..."GFRDWSTC"], "Type an edge"],
  [["X", "Esc"], "Erase one edge, or all"],
  [["A", "Z"], "A better position, or a worse"],
  [["1", "…", "9"], "That rank; again for one tied with it"],
  [["Q", "E"], "Turn anticlockwise, or clockwise"],
  [["Space", "Enter"], "Place the tile; in the field, Enter only"],
  [["V"], "Delete the chosen tile, or choose the last; A and Z then choose another"],
  [["Shift", "Q", "E"], "Turn the map"],
  [["B"], "Zoom to the chosen position"],
];

interface KeyTargets {
  work: DorfWork;
  play: Play;
  terrains: Terrain[];
  /** While the map shows something else, Space only brings the advice back. */
  showsAdvice: boolean;
  zoomToChoice(): void;
  turnMap(steps: number): void;
  /** A letter of a tile is typed. */
  onTyped(): void;
  /** Any key of the loop brings its panel forward. */
  onUsed(): void;
}

function actionFor(key: string, { play, terrains, zoomToChoice, onTyped }: KeyTargets) {
  if (terrains.some(({ letter }) => letter === key)) {
    return () => {
      onTyped();
      play.type(key);
    };
  }
  if (/^[1-9]$/.test(key)) return () => play.chooseRank(Number(key));
  const actions: Record<string, () => void> = {
    X: play.erase,
    BACKSPACE: play.erase,
    ESCAPE: play.eraseAll,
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
function belongsToControl(event: KeyboardEvent, key: string, wasClicked: boolean): boolean {
  const target = event.target as HTMLElement;
  if (target.id === handFieldId) {
    const { selectionStart, value } = target as HTMLInputElement;
    const editsInside =
      selectionStart !== value.length && !/^([XAZQEVB1-9]|ENTER|ESCAPE)$/.test(key);
    return editsInside || key === "DELETE";
  }
  if (isTyping(event) || target.closest(".menu[open]")) return true;
  if (key === "ESCAPE") return target.closest(".menu") !== null;
  if (target.matches("select")) return !(wasClicked && key === " ");
  const presses = key === "ENTER" || (key === " " && !wasClicked);
  return presses && target.matches("button, summary, input, a");
}

/** Whether the focus is where a click left it. Only someone who tabbed to a button presses it by Space. */
function useWasClicked() {
  const wasClicked = useRef(true);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const note = (event: Event) => {
      if (!(event instanceof KeyboardEvent)) wasClicked.current = true;
      else if (event.key === "Tab") wasClicked.current = false;
    };
    addEventListener("pointerdown", note, options);
    addEventListener("keydown", note, options);
    return () => listening.abort();
  }, []);
  return wasClicked;
}

export function useLoopKeys(targets: KeyTargets): void {
  const wasClicked = useWasClicked();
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
    if (belongsToControl(event, key, wasClicked.current)) return;
    if (event.shiftKey && (key === "Q" || key === "E")) {
      event.preventDefault();
      targets.turnMap(key === "E" ? 1 : -1);
      return;
    }
    // In the field, a space only parts two tiles.
    const action = onHand && key === " " ? targets.play.endTile : actionFor(key, targets);
    if (!action) return;
    event.preventDefault();
    if (event.repeat && action === targets.play.place) return;
    // Once a position is being chosen, Space must place, and press no button.
    if (!onHand || /^[AZQEVB1-9]$/.test(key)) {
      document.querySelector<HTMLElement>(".dorf-map canvas")?.focus({ preventScroll: true });
    }
    targets.onUsed();
    if (targets.showsAdvice || action !== targets.play.place) action();
  });
}
