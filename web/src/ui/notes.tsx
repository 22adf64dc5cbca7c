// What the page tells the user: errors, warnings and good news.
import type { Fault } from "../engine/protocol";
import { Icon } from "./Icon";

function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/** Leaves out the field's name, since the note stands beside the field. */
function explain({ message, cause, accepted, source, line, column }: Fault): string {
  if (!cause) return message;
  const place = [source, line && `line ${line}`, column && `column ${column}`].filter(Boolean);
  const what = place.length > 0 ? `${place.join(", ")}: ${cause}` : cause;
  return [source ? `${what}.` : sentence(what), accepted && sentence(accepted)].join(" ");
}

/** Put it beside its cause. With `field`, it shows only a fault of that request field. */
export function ErrorNote({ fault, field }: { fault?: Fault; field?: string }) {
  if (!fault || (field !== undefined && fault.field !== field)) return null;
  return (
    <p class="note error" role="alert">
      <Icon name="cross" />
      <span>{explain(fault)}</span>
    </p>
  );
}

export function Warnings({ warnings = [] }: { warnings?: string[] }) {
  return (
    <div class="notes" role="status">
      {[...new Set(warnings)].map((warning) => (
        <p class="note warning" key={warning}>
          <Icon name="warning" />
          <span>{sentence(warning)}</span>
        </p>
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
