// The parts that a game's side panel is made of.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface TitledProps {
  title: string;
  children: ComponentChildren;
}

export function Section({ title, children }: TitledProps) {
  return (
    <section class="section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** For advanced settings and explanations. */
export function Fold({ title, children }: TitledProps) {
  return (
    <details class="fold">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** Scrolls sideways where the table is wider than the panel. */
export function Table({ title, children }: TitledProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="table" aria-label={title} tabIndex={0}>
      <table>{children}</table>
    </section>
  );
}

export interface Tab {
  id: string;
  label: string;
  content: ComponentChildren;
}

interface TabsProps {
  tabs: Tab[];
  active: string;
  onChange(id: string): void;
}

/** Only the active tab's content is mounted. */
export function Tabs({ tabs, active, onChange }: TabsProps) {
  const prefix = useId();
  const index = Math.max(
    0,
    tabs.findIndex((tab) => tab.id === active),
  );
  const step = (event: KeyboardEvent) => {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    const next = target === undefined ? undefined : tabs.at(target % tabs.length);
    if (!next) return;
    event.preventDefault();
    onChange(next.id);
    document.getElementById(prefix + next.id)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" onKeyDown={step}>
        {tabs.map((tab, i) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
            aria-selected={i === index}
            tabIndex={i === index ? 0 : -1}
            onClick={() => onChange(tab.id)}
          >
            {tab.label}
          </button>
        ))}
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
