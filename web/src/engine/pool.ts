// Long work is a range of games. The pool deals parts of the range to its engines, and has one more
// engine merge their tallies, so the answer is the same however the work was split.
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

export class Pool<R extends LongRequest> {
  /** Of the games played so far. */
  answer?: AnswerTo<R>;
  progress?: Progress;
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

  /** Plays the games that are left, and reports on all that were played, also after `stop`. */
  async run(engines: number): Promise<void> {
    const reporter = this.startEngine();
    this.stopped = false;
    try {
      if (!this.progress) {
        const { of } = await this.tallyOf(reporter, [0, 0]);
        this.progress = { done: 0, total: of };
        this.unplayed = [[0, of]];
      }
      const left = this.progress.total - this.progress.done;
      this.players = Array.from({ length: Math.min(engines, left) }, this.startEngine);
      await Promise.all(this.players.map((player) => this.play(player, reporter)));
      await this.reporting;
      await this.report(reporter);
    } finally {
      this.stop();
      reporter.dispose();
    }
  }

  stop(): void {
    this.stopped = true;
    for (const player of this.players.splice(0)) player.dispose();
  }

  private async tallyOf(engine: Engine, part: Part): Promise<Tally> {
    const answer: object = await engine.ask<Request>({ ...this.request, part });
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
