// Opening files, and following a save: one that the browser keeps open, or the server's. The
// following goes on while another game's view is shown, and ends when another item is opened.
import { useEffect } from "preact/hooks";
import { faultOf } from "../../engine/errors";
import { sourceOf } from "../../engine/files";
import type { Fault } from "../../engine/protocol";
import { hasStatus } from "../../server/client";
import { readPreference, writePreference } from "../../state/preference";
import { useSignal } from "../../state/signal";
import { openGame } from "../sharing";
import { type DorfWork, library } from "../work";
import { forgetSaveKey, invitation, lookOnServer, saveKey } from "./servedSave";

declare global {
  interface Window {
    showOpenFilePicker?(options: { id: string }): Promise<FileSystemFileHandle[]>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
}

const pollMilliseconds = { usual: 700, afterFault: 2500 };
/** The game takes a moment to write a save, and until then it cannot be read. */
const pollsBeforeFault = 5;

interface Followed {
  work: DorfWork;
  look(): Promise<{ stamp: string; file(): Promise<File> } | undefined>;
  /** Of the file as it was last read. */
  stamp: string;
  failures: number;
  /** Why its newest state could not be read. */
  fault?: Fault;
}

let followed: Followed | undefined;

const stampOf = (file: File) => `${file.lastModified} ${file.size}`;

/** So that a reload goes on following, and takes back no move that was placed since the save. */
const lastServed = {
  note: (save?: Followed) =>
    writePreference("followed-save", save ? `${save.work.item.id} ${save.stamp}` : ""),
  stampFor({ item }: DorfWork): string | undefined {
    const noted = readPreference("followed-save") ?? "";
    return noted.startsWith(`${item.id} `) ? noted.slice(item.id.length + 1) : undefined;
  },
};

export const canFollow = (): boolean => saveKey() !== "" || window.showOpenFilePicker !== undefined;

export function followedSave(): Readonly<Followed> | undefined {
  return followed?.work === library.work ? followed : undefined;
}

function follow(save: Followed | undefined): void {
  followed = save;
  lastServed.note(save?.look === lookOnServer ? save : undefined);
  if (save) void poll(save);
  library.changed.notify();
}

export const stopFollowing = (): void => follow(undefined);

async function readIfNew(save: Followed): Promise<void> {
  const seen = await save.look();
  if (!seen || seen.stamp === save.stamp) return;
  const source = await sourceOf(await seen.file());
  if (followedSave() !== save) return;
  save.work = await openGame(save.work, source);
  save.stamp = seen.stamp;
  if (save.look === lookOnServer) lastServed.note(save);
}

async function poll(save: Followed): Promise<void> {
  if (followedSave() !== save) return;
  const { work, fault } = save;
  try {
    await readIfNew(save);
    save.failures = 0;
    save.fault = undefined;
  } catch (error) {
    if (hasStatus(error, 401)) {
      forgetSaveKey();
      stopFollowing();
      return work.inTurn(() => Promise.reject(error));
    }
    if (++save.failures === pollsBeforeFault) save.fault = faultOf(error);
  }
  if (save.fault !== fault || save.work !== work) library.changed.notify();
  setTimeout(poll, save.fault ? pollMilliseconds.afterFault : pollMilliseconds.usual, save);
}

function followServer(work: DorfWork): void {
  follow({ work, look: lookOnServer, stamp: lastServed.stampFor(work) ?? "", failures: 0 });
}

/** Follows the server's save once its link is opened, and again whenever that game is. */
export function useServedSave(work: DorfWork): void {
  useSignal(invitation.came);
  useEffect(() => {
    const isWanted = invitation.isOpen || lastServed.stampFor(work) !== undefined;
    invitation.isOpen = false;
    if (isWanted && saveKey() && !followedSave()) followServer(work);
  }, [invitation.came.count]);
}

async function open(current: DorfWork, file: File, handle?: FileSystemHandle | null) {
  const work = await openGame(current, await sourceOf(file));
  if (!work.value.save || handle?.kind !== "file") return stopFollowing();
  const look = async () => {
    const now = await (handle as FileSystemFileHandle).getFile();
    return { stamp: stampOf(now), file: async () => now };
  };
  follow({ work, look, stamp: stampOf(file), failures: 0 });
}

export async function openFile(work: DorfWork, file: File, transfer?: DataTransfer): Promise<void> {
  // The handle must be asked for before the drop event ends.
  await open(work, file, await transfer?.items[0]?.getAsFileSystemHandle?.().catch(() => null));
}

/** The server's save if this browser has its key, or else one that the player chooses. */
export async function startFollowing(work: DorfWork): Promise<void> {
  if (saveKey()) return followServer(work);
  try {
    const [handle] = (await window.showOpenFilePicker?.({ id: "dorfromantik" })) ?? [];
    if (handle) await open(work, await handle.getFile(), handle);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}
