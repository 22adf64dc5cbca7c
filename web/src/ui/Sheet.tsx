// The tabs beside the board. On a phone they are a sheet that slides up under it.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useRemembered } from "../state/preference";
import { Button } from "./Button";

export interface Tab {
  id: string;
  label: string;
  content: ComponentChildren;
}

export interface TabsProps {
  /** Only the active tab's content is mounted. */
  tabs: Tab[];
  tab: string;
  onTab(id: string): void;
}

const heights = ["shut", "half", "tall"];
const leastSwipe = 24;

export function useSheetHeight() {
  return useRemembered("sheet", "half");
}

interface SheetProps extends TabsProps {
  height: string;
  setHeight(height: string): void;
}

function useSwipe({ height, setHeight }: SheetProps) {
  const startY = useRef(0);
  return {
    onPointerDown(event: PointerEvent) {
      startY.current = event.clientY;
    },
    onPointerUp(event: PointerEvent) {
      const rise = startY.current - event.clientY;
      if (event.pointerType === "mouse" || Math.abs(rise) < leastSwipe) return;
      setHeight(heights[heights.indexOf(height) + Math.sign(rise)] ?? height);
    },
  };
}

export function Sheet(props: SheetProps) {
  const { tabs, tab, onTab, height, setHeight } = props;
  const prefix = useId();
  const index = Math.max(
    0,
    tabs.findIndex(({ id }) => id === tab),
  );
  useLayoutEffect(() => {
    document.getElementById(prefix + tab)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [tab]);

  const choose = (id: string) => {
    if (height === "shut") setHeight("half");
    else if (id === tab) setHeight(height === "half" ? "tall" : "half");
    onTab(id);
  };
  const step = (event: KeyboardEvent) => {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    const next = target === undefined ? undefined : tabs.at(target % tabs.length);
    if (!next) return;
    event.preventDefault();
    choose(next.id);
    document.getElementById(prefix + next.id)?.focus();
  };
  return (
    <>
      <div class="sheet-head" {...useSwipe(props)}>
        <div class="tabs" role="tablist" onKeyDown={step}>
          {tabs.map(({ id, label }, i) => (
            <button
              key={id}
              id={prefix + id}
              type="button"
              role="tab"
              aria-selected={i === index}
              tabIndex={i === index ? 0 : -1}
              onClick={() => choose(id)}
            >
              {label}
            </button>
          ))}
        </div>
        <Button
          kind="quiet"
          icon={height === "shut" ? "up" : "down"}
          label={height === "shut" ? "Raise the panel" : "Lower the panel"}
          onClick={() => setHeight(height === "half" ? "shut" : "half")}
        />
      </div>
      <div
        key={index}
        class="tab-panel stack"
        role="tabpanel"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        aria-labelledby={prefix + tabs[index]?.id}
      >
        {tabs[index]?.content}
      </div>
    </>
  );
}
