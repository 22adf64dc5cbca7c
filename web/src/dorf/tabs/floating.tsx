// A small window that stays on top of the game, where the browser has Document Picture-in-Picture.
// It outlives the view, which starts afresh when a save of another game opens.
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Advice } from "../../engine/answers/dorf";
import { Signal, useSignal } from "../../state/signal";
import { Warnings } from "../../ui/notes";
import { paintInset, type Stop } from "../board/inset";
import type { Landscape } from "../board/landscape";
import { PlanSteps } from "./Plan";

let floating: Window | undefined;
const changed = new Signal();

export const canFloat = (): boolean => window.documentPictureInPicture !== undefined;
export const isFloating = (): boolean => floating !== undefined;

export async function toggleFloating(): Promise<void> {
  if (floating) return floating.close();
  const opened = await documentPictureInPicture.requestWindow({ width: 400, height: 620 });
  for (const style of document.querySelectorAll("style")) {
    opened.document.head.append(style.cloneNode(true));
  }
  opened.document.title = "Hexwright";
  opened.document.body.dataset.game = "dorf";
  opened.addEventListener("pagehide", () => {
    floating = undefined;
    changed.notify();
  });
  floating = opened;
  changed.notify();
}

interface FloatingProps {
  advice?: Advice & { warnings: string[] };
  landscape?: Landscape;
  route: Stop[];
  /** The score and the stack, and whether the save is followed. */
  notes: string[];
  onShow: Parameters<typeof PlanSteps>[0]["onShow"];
}

function FloatingPlan({ advice, landscape, route, notes, onShow }: FloatingProps) {
  const inset = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!inset.current || !landscape) return;
    paintInset(inset.current, landscape, {
      route,
      turn: landscape.style.turn,
      milliseconds: Infinity,
    });
  });
  return (
    <main class="dorf-floating">
      <header>
        <canvas ref={inset} role="img" aria-label="The whole board, with the way to each move" />
        <div>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      </header>
      {advice ? <PlanSteps {...{ advice, onShow }} /> : <p>There is no tile to plan for yet.</p>}
      <Warnings warnings={advice?.warnings} />
    </main>
  );
}

/** Keeps the window, if it is open, in step with the view. */
export function useFloatingPlan(props: FloatingProps): void {
  useSignal(changed);
  useLayoutEffect(() => {
    if (!floating) return;
    floating.document.documentElement.dataset.theme = document.documentElement.dataset.theme;
    render(<FloatingPlan {...props} />, floating.document.body);
  });
  // A plan that no longer follows the game must not stay on show.
  useLayoutEffect(
    () => () => {
      const note = (
        <p class="dorf-floating">Go back to Dorfromantik on the page to see the plan.</p>
      );
      if (floating) render(note, floating.document.body);
    },
    [],
  );
}
