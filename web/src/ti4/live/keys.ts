// This browser's keys to a live draft. They stay out of the library, which gets exported and shared.
import * as v from "valibot";
import { readPreference, usePreference, writePreference } from "../../state/preference";

const schema = v.object({
  key: v.optional(v.string()),
  /** Whose `key` is, as the server last said. */
  name: v.optional(v.string()),
  hostKey: v.optional(v.string()),
  /** The viewer has chosen to claim no name. */
  watches: v.optional(v.boolean()),
});

export type Keys = v.InferOutput<typeof schema>;

export function keysTo(id: string): Keys {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), readPreference(`live-${id}`));
  return read.success ? read.output : {};
}

/** Draws the component again when they change. */
export function useKeys(id: string): Keys {
  usePreference(`live-${id}`, "");
  return keysTo(id);
}

export function keepKeys(id: string, changes: Keys): void {
  writePreference(`live-${id}`, JSON.stringify({ ...keysTo(id), ...changes }));
}
