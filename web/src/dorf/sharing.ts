// How a game comes into the library, and how it leaves as a file or a link.
import * as v from "valibot";
import { ask, render } from "../engine/client";
import { refusal } from "../engine/errors";
import { nameOf } from "../engine/files";
import type { Source } from "../engine/protocol";
import type { LinkFields } from "../state/address";
import type { Exports } from "../ui/ExportMenu";
import { adviceRequest, scoreRequest } from "./requests";
import { type DorfState, type DorfWork, format, library } from "./work";

/** What browsers take in an address, with room to spare. */
const longestLinkedBoard = 1_500_000;

async function newBoard(): Promise<string> {
  return (await ask({ op: "dorf.new" })).board;
}

/** Fills work that has no board: with an example on a first visit, and later with a new game. */
export async function startBoard(work: DorfWork): Promise<void> {
  if ((await library.items()).length > 0) return work.change({ board: await newBoard() });
  const board = await render({ op: "dorf.simulate", length: 80, seed: "36" }, "board");
  work.change({ board, hand: "FFGGRR GGWGGW DDGGGF", isExample: true });
  work.rename("Example");
}

export async function startGame({ policy, threshold }: DorfState): Promise<void> {
  await library.create({ board: await newBoard(), policy, threshold });
}

async function readGame(source: Source) {
  const score = await ask({ op: "dorf.score", board: source });
  const board = await render({ op: "dorf.convert", board: source }, "board");
  const save = score.save && {
    name: typeof source === "string" ? "" : source.name,
    forecast: score.forecast.summary,
    quests: score.quests.map(({ pos, goal }) => ({ pos, goal })),
    warnings: score.warnings,
  };
  return { board, hand: score.next.join(" "), save };
}

/** Saves of one game begin with the same moves, whatever their files are called. */
function isSameGame(one: string, other: string): boolean {
  const opening = (board: string) => board.split("\n", 12).filter(Boolean);
  const others = opening(other);
  return opening(one).every((move, i) => move === (others[i] ?? move));
}

/**
 * A later save of the open game is a step of it, and keeps its origin. Any other save or board
 * opens as a new game. Gives the work that it is in.
 */
export async function openGame(work: DorfWork, source: Source): Promise<DorfWork> {
  const game = await readGame(source);
  const { board, save, policy, threshold } = work.value;
  if (game.save && save && isSameGame(game.board, board)) {
    await work.inTurn(() => work.change(game));
    return work;
  }
  const value = { ...format.initial, policy, threshold, ...game };
  return library.add({ name: nameOf(source, "Pasted game"), value });
}

function linkFields({ board, hand, origin, policy, threshold }: DorfState): LinkFields {
  if (board.length > longestLinkedBoard) {
    throw refusal("This game is too large for a link. Send its board file instead.");
  }
  return {
    board: board.trim().replaceAll(" ", ",").replaceAll("\n", "_"),
    tiles: hand,
    origin: origin?.join(),
    policy,
    threshold: policy === "dorfperfekt" ? threshold : undefined,
  };
}

export async function readLink(fields: LinkFields): Promise<DorfState> {
  if ((fields.v ?? "1") !== "1") throw refusal("This link is from a newer Hexwright.");
  const { policy, threshold } = format.initial;
  const read = v.safeParse(format.schema, {
    ...format.initial,
    ...(await readGame((fields.board ?? "").replaceAll("_", "\n"))),
    hand: fields.tiles ?? "",
    origin: fields.origin?.split(",").map(Number) ?? null,
    policy: fields.policy ?? policy,
    threshold: fields.threshold ?? threshold,
  });
  if (!read.success) throw refusal("This link's origin or policy cannot be read.");
  return read.output;
}

/** The report and the picture show the advice, if there is any. */
export function exportsOf(state: DorfState, advised: boolean): Exports {
  const report = (advised && adviceRequest(state)) || scoreRequest(state);
  return {
    name: "dorfromantik",
    texts: [
      { label: "Board file", suffix: ".txt", make: () => state.board },
      { label: "Report as text", suffix: "-report.txt", make: () => render(report, "text") },
    ],
    svg: () => render(report, "svg"),
    link: () => linkFields(state),
  };
}
