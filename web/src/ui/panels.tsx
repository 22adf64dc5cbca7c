// The parts that a game's side panel is made of.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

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
export function Fold({ title, children, startsOpen }: TitledProps & { startsOpen?: boolean }) {
  const [open] = useState(startsOpen);
  return (
    <details class="fold" open={open}>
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
