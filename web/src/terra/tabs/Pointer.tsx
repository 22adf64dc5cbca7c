import type { ComponentChildren } from "preact";

/** Lights up the hexes behind something; nothing puts the light out. */
export type Light = (subject?: string) => void;

interface PointerProps {
  subject: string;
  light: Light;
  title?: string;
  children: ComponentChildren;
}

/** Text that lights up its hexes while it is pointed at, tapped or focused. */
export function Pointer({ subject, light, title, children }: PointerProps) {
  return (
    <button
      type="button"
      class="terra-pointer"
      title={title}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && light(subject)}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && light()}
      onFocus={() => light(subject)}
      onBlur={() => light()}
      onClick={() => {
        light(subject);
        // Safari gives a tapped button no focus to lose.
        addEventListener("pointerup", () => light(), { once: true });
      }}
    >
      {children}
    </button>
  );
}
