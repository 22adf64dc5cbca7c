import { useState } from "preact/hooks";
import { Signal, useSignal } from "./signal";

function readPreference(name: string): string | undefined {
  try {
    return localStorage.getItem(`hexwright.preference.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A choice of view, such as the theme. It is no work: if it cannot be kept, nothing is said. */
export function usePreference(name: string, initial: string): [string, (value: string) => void] {
  const [value, setValue] = useState(() => readPreference(name) ?? initial);
  const choose = (chosen: string) => {
    setValue(chosen);
    try {
      localStorage.setItem(`hexwright.preference.${name}`, chosen);
    } catch {
      // The choice still holds until the page is closed.
    }
  };
  return [value, choose];
}

const remembered = new Map<string, string>();
const rememberedChange = new Signal();

/** A choice of view, such as the open tab, that outlives its component until the page is closed. */
export function useRemembered(name: string, initial: string): [string, (value: string) => void] {
  useSignal(rememberedChange);
  const choose = (chosen: string) => {
    if (remembered.get(name) === chosen) return;
    remembered.set(name, chosen);
    rememberedChange.notify();
  };
  return [remembered.get(name) ?? initial, choose];
}
