// The game as the browser keeps it, and the changes that replace it whole.
import * as v from "valibot";
import { ask, render } from "../engine/client";
import type { Source } from "../engine/protocol";
import type { LinkFields } from "../state/address";
import type { Work, WorkFormat } from "../state/work";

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

const noGame = { board: "", hand: "", isExample: false, origin: null, save: null };

export const format: WorkFormat<DorfState> = {
  game: "dorf",
  version: 1,
  schema,
  initial: { ...noGame, policy: "careful", threshold: "1" },
};

export async function showExample(work: DorfWork): Promise<void> {
  const board = await render({ op: "dorf.simulate", length: 80, seed: "36" }, "board");
  if (!work.value.board) work.amend({ board, hand: "FFGGRR GGWGGW DDGGGF", isExample: true });
}

export async function startGame(work: DorfWork): Promise<void> {
  work.change({ ...noGame, board: (await ask({ op: "dorf.new" })).board });
}

/** Opens a board or a save, and says whether it was a save. `kept` outlives the old game. */
export async function openGame(
  work: DorfWork,
  source: Source,
  kept: Partial<DorfState> = {},
): Promise<boolean> {
  const score = await ask({ op: "dorf.score", board: source });
  const board = await render({ op: "dorf.convert", board: source }, "board");
  const save = score.save && {
    name: typeof source === "string" ? "" : source.name,
    forecast: score.forecast.summary,
    quests: score.quests.map(({ pos, goal }) => ({ pos, goal })),
    warnings: score.warnings,
  };
  work.change({ ...noGame, board, hand: score.next.join(" "), save, ...kept });
  return save !== null;
}

/** Nothing for a board past what browsers take in an address. */
export function linkFields(board: string): LinkFields | undefined {
  if (board.length > 1_500_000) return undefined;
  return { v: "1", board: board.trim().replaceAll(" ", ",").replaceAll("\n", "_") };
}

export async function openLink(work: DorfWork, fields: LinkFields): Promise<void> {
  if ((fields.v ?? "1") !== "1") throw new Error("This link is from a newer Hexwright");
  await openGame(work, (fields.board ?? "").replaceAll("_", "\n"), { hand: fields.tiles ?? "" });
}
