import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether a key press belongs to a field that takes text. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text]");
}

/** Hears every key press on the page that nothing else has handled, unless a dialog is open. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const newest = useRef(onKey);
  newest.current = onKey;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) =>
      event.defaultPrevented || document.querySelector("dialog[open]") || newest.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
