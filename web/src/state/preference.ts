import { useState } from "preact/hooks";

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
