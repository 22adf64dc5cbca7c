// Play-tests as the library keeps them. Each says what made it, and is shown only for that.
import * as v from "valibot";

/** Null where no game tells. */
const figure = v.nullable(v.number());
const names = v.array(v.string());

const showingSchema = v.object({
  games: v.number(),
  margin: figure,
  error: figure,
  win_percent: figure,
  win_error: figure,
});

const fairnessSchema = v.object({
  players: v.number(),
  group: names,
  fire_and_ice: v.nullish(v.string()),
  bot: v.string(),
  network: v.optional(v.string()),
  games: v.number(),
  rank: v.string(),
  verdict: v.string(),
  summary: v.string(),
  source: v.string(),
  spread: v.number(),
  spread_error: figure,
  original_spread: v.number(),
  factions: v.record(
    v.string(),
    v.object({ shift: figure, shift_error: figure, start_vp: figure }),
  ),
});

const livelinessSchema = v.object({
  power_taken: v.number(),
  towns: v.number(),
  start_variety: v.number(),
});

/** The figures are kept beside the engine's `record`, which the bots of a later release refuse. */
export const playtestSchema = v.object({
  rows: names,
  fairness: fairnessSchema,
  summary: v.string(),
  mean_vp: v.number(),
  /** Results from before 1.2.0 lack these. */
  ...v.partial(livelinessSchema).entries,
  liveliness: v.optional(v.string()),
  published: v.optional(v.array(v.object({ title: v.string(), ...livelinessSchema.entries })), []),
  lineups: v.nullish(
    v.object({ summary: v.string(), avoid: v.array(v.object({ text: v.string() })) }),
  ),
  factions: v.record(v.string(), showingSchema),
  colours: v.record(v.string(), showingSchema),
  seats: v.array(showingSchema),
  hexes: v.array(
    v.object({
      hex: v.number(),
      name: v.string(),
      built_percent: v.number(),
      contested_percent: v.number(),
      first_dwelling: showingSchema,
    }),
  ),
  fought_over: names,
  never_built: names,
  best_starts: names,
  record: v.string(),
  /** The games that it was to reach. With fewer, it was stopped. */
  goal: v.optional(v.number(), 0),
});

export type KeptPlaytest = v.InferOutput<typeof playtestSchema>;
export type KeptFairness = KeptPlaytest["fairness"];

/** Who plays. An empty group is all the factions. */
export interface Table {
  players: number;
  group: string[];
  fire_and_ice?: string | null;
}

/** All that a play-test's figures depend on, but for the number of games. */
export interface Trial extends Table {
  rows: string[];
  bot: string;
}

export const keyOf = ({ rows, players, group, fire_and_ice, bot }: Trial) =>
  JSON.stringify([rows, players, [...group].sort(), fire_and_ice ?? "", bot]);

export const trialOf = ({ rows, fairness }: KeptPlaytest): Trial => ({ ...fairness, rows });

/** The newest first. */
export const playtestsOf = (kept: KeptPlaytest[], trial: Trial) =>
  kept.filter((each) => keyOf(trialOf(each)) === keyOf(trial));

/** It takes the place of those that it has outgrown, and never of a longer one. */
export function withPlaytest(
  kept: KeptPlaytest[],
  answer: v.InferInput<typeof playtestSchema>,
): KeptPlaytest[] {
  const added = v.parse(playtestSchema, answer);
  const outgrown = playtestsOf(kept, trialOf(added)).filter(
    ({ fairness }) => fairness.games <= added.fairness.games,
  );
  return [added, ...kept.filter((each) => !outgrown.includes(each))];
}

/** Of equals, the first. */
export function longest<P extends { fairness: { games: number } }>(all: P[]): P | undefined {
  return [...all].sort((one, other) => other.fairness.games - one.fairness.games)[0];
}
