// The game as the browser keeps it.
import * as v from "valibot";
import type { WorkFormat } from "../state/format";
import { Library } from "../state/library";
import type { Work } from "../state/work";

const position = v.tuple([v.number(), v.number()]);

const schema = v.object({
  /** A board file's text; empty until there is a game. */
  board: v.string(),
  /** The tile in hand and the next two, as typed. */
  hand: v.string(),
  isExample: v.boolean(),
  origin: v.nullable(position),
  policy: v.picklist(["careful", "bold", "dorfperfekt"]),
  threshold: v.string(),
  /** What the last save held beyond its board. */
  save: v.nullable(
    v.object({
      name: v.string(),
      forecast: v.string(),
      quests: v.array(v.object({ pos: position, goal: v.string() })),
      warnings: v.array(v.string()),
    }),
  ),
});

export type DorfState = v.InferOutput<typeof schema>;
export type DorfWork = Work<DorfState>;

export const format: WorkFormat<DorfState> = {
  game: "dorf",
  noun: "game",
  plural: "games",
  version: 1,
  schema,
  isEmpty: ({ board }) => board === "",
  outsideUndo: ["policy", "threshold"],
  initial: {
    board: "",
    hand: "",
    isExample: false,
    origin: null,
    policy: "careful",
    threshold: "1",
    save: null,
  },
};

export const library = new Library(format);
