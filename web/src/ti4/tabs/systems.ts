import { useAnswer } from "../../engine/hooks";
import type { System } from "../answers";

export function useSystems(): System[] {
  return useAnswer({ op: "ti4.systems" }).answer?.results ?? [];
}

/** The blue and red tiles of these sets. */
export function dealtFrom(systems: System[], sets: string[]): System[] {
  return systems.filter(({ role, set }) => role === "system" && sets.includes(set));
}
