// What a tap, a drag or a key does to the board under each tool. None changes a locked hex.
import { useRef, useState } from "preact/hooks";
import type { Terrain } from "../../engine/answers/terra";
import { refusal } from "../../engine/errors";
import { useRemembered } from "../../state/preference";
import type { Step } from "../../state/work";
import type { PointerHandlers } from "../../ui/hexPointer";
import { type Design, letterAt, mapHexes, swapped, type TerraWork, water } from "../work";

export interface Editor {
  /** "swap", "paint" or "lock". */
  tool: string;
  chooseTool(tool: string): void;
  /** The letter of the terrain to paint. */
  brush: string;
  chooseBrush(letter: string): void;
  /** The first hex of a swap. */
  held?: number;
  handlers: PointerHandlers & { onKey(hex: number, event: KeyboardEvent): void };
}

const waterIsLocked = "The water is locked. To change it, switch off “Lock the water” under Lock.";

export function useEditor(work: TerraWork, terrains: Terrain[], names: string[]): Editor {
  const [tool, setTool] = useRemembered("terra-tool", "swap");
  const [brush, chooseBrush] = useRemembered("terra-brush", "Y");
  const [holding, setHolding] = useState<{ hex: number; revision: number }>();
  const held = holding?.revision === work.revision ? holding.hex : undefined;
  const stroke = useRef({ locks: true });

  const isLockedWater = (letter: string) => work.value.waterLocked && letter === water;
  const lockOn = (hex: number) => {
    if (isLockedWater(letterAt(work.value.rows, hex))) return waterIsLocked;
    if (!work.value.locked.includes(hex)) return undefined;
    return `${names[hex]} is locked. To change it, first tap it with Lock.`;
  };
  const refuseIf = (reason?: string) => {
    if (reason) throw refusal(reason);
  };

  const paint = (step: Step<Design>, hex: number, paint: string, group?: object) => {
    refuseIf(lockOn(hex) ?? (isLockedWater(paint) ? waterIsLocked : undefined));
    const rows = mapHexes(work.value.rows, (letter, each) => (each === hex ? paint : letter));
    step({ rows }, group);
  };
  const lock = (step: Step<Design>, hex: number, locks: boolean, group?: object) => {
    if (isLockedWater(letterAt(work.value.rows, hex))) throw refusal(waterIsLocked);
    const others = work.value.locked.filter((each) => each !== hex);
    step({ locked: locks ? [...others, hex].sort((a, b) => a - b) : others }, group);
  };
  const swap = (step: Step<Design>, a: number, b: number) => {
    setHolding(undefined);
    refuseIf(lockOn(a) ?? lockOn(b));
    step({ rows: swapped(work.value.rows, a, b) });
  };
  // A whole stroke is one step to undo, and locks or unlocks as its first hex does.
  const use = (step: Step<Design>, hex: number, first: boolean) => {
    if (first) stroke.current = { locks: !work.value.locked.includes(hex) };
    if (tool === "paint") paint(step, hex, brush, stroke.current);
    else lock(step, hex, stroke.current.locks, stroke.current);
  };
  const pick = (step: Step<Design>, hex: number) => {
    if (tool !== "swap") return use(step, hex, true);
    if (held !== undefined) return swap(step, held, hex);
    refuseIf(lockOn(hex));
    setHolding({ hex, revision: work.revision });
  };
  const onKey = (hex: number, event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    if (key === "ESCAPE") setHolding(undefined);
    if (key === "L") void work.inTurn((step) => lock(step, hex, !work.value.locked.includes(hex)));
    if (terrains.some(({ letter }) => letter === key))
      void work.inTurn((step) => paint(step, hex, key));
  };

  return {
    tool,
    chooseTool(chosen) {
      setTool(chosen);
      setHolding(undefined);
    },
    brush,
    chooseBrush,
    held,
    handlers: {
      onKey,
      onPick: (hex) => work.inTurn((step) => pick(step, hex)),
      ...(tool === "swap"
        ? { onDrop: (from: number, to: number) => work.inTurn((step) => swap(step, from, to)) }
        : {
            onStroke: (hex: number, first: boolean) => work.inTurn((step) => use(step, hex, first)),
          }),
    },
  };
}
