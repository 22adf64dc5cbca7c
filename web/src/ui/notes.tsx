// What the page tells the user: errors, warnings and good news.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../engine/protocol";
import { useFocusHandover } from "./focus";
import { Icon } from "./Icon";

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The engine names a field in backticks. The page's controls are labelled after their fields. */
function sentence(text: string): string {
  const label = (_: string, field: string) => `“${capitalised(field.replaceAll("_", " "))}”`;
  return capitalised(text.replace(/`([a-z_]+)`/g, label)) + (/[.!?]$/.test(text) ? "" : ".");
}

/** Leaves out the field's name, since the note stands beside the field. */
function explain({ message, cause, accepted, source, line, column }: Fault): string {
  if (!cause) return message;
  const place = [source, line && `line ${line}`, column && `column ${column}`].filter(Boolean);
  const what = sentence(place.length > 0 ? `${place.join(", ")}: ${cause}` : cause);
  const named = source ? source.charAt(0) + what.slice(1) : what;
  return accepted ? `${named} ${sentence(accepted)}` : named;
}

function Dismiss({ onClick }: { onClick(): void }) {
  return (
    <button
      ref={useFocusHandover<HTMLButtonElement>()}
      type="button"
      class="note-dismiss"
      aria-label="Dismiss"
      onClick={onClick}
    >
      <Icon name="cross" />
    </button>
  );
}

/** Put it beside its cause: it scrolls into view. With `field`, it shows only that field's fault. */
export function ErrorNote({ fault, field }: { fault?: Fault; field?: string }) {
  const note = useRef<HTMLDivElement>(null);
  const [dismissed, dismiss] = useState<Fault>();
  useLayoutEffect(() => void note.current?.scrollIntoView({ block: "nearest" }), [fault]);
  if (!fault || fault === dismissed || (field !== undefined && fault.field !== field)) return null;
  return (
    <div ref={note} class="note error" role="alert">
      <Icon name="warning" />
      <span>{explain(fault)}</span>
      <Dismiss onClick={() => dismiss(fault)} />
    </div>
  );
}

interface NoticeProps {
  text?: string;
  tone?: "info" | "warning";
  /** A button that answers it. */
  children?: ComponentChildren;
  onDismiss?(): void;
}

/** News of something that has happened. */
export function Notice({ text, tone = "info", children, onDismiss }: NoticeProps) {
  const [dismissed, setDismissed] = useState(false);
  useLayoutEffect(() => setDismissed(false), [text]);
  if (!text || dismissed) return null;
  return (
    <div class={`note ${tone}`} role="status">
      <Icon name={tone} />
      <span>{sentence(text)}</span>
      {children}
      <Dismiss
        onClick={() => {
          setDismissed(true);
          onDismiss?.();
        }}
      />
    </div>
  );
}

/** What is amiss with the present state, for as long as it is. */
export function Warnings({ warnings = [] }: { warnings?: string[] }) {
  return (
    <div class="notes">
      {[...new Set(warnings)].map((warning) => (
        <Notice key={warning} tone="warning" text={warning} />
      ))}
    </div>
  );
}

export function GoodNote({ children }: { children: string }) {
  return (
    <p class="note good">
      <Icon name="check" />
      <span>{children}</span>
    </p>
  );
}
