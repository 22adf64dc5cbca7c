import { useLayoutEffect, useRef } from "preact/hooks";

/** For a control that may vanish while it has the focus, which then goes to the panel round it. */
export function useFocusHandover<E extends HTMLElement>() {
  const control = useRef<E>(null);
  useLayoutEffect(() => {
    const element = control.current;
    return () => {
      if (element !== document.activeElement) return;
      element?.parentElement?.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
    };
  }, []);
  return control;
}
