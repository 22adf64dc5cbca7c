// The newest save on the server's computer, for a browser that has its key.
import * as v from "valibot";
import { askServer, fetchFromServer, hasServer, serverAddress } from "../../server/client";
import { takeFromAddress } from "../../state/address";
import { readPreference, writePreference } from "../../state/preference";
import { Signal } from "../../state/signal";

/** The link that brought the key has just been opened. */
export const invitation = { isOpen: false, came: new Signal() };

export const saveKey = (): string => (hasServer && readPreference("save-key")) || "";
export const forgetSaveKey = (): void => writePreference("save-key", "");
export const saveLink = (): string => `${serverAddress}#/dorf?save=${saveKey()}`;

export function listenForSaveKey(): void {
  takeFromAddress("save", (key) => {
    writePreference("save-key", key);
    invitation.isOpen = true;
    invitation.came.notify();
  });
}

const stampSchema = v.object({ name: v.nullable(v.string()), stamp: v.nullable(v.string()) });

/** Nothing while the game has not saved. */
export async function lookOnServer() {
  const key = saveKey();
  const { name, stamp } = await askServer("save", stampSchema, { key });
  if (name === null || stamp === null) return undefined;
  const file = async () =>
    new File([await fetchFromServer("save/file", { key, patienceMs: 120_000 })], name);
  return { stamp, file };
}
