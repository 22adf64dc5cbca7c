// What passes between the page and an engine. The types of the answers are in answers/.
export type { Answer, Board, Fault, Hex, Tally } from "./answers/common";

/** A user's file, or pasted text. */
export type Source = string | { name: string; base64: string };

/** Keys that come together, so that a test of one tells of all. */
export type AllOrNone<Part> = Part | { [Key in keyof Part]?: undefined };

/** An answer that is known to have some keys which others of its type lack. */
export type Having<A, Key extends keyof A> = A & { [K in Key]-?: NonNullable<A[K]> };

export interface Progress {
  done: number;
  total: number;
  best?: number;
}

export type ToWorker = { engine: Uint8Array<ArrayBuffer> } | { request: string };
export type FromWorker = { progress: Progress } | { answer: string } | { crash: string };
