// Whether the browser can be trusted to keep the library.
import { Signal } from "./signal";

export const persistenceChanged = new Signal();

/** Unknown until the browser has been asked. */
let isPersisted: boolean | undefined;
let hasAsked = false;

/** Asks once. Firefox puts the question to the user, and until then nothing is promised. */
export async function askToPersist(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  const note = (granted: boolean) => {
    isPersisted = granted;
    persistenceChanged.notify();
  };
  try {
    note(await navigator.storage.persisted());
    if (!isPersisted) note(await navigator.storage.persist());
  } catch {
    note(false); // A page served without HTTPS has no storage object.
  }
}

/** How this browser may still lose the library, if it may. */
export function storageRisk(): string | undefined {
  const isOnHomeScreen = matchMedia("(display-mode: standalone)").matches;
  if (navigator.vendor.startsWith("Apple") && !isOnHomeScreen) {
    return "This browser erases your library after seven days without a visit.";
  }
  if (location.protocol === "file:" && navigator.userAgent.includes("Firefox")) {
    return "Firefox ties your library to this file's path. If you move or rename the file, or open a new copy, the library is not there.";
  }
  if (isPersisted === false)
    return "This browser may erase your library when it runs short of space.";
  return undefined;
}
