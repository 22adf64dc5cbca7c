// What a tap, a drag or a key does to the board under each tool.
import { useRef, useState } from "preact/hooks";
import type { PointerHandlers } from "../../ui/hexPointer";
import type { Terrain } from "../answers";
import { type Design, mapHexes, swapped, type TerraWork } from "../work";

export type Tool = "swap" | "paint" | "lock";

export interface Editor {
  tool: Tool;
  chooseTool(tool: Tool): void;
  /** The letter of the terrain to paint. */
  brush: string;
  chooseBrush(letter: string): void;
  /** The first hex of a swap. */
  held?: number;
  handlers: PointerHandlers & { onKey(hex: number, event: KeyboardEvent): void };
}

export function useEditor(work: TerraWork, terrains: Terrain[]): Editor {
  const [tool, setTool] = useState<Tool>("swap");
  const [brush, chooseBrush] = useState("Y");
  const [holding, setHolding] = useState<{ hex: number; rows: string[] }>();
  const held = holding?.rows === work.value.rows ? holding.hex : undefined;
  const stroke = useRef({ before: work.value, locks: true });

  const painted = (hex: number, paint: string) => ({
    rows: mapHexes(work.value.rows, (letter, each) => (each === hex ? paint : letter)),
  });
  const withLock = (hex: number, locks: boolean) => {
    const others = work.value.locked.filter((each) => each !== hex);
    return { locked: locks ? [...others, hex].sort((a, b) => a - b) : others };
  };
  const swap = (a: number, b: number) => {
    work.change({ rows: swapped(work.value.rows, a, b) });
    setHolding(undefined);
  };
  // A whole stroke is one step to undo, and locks or unlocks as its first hex does.
  const onStroke = (hex: number, first: boolean) => {
    if (first) stroke.current = { before: work.value, locks: !work.value.locked.includes(hex) };
    const changes: Partial<Design> =
      tool === "paint" ? painted(hex, brush) : withLock(hex, stroke.current.locks);
    if (work.value === stroke.current.before) work.change(changes);
    else work.amend(changes);
  };
  const onPick = (hex: number) => {
    if (tool !== "swap") onStroke(hex, true);
    else if (held === undefined) setHolding({ hex, rows: work.value.rows });
    else swap(held, hex);
  };
  const onKey = (hex: number, event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    if (key === "ESCAPE") setHolding(undefined);
    if (key === "L") work.change(withLock(hex, !work.value.locked.includes(hex)));
    if (terrains.some(({ letter }) => letter === key)) work.change(painted(hex, key));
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
    handlers: { onPick, onKey, ...(tool === "swap" ? { onDrop: swap } : { onStroke }) },
  };
}
