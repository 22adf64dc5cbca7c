// Names for the parts of a planned step.
import type { Move, Step } from "../engine/answers/dorf";
import type { Having } from "../engine/protocol";

export type Position = Move["pos"];
export type Triple = Move["score"];
export type PlacedStep = Having<Step, "pos" | "edges" | "directions" | "quests" | "landmark">;

export const isPlaced = (step?: Step): step is PlacedStep =>
  step !== undefined && step.pos !== null;
