import { Signal, useSignal } from "./signal";

const changed = new Signal();
/** What holds until the page is closed. */
const remembered = new Map<string, string>();
const unstored = new Map<string, string>();

export function readPreference(name: string): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(`hexwright.preference.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** It is no work: if it cannot be stored, it holds until the page is closed, and nothing is said. */
export function writePreference(name: string, value: string): void {
  try {
    localStorage.setItem(`hexwright.preference.${name}`, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
  changed.notify();
}

/** A choice of view, such as the theme. */
export function usePreference(name: string, initial: string): [string, (value: string) => void] {
  useSignal(changed);
  return [readPreference(name) ?? initial, (value) => writePreference(name, value)];
}

/** A choice of view, such as the open tab, that outlives its component until the page is closed. */
export function useRemembered(name: string, initial: string): [string, (value: string) => void] {
  useSignal(changed);
  const choose = (chosen: string) => {
    if (remembered.get(name) === chosen) return;
    remembered.set(name, chosen);
    changed.notify();
  };
  return [remembered.get(name) ?? initial, choose];
}
