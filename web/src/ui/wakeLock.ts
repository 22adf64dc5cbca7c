import { useEffect } from "preact/hooks";

/** Keeps a phone's screen on, since the page stands still once that goes dark. It needs HTTPS or a file. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser takes it back whenever the page is out of sight, and may refuse it.
    const request = () => {
      if (!document.hidden) held = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void held?.then((lock) => lock?.release());
    };
  }, [isWanted]);
}
