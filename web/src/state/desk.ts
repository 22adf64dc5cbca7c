// What the shell gives every component of a game's view.
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Fault } from "../engine/protocol";
import type { WorkStatus } from "./work";

export interface Desk {
  game: string;
  work: WorkStatus;
  showLibrary(): void;
  /** Takes a library file. */
  importFile(file: File): Promise<void>;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("This component belongs in a game's view");
  return desk;
}

/** A fault that lapses with the work's next step, undo or redo. */
export function useFault(): [Fault | undefined, (fault?: Fault) => void] {
  const work = useContext(DeskContext)?.work;
  const [held, hold] = useState<{ fault?: Fault; revision?: number }>({});
  return [
    held.revision === work?.revision ? held.fault : undefined,
    (fault) => hold({ fault, revision: work?.revision }),
  ];
}
