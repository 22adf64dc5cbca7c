// Opening files, and following a save where the browser can keep a file open. The following goes on
// while another game's view is shown, and ends when another item of the library is opened.
import { faultOf } from "../../engine/errors";
import { sourceOf } from "../../engine/files";
import type { Fault } from "../../engine/protocol";
import { openGame } from "../sharing";
import { type DorfWork, library } from "../work";

declare global {
  interface Window {
    showOpenFilePicker?(options: { id: string }): Promise<FileSystemFileHandle[]>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
}

const pollMilliseconds = 700;
/** The game takes a moment to write a save, and until then it cannot be read. */
const pollsBeforeFault = 5;

interface Followed {
  work: DorfWork;
  handle: FileSystemFileHandle;
  /** Of the file as it was last read. */
  stamp: string;
  failures: number;
  /** Why its newest state could not be read. */
  fault?: Fault;
}

let followed: Followed | undefined;

const stampOf = (file: File) => `${file.lastModified} ${file.size}`;

export const canFollow = (): boolean => window.showOpenFilePicker !== undefined;

export function followedSave(): Readonly<Followed> | undefined {
  return followed?.work === library.work ? followed : undefined;
}

export function stopFollowing(): void {
  followed = undefined;
  library.changed.notify();
}

async function look(save: Followed): Promise<void> {
  if (followedSave() !== save) return;
  const { work, fault } = save;
  try {
    const file = await save.handle.getFile();
    if (stampOf(file) !== save.stamp) {
      const source = await sourceOf(file);
      if (followedSave() !== save) return;
      save.work = await openGame(save.work, source);
      save.stamp = stampOf(file);
    }
    save.failures = 0;
    save.fault = undefined;
  } catch (error) {
    if (++save.failures === pollsBeforeFault) save.fault = faultOf(error);
  }
  if (save.fault !== fault || save.work !== work) library.changed.notify();
  setTimeout(look, pollMilliseconds, save);
}

async function open(current: DorfWork, file: File, handle?: FileSystemHandle | null) {
  const work = await openGame(current, await sourceOf(file));
  followed = undefined;
  if (work.value.save && handle?.kind === "file") {
    followed = { work, handle: handle as FileSystemFileHandle, stamp: stampOf(file), failures: 0 };
    setTimeout(look, pollMilliseconds, followed);
  }
  library.changed.notify();
}

export async function openFile(work: DorfWork, file: File, transfer?: DataTransfer): Promise<void> {
  // The handle must be asked for before the drop event ends.
  await open(work, file, await transfer?.items[0]?.getAsFileSystemHandle?.().catch(() => null));
}

export async function pickAndFollow(work: DorfWork): Promise<void> {
  try {
    const [handle] = (await window.showOpenFilePicker?.({ id: "dorfromantik" })) ?? [];
    if (handle) await open(work, await handle.getFile(), handle);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}
