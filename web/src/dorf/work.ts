// The game as the browser keeps it.
import * as v from "valibot";
import type { WorkFormat } from "../state/format";
import { Library } from "../state/library";
import type { Step, Work } from "../state/work";

const position = v.tuple([v.number(), v.number()]);

const schema = v.object({
  /** The text of a game file, or of a board file where there are no quests or stack; empty until there is a game. */
  board: v.string(),
  /** The tile in hand and the next two, as typed. */
  hand: v.string(),
  /**
   * What is left of a plan whose first move was placed, and what it was made for. The player may
   * have made all of its moves in the game, so it stands until something new is known.
   */
  plan: v.optional(v.nullable(v.object({ moves: v.array(v.string()), basis: v.string() })), null),
  isExample: v.boolean(),
  origin: v.nullable(position),
  policy: v.picklist(["careful", "bold", "dorfperfekt", "survive"]),
  threshold: v.string(),
  /** Whether a move far from the one before has a price. */
  staysNear: v.optional(v.boolean(), false),
  /** The spot that the plan keeps near. */
  near: v.optional(v.nullable(position), null),
  /** The last save. Only version 1 wrote its forecast and quests: a game file holds the game. */
  save: v.nullable(
    v.object({
      name: v.string(),
      /** Those that it held. The player may have placed the later ones elsewhere in the game. */
      tiles: v.optional(v.number()),
      forecast: v.string(),
      quests: v.array(v.object({ pos: position, goal: v.string() })),
      warnings: v.array(v.string()),
    }),
  ),
});

export type DorfState = v.InferOutput<typeof schema>;
export type DorfWork = Work<DorfState>;
export type DorfStep = Step<DorfState>;

export const format: WorkFormat<DorfState> = {
  game: "dorf",
  noun: "game",
  plural: "games",
  version: 4,
  schema,
  isEmpty: ({ board }) => board === "",
  outsideUndo: ["policy", "threshold", "staysNear", "near"],
  initial: {
    board: "",
    hand: "",
    plan: null,
    isExample: false,
    origin: null,
    policy: "careful",
    threshold: "1",
    staysNear: false,
    near: null,
    save: null,
  },
};

export const isGameFile = (board: string): boolean => board.startsWith("hexwright-dorf-game");

export const library = new Library(format);
