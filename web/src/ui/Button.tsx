import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAttempt } from "../engine/hooks";
import { useFocusHandover } from "./focus";
import { Icon, type IconName } from "./Icon";
import { ErrorNote } from "./notes";

interface ButtonProps {
  onClick(): unknown;
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  kind?: "primary" | "plain" | "quiet";
  /** Makes it a toggle. */
  pressed?: boolean;
  disabled?: boolean;
  /** Quick taps are meant, as on a stepper. On any other button a double tap counts once. */
  repeats?: boolean;
}

/** A disabled one can still hold the focus, so that the last Undo or Apply does not lose it. */
export function Button({ children, icon, label, kind = "plain", pressed, ...rest }: ButtonProps) {
  return (
    <button
      ref={useFocusHandover<HTMLButtonElement>()}
      type="button"
      class={`button ${kind}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={rest.disabled || undefined}
      data-repeats={rest.repeats}
      onClick={() => rest.disabled || rest.onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page served without HTTPS has no clipboard object.
    const holder = Object.assign(document.createElement("textarea"), { value: text });
    const focused = document.activeElement;
    (document.querySelector("dialog[open]") ?? document.body).append(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!copied) throw new Error(`This browser would not copy. Select it by hand: ${text}`);
  }
}

interface CopyButtonProps extends Pick<ButtonProps, "children" | "icon" | "kind" | "disabled"> {
  text: string | (() => string | Promise<string>);
}

export function CopyButton({ text, children, icon = "copy", ...rest }: CopyButtonProps) {
  const [copied, setCopied] = useState(false);
  const [attempt, fault] = useAttempt();
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), 1800) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = async () => copyText(typeof text === "string" ? text : await text());
  return (
    <>
      <Button
        {...rest}
        icon={copied ? "check" : icon}
        onClick={async () => setCopied(await attempt(copy))}
      >
        {children}
      </Button>
      <span class="visually-hidden" role="status">
        {copied && "Copied"}
      </span>
      <ErrorNote fault={fault} />
    </>
  );
}
