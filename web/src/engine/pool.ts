// Long work is a range of games. The pool deals parts of the range to its engines, and has one more
// engine merge their tallies, so the answer is the same however the work was split.
// Where the work goes in stages, each waits for the one before.
import type { EngineClient } from "./client";
import { Cancelled } from "./errors";
import type { AnswerTo, Operation, Request, RequestOf } from "./operations";
import type { Progress, Tally } from "./protocol";
import type { Requests } from "./requests";

type LongOperation = {
  [Op in Operation]: "part" extends keyof Requests[Op] ? Op : never;
}[Operation];
export type LongRequest = { [Op in LongOperation]: RequestOf<Op> }[LongOperation];

type Engine = Pick<EngineClient, "ask" | "dispose">;
type Part = [first: number, count: number];

/** A stop loses the parts under way, so each should take about this long. */
const partMs = 300;
const reportMs = 1000;

/** Each Worker has the engine's memory to itself. */
export const everyCore = () => Math.min(Math.max(navigator.hardwareConcurrency || 0, 2), 12);

export class Pool<R extends LongRequest> {
  /** Of the games played so far. */
  answer?: AnswerTo<R>;
  progress?: Progress;
  private stageEnds: number[] = [];
  /** Those of the stages before the present one. */
  private earlier: Tally[] = [];
  private unplayed: Part[] = [];
  private tallies: Tally[] = [];
  private players: Engine[] = [];
  private stopped = false;
  private reporting?: Promise<void>;
  private reportedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly request: R,
    private readonly startEngine: () => Engine,
    private readonly onChange: () => void,
  ) {}

  get isComplete(): boolean {
    return this.progress !== undefined && this.progress.done === this.progress.total;
  }

  /** The stages that are done, with the share of the one under way. */
  get stageProgress(): Progress {
    const { done = 0 } = this.progress ?? {};
    const past = this.stageEnds.filter((end) => end <= done);
    const [start = 0, end = Infinity] = [past.at(-1), this.stageEnds[past.length]];
    return { done: past.length + (done - start) / (end - start), total: this.stageEnds.length };
  }

  /** Plays the games that are left, and reports on all that were played, also after `stop`. */
  async run(engines: number): Promise<void> {
    const reporter = this.startEngine();
    this.stopped = false;
    try {
      if (!this.progress) {
        const { of, stages } = await this.tallyOf(reporter, [0, 0]);
        this.progress = { done: 0, total: of };
        this.stageEnds = stages;
      }
      const left = this.progress.total - this.progress.done;
      this.players = Array.from({ length: Math.min(engines, left) }, this.startEngine);
      do {
        this.openStage();
        await Promise.all(this.players.map((player) => this.play(player, reporter)));
        await this.reporting;
        await this.report(reporter);
      } while (!this.stopped && !this.isComplete);
    } finally {
      this.stop();
      reporter.dispose();
    }
  }

  stop(): void {
    this.stopped = true;
    for (const player of this.players.splice(0)) player.dispose();
  }

  private openStage(): void {
    const { done = 0 } = this.progress ?? {};
    const end = this.stageEnds.find((each) => each > done);
    if (end === undefined || this.unplayed.length > 0) return;
    this.earlier = [...this.tallies];
    this.unplayed = [[done, end - done]];
  }

  private async tallyOf(engine: Engine, part: Part): Promise<Tally> {
    const tallies = this.earlier.length > 0 ? this.earlier : undefined;
    const answer: object = await engine.ask<Request>({ ...this.request, part, tallies });
    return (answer as { tally: Tally }).tally;
  }

  private take(most: number): Part | undefined {
    const [first, count] = this.unplayed.pop() ?? [];
    if (first === undefined || count === undefined) return undefined;
    if (count > most) this.unplayed.push([first + most, count - most]);
    return [first, Math.min(count, most)];
  }

  private async play(player: Engine, reporter: Engine): Promise<void> {
    for (let size = 1; !this.stopped; ) {
      const part = this.take(size);
      if (!part) return;
      const started = performance.now();
      try {
        const tally = await this.tallyOf(player, part);
        this.tallies.push(tally);
      } catch (error) {
        this.unplayed.push(part);
        if (error instanceof Cancelled) return;
        throw error;
      }
      const fitting = (part[1] * partMs) / (performance.now() - started + 1);
      size = Math.ceil(Math.min(fitting, 2 * size));
      if (this.progress) this.progress = { ...this.progress, done: this.progress.done + part[1] };
      this.onChange();
      this.reportMeanwhile(reporter);
    }
  }

  /** If it fails, so will the last report, which says why. */
  private reportMeanwhile(reporter: Engine): void {
    if (this.reporting || performance.now() - this.reportedAt < reportMs) return;
    this.reporting = this.report(reporter)
      .catch(() => {})
      .finally(() => {
        this.reporting = undefined;
        this.reportedAt = performance.now();
      });
  }

  private async report(reporter: Engine): Promise<void> {
    const tallies = [...this.tallies];
    if (tallies.length === 0) return;
    const answer: object = await reporter.ask<Request>({ ...this.request, tallies });
    this.answer = answer as AnswerTo<R>;
    this.tallies.splice(0, tallies.length, (answer as { tally: Tally }).tally);
    this.onChange();
  }
}
