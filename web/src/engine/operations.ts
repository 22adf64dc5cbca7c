// An operation's name fixes the fields of its request and the type of its answer.
import type { Answers as Dorf } from "./answers/dorf";
import type { Answers as Terra } from "./answers/terra";
import type { Answers as Ti4 } from "./answers/ti4";
import type { Answer, Having } from "./protocol";
import type { Requests } from "./requests";

type Answers = Terra & Ti4 & Dorf;

export type Operation = keyof Answers;

export type RequestOf<Op extends Operation> = { op: Op; format?: string } & Requests[Op];
export type Request = { [Op in Operation]: RequestOf<Op> }[Operation];

/** Refuses a field that the operation does not have, even one that a spread brought in. */
export type Checked<R extends Request> = R extends unknown
  ? R & Record<Exclude<keyof R, keyof RequestOf<R["op"]>>, never>
  : never;

/** A flag such as `view: true` asks for the key of its own name. */
type Asked<A, R> = A extends unknown
  ? Having<A, { [K in keyof A & keyof R]: R[K] extends true ? K : never }[keyof A & keyof R]>
  : never;

/** A part of long work is answered with its tally alone. */
export type AnswerTo<R extends { op: Operation }> = Answer &
  (R extends { part: unknown } ? unknown : Asked<Answers[R["op"]], R>) &
  (R extends { format: string } ? { output: string } : unknown);
