// How a game's work is written down. Whatever a release has stored must open in every later one.
import * as v from "valibot";

export interface WorkFormat<T> {
  game: string;
  /** What one piece of work is called, and several: "map", "maps". */
  noun: string;
  plural: string;
  /** Raise it when a field is added or changes its meaning, and teach `migrate` the step. */
  version: number;
  schema: v.GenericSchema<unknown, T>;
  initial: T;
  /** Work with no board yet is not stored, and has no undo steps. */
  isEmpty(value: T): boolean;
  /** Settings that Undo leaves as they are. Change them with `amend`. */
  outsideUndo?: (keyof T)[];
  /** Whether two tabs' versions of one item differ only in what both get from elsewhere. */
  areTwins?(one: T, other: T): boolean;
  /** Brings up to date what `schema` has read, with its defaults, from an older version. */
  migrate?(value: T, fromVersion: number): T;
}

export const stampedSchema = v.object({
  version: v.pipe(v.number(), v.integer()),
  value: v.unknown(),
});

export function encode<T>({ version }: WorkFormat<T>, value: T): string {
  return JSON.stringify({ version, value });
}

/** Throws if the text is from a newer version, or damaged. */
export function decode<T>(format: WorkFormat<T>, text: string): T {
  const { version, value } = v.parse(stampedSchema, JSON.parse(text));
  if (version > format.version) throw new Error("It is from a newer Hexwright");
  const read = v.safeParse(format.schema, value);
  if (!read.success) throw new Error("It is damaged");
  return (version < format.version && format.migrate?.(read.output, version)) || read.output;
}
