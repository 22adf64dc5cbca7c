// What the browser keeps of a game: one against the bots, tonight's, or a record to review.
import * as v from "valibot";
import type { WorkFormat } from "../../state/format";
import { Library } from "../../state/library";
import type { Work } from "../../state/work";

const names = v.array(v.string());

/** Tonight's set-up, as it is entered. */
const tableSchema = v.object({
  players: v.number(),
  /** As `--fire-and-ice` names it, or "". */
  fireAndIce: v.string(),
  scoring: names,
  bonuses: names,
  finalTile: v.string(),
  /** "20" or "2017". */
  startVp: v.string(),
  /** Those that are taken, by seat. */
  factions: names,
});

const schema = v.object({
  rows: names,
  /** A command list, up to the turn that is under way. */
  commands: v.string(),
  /** The commands of that turn. */
  pending: names,
  /** The factions that no bot plays. */
  people: names,
  bot: v.string(),
  seed: v.string(),
  table: v.optional(tableSchema),
});

export type Tonight = v.InferOutput<typeof tableSchema>;
export type Sitting = v.InferOutput<typeof schema>;
export type GameWork = Work<Sitting>;

const format: WorkFormat<Sitting> = {
  game: "terra-game",
  noun: "game",
  plural: "games",
  version: 1,
  schema,
  isEmpty: ({ rows }) => rows.length === 0,
  initial: { rows: [], commands: "", pending: [], people: [], bot: "fast", seed: "1" },
};

export const games = new Library(format);

export const strengths = [
  { value: "easy", label: "Gentle" },
  { value: "fast", label: "Good" },
  { value: "strong", label: "Strong" },
];

const spareBonusTiles = 3;
export const bonusesFor = (players: number) => players + spareBonusTiles;

/** Whether every seat has its faction, so that the game can begin. */
export const isSeated = ({ table, commands }: Sitting) =>
  commands !== "" && (!table || table.factions.length === table.players);

export const sitRequest = ({ commands, pending, people, bot, seed }: Sitting) => ({
  op: "terra.sit" as const,
  ...{ game: commands, pending, human: people, bot, seed },
});
