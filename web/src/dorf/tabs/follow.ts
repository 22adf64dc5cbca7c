// Opening files, and following a save where the browser can keep a file open.
import { useEffect, useState } from "preact/hooks";
import { faultOf } from "../../engine/errors";
import { sourceOf } from "../../engine/files";
import type { Fault } from "../../engine/protocol";
import { type DorfWork, openGame } from "../work";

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

export interface Files {
  canFollow: boolean;
  /** The name of the save that is being followed. */
  following?: string;
  /** Why its newest state could not be read. */
  fault?: Fault;
  open(file: File, transfer?: DataTransfer): Promise<void>;
  pickAndFollow(): Promise<void>;
  stop(): void;
}

interface Followed {
  handle: FileSystemFileHandle;
  opened: File;
}

function poll(work: DorfWork, followed: Followed, report: (fault?: Fault) => void): () => void {
  const stampOf = (file: File) => `${file.lastModified} ${file.size}`;
  let opened = stampOf(followed.opened);
  let failures = 0;
  let stopped = false;
  const look = async () => {
    try {
      const file = await followed.handle.getFile();
      if (stampOf(file) !== opened) {
        const source = await sourceOf(file);
        if (!stopped) await openGame(work, source, { origin: work.value.origin });
        opened = stampOf(file);
      }
      failures = 0;
      report(undefined);
    } catch (error) {
      if (++failures === pollsBeforeFault && !stopped) report(faultOf(error));
    }
    if (!stopped) timer = setTimeout(look, pollMilliseconds);
  };
  let timer = setTimeout(look, pollMilliseconds);
  return () => {
    stopped = true;
    clearTimeout(timer);
    report(undefined);
  };
}

export function useFiles(work: DorfWork, onOpened: () => void): Files {
  const [followed, setFollowed] = useState<Followed>();
  const [fault, setFault] = useState<Fault>();
  useEffect(() => followed && poll(work, followed, setFault), [work, followed]);

  const open = async (file: File, handle?: FileSystemHandle | null) => {
    const isSave = await openGame(work, await sourceOf(file));
    const canBeFollowed = isSave && handle?.kind === "file";
    setFollowed(
      canBeFollowed ? { handle: handle as FileSystemFileHandle, opened: file } : undefined,
    );
    onOpened();
  };

  return {
    canFollow: window.showOpenFilePicker !== undefined,
    following: followed?.opened.name,
    fault,
    // The handle must be asked for before the drop event ends.
    open: async (file, transfer) =>
      open(file, await transfer?.items[0]?.getAsFileSystemHandle?.().catch(() => null)),
    async pickAndFollow() {
      try {
        const [handle] = (await window.showOpenFilePicker?.({ id: "dorfromantik" })) ?? [];
        if (handle) await open(await handle.getFile(), handle);
      } catch (error) {
        if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
      }
    },
    stop: () => setFollowed(undefined),
  };
}
