// An operation's name fixes the fields of its request and the type of its answer.
import type { DorfAnswers } from "../dorf/answers";
import type { TerraAnswers } from "../terra/answers";
import type { Ti4Answers } from "../ti4/answers";
import type { Requests } from "./requests";

type Answers<R> = TerraAnswers<R> & Ti4Answers<R> & DorfAnswers;

/** The operations that the page uses. To use another, name its answer in `GAME/answers.ts`. */
export type Operation = keyof Answers<unknown>;

export type RequestOf<Op extends Operation> = { op: Op; format?: string } & Requests[Op];
export type Request = { [Op in Operation]: RequestOf<Op> }[Operation];

/** Refuses a field that the operation does not have, even one that a spread brought in. */
export type Checked<R extends Request> = R extends unknown
  ? R & Record<Exclude<keyof R, keyof RequestOf<R["op"]>>, never>
  : never;

export type AnswerTo<R extends { op: Operation }> = Answers<R>[R["op"]] &
  (R extends { format: string } ? { output: string } : unknown);
