// The shapes that every game's requests and answers share. docs/api.md describes them.

export interface Answer {
  warnings: string[];
}

/** A user's file, or pasted text. */
export type Source = string | { name: string; base64: string };

export interface Fault {
  kind: "input" | "memory" | "internal";
  message: string;
  cause?: string;
  accepted?: string;
  field?: string;
  source?: string;
  line?: number;
  column?: number;
}

export interface Progress {
  done: number;
  total: number;
  best?: number;
}

/** What some of the games of long work come to. Only the engine reads the rest of it. */
export interface Tally {
  games: number;
  of: number;
}

export interface Hex {
  id: number;
  description: string;
  corners: [number, number][];
}

/** A board as the engine draws it. */
export interface Board {
  svg: string;
  width: number;
  height: number;
  hexes: Hex[];
}

export type ToWorker = { engine: Uint8Array<ArrayBuffer> } | { request: string };
export type FromWorker = { progress: Progress } | { answer: string } | { crash: string };
