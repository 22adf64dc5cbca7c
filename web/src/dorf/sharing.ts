// How a game comes into the library, and how it leaves as a file or a link.
import * as v from "valibot";
import { ask, render } from "../engine/client";
import { refusal } from "../engine/errors";
import { nameOf } from "../engine/files";
import type { Source } from "../engine/protocol";
import type { LinkFields } from "../state/address";
import type { Exports } from "../ui/ExportMenu";
import type { MapLook } from "./board/look";
import { fewRanks } from "./board/markLayer";
import { adviceRequest, forecastRequest, keptMoves, planToKeep, viewOf } from "./requests";
import { typedTiles } from "./tabs/hand";
import { type DorfState, type DorfStep, type DorfWork, format, isGameFile, library } from "./work";

/** What browsers take in an address, with room to spare. */
const longestLinkedBoard = 1_500_000;

async function newBoard(): Promise<string> {
  return (await ask({ op: "dorf.new" })).board;
}

/** Fills work that has no board: with an example on a first visit, and later with a new game. */
export async function startBoard(work: DorfWork, step: DorfStep): Promise<void> {
  if ((await library.items()).length > 0) return step({ board: await newBoard() });
  const board = await render({ op: "dorf.simulate", length: 80, seed: "36" }, "board");
  step({ board, hand: "FFGGRR GGWGGW DDGGGF", isExample: true });
  work.rename("Example");
}

export async function startGame({ policy, threshold, staysNear }: DorfState): Promise<void> {
  const board = await newBoard();
  await library.create({ board, policy: policyFor(board, policy), threshold, staysNear });
}

async function readGame(source: Source) {
  const score = await ask({ op: "dorf.score", board: source, games: 0, top: 1 });
  const board = await render({ op: "dorf.convert", board: source }, score.game ? "game" : "board");
  const name = typeof source === "string" ? "" : source.name;
  const save =
    score.game?.source === "save"
      ? { name, tiles: score.tiles, forecast: "", quests: [], warnings: score.warnings }
      : null;
  return { board, hand: score.next.join(" "), plan: null, save };
}

const boardFileOf = async (board: string) =>
  isGameFile(board) ? render({ op: "dorf.convert", board }, "board") : board;

/** Saves of one game begin with the same moves, whatever their files are called. */
async function isSameGame(one: string, other: string, sureMoves = Infinity): Promise<boolean> {
  const opening = async (board: string) =>
    (await boardFileOf(board)).split("\n", Math.min(12, sureMoves)).filter(Boolean);
  const others = await opening(other);
  return (await opening(one)).every((move, i) => move === (others[i] ?? move));
}

/** Survive is the policy wherever there is a stack, until the player chooses another. */
function policyFor(board: string, last: DorfState["policy"]): DorfState["policy"] {
  if (isGameFile(board) && /^stack /m.test(board)) return "survive";
  return last === "survive" ? "careful" : last;
}

/** A save does not hold a limit on moves, so the one that the player gave counts down. */
async function withMovesLeft(later: string, earlier: string): Promise<string> {
  const [before, now] = await Promise.all(
    [earlier, later].map((board) => ask({ op: "dorf.score", board, games: 0, top: 1 })),
  );
  const left = before?.game?.moves_left;
  if (typeof left !== "number" || !before || !now) return later;
  const moves_left = Math.max(left - (now.tiles - before.tiles), 0);
  return (await ask({ op: "dorf.set", board: later, moves_left })).board;
}

/**
 * A later save of the open game is a step of it, and keeps its origin. Any other save or board
 * opens as a new game. Gives the work that it is in.
 */
export async function openGame(work: DorfWork, source: Source): Promise<DorfWork> {
  const game = await readGame(source);
  const { board, save, policy, threshold, staysNear } = work.value;
  const usual = policyFor(game.board, policy);
  if (game.save && save && (await isSameGame(game.board, board, save.tiles))) {
    const later = {
      board: await withMovesLeft(game.board, board),
      policy: isGameFile(board) ? policy : usual,
    };
    await work.inTurn((step) => step({ ...game, ...later }));
    return work;
  }
  const value = { ...format.initial, policy: usual, threshold, staysNear, ...game };
  return library.add({ name: nameOf(source, "Pasted game"), value });
}

function linkFields(state: DorfState): LinkFields {
  const { board, hand, origin, policy, threshold } = state;
  if (board.length > longestLinkedBoard) {
    throw refusal("This game is too large for a link. Send its file instead.");
  }
  return {
    board: board
      .replace(/^(#|\/\/).*\n/gm, "")
      .trim()
      .replaceAll(" ", ",")
      .replaceAll("\n", "_"),
    tiles: hand,
    plan: keptMoves(state)?.join("_"),
    origin: origin?.join(),
    policy,
    threshold: policy === "dorfperfekt" ? threshold : undefined,
    "stay-near": state.staysNear ? "1" : undefined,
    near: state.near?.join(),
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
    staysNear: fields["stay-near"] === "1",
    near: fields.near?.split(",").map(Number) ?? null,
  });
  if (!read.success) throw refusal("This link's origin, spot or policy cannot be read.");
  return { ...read.output, plan: planToKeep(read.output, fields.plan?.split("_") ?? []) };
}

/** The report and the picture show the advice, if there is any. */
export function exportsOf(state: DorfState, advised: boolean, look: MapLook): Exports {
  const { board, origin } = state;
  const report = {
    ...((advised && adviceRequest(state)) || forecastRequest(state)),
    relative: origin !== null,
    turn: look.turn,
  };
  const ranks = advised && (look.showsAllRanks ? { all: true } : { top: fewRanks });
  const gameFile = {
    label: "Game file, with hand and quests",
    suffix: "-game.txt",
    make: () => render({ op: "dorf.convert", board, next: typedTiles(state.hand) }, "game"),
  };
  return {
    name: "dorfromantik",
    texts: [
      gameFile,
      { label: "Board file", suffix: ".txt", make: () => boardFileOf(board) },
      { label: "Report as text", suffix: "-report.txt", make: () => render(report, "text") },
    ],
    svg: () => render({ ...report, ...viewOf(look), ...ranks }, "svg"),
    link: () => linkFields(state),
  };
}
