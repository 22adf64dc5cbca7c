// A live draft, as the server gives it.
import * as v from "valibot";
import { askServer, type Call, hasStatus } from "../../server/client";
import type { DraftChange } from "../arrival";

export const stateSchema = v.object({
  revision: v.number(),
  draft: v.string(),
  claimed: v.array(v.string()),
});
export type LiveState = v.InferOutput<typeof stateSchema>;

const routeOf = (id: string, action = "") => `drafts/${encodeURIComponent(id)}${action}`;

export const eventsAddress = (id: string) => `api/${routeOf(id, "/events")}`;

export const askForState = (id: string, action?: string, call?: Call) =>
  askServer(routeOf(id, action), stateSchema, call);

export const createDraft = (draft: string) =>
  askServer("drafts", v.object({ id: v.string(), key: v.string() }), { body: { draft } });

export const deleteDraft = (id: string, key?: string) =>
  askServer(routeOf(id), v.object({}), { method: "DELETE", key });

export const claimName = (id: string, name: string) =>
  askServer(routeOf(id, "/claims"), v.object({ ...stateSchema.entries, key: v.string() }), {
    body: { name },
  });

/** Nothing if the key is void. */
export async function holderOf(id: string, key: string) {
  const schema = v.object({ host: v.boolean(), name: v.nullable(v.string()) });
  try {
    return await askServer(routeOf(id, "/me"), schema, { key });
  } catch (error) {
    if (hasStatus(error, 401)) return undefined;
    throw error;
  }
}

export function sendChange(id: string, revision: number, change: DraftChange, key?: string) {
  const [action, fields] =
    "pick" in change
      ? ["/picks", { pick: change.pick }]
      : "undo" in change
        ? ["/undo", {}]
        : ["/edits", change];
  return askForState(id, action, { key, body: { revision, ...fields } });
}
