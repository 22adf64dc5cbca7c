// The links of a live draft: one for everyone, and a private one that also holds a player's keys.
import { refusal } from "../../engine/errors";
import { hasServer, serverAddress } from "../../server/client";
import { type LinkFields, linkTo } from "../../state/address";
import { readDraft } from "../arrival";
import type { Table } from "../work";
import { keepKeys, keysTo } from "./keys";
import { askForState, holderOf } from "./routes";

export function privateLink(id: string, name: string): string {
  const { key, hostKey } = keysTo(id);
  return linkTo(serverAddress, "ti4", { live: id, key, host: hostKey, name });
}

export async function readLiveLink(id: string, { key, host }: LinkFields): Promise<Table> {
  if (!hasServer) {
    throw refusal("This is a live draft's link. Open it as it is: only its server has the draft.");
  }
  const { draft } = await askForState(id);
  // A void key must not take the place of a good one.
  const player = key ? await holderOf(id, key) : undefined;
  if (player?.name) keepKeys(id, { key, name: player.name });
  if (host && (await holderOf(id, host))?.host) keepKeys(id, { hostKey: host });
  return { ...(await readDraft(draft)), live: id };
}
