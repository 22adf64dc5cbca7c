// A double tap does one thing. After a tap on a control, a small invisible shield (in controls.css)
// covers the spot for a moment, so a second tap reaches neither that control nor whatever has taken
// its place. Controls in an element with `data-repeats` raise no shield, and keys never do.

const controls = "button, summary, a, label, [role=button], [type=checkbox], [type=radio]";
const doubleTapMs = 500;
/** How far, in pixels, a second tap may land from the first. */
const slip = { finger: 24, mouse: 6 };

export function guardDoubleTaps(): void {
  const root = document.documentElement;
  let shield: { x: number; y: number; reach: number } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isMouse = false;
  /** The press under way began on the shield, which may be gone before it ends. */
  let isSecondTap = false;

  const lower = () => {
    clearTimeout(timer);
    shield = undefined;
    root.removeAttribute("data-shield");
  };
  const raise = (control: Element, { clientX: x, clientY: y }: MouseEvent) => {
    // A small control's neighbours, such as a hex's, stay within reach.
    const { width, height } = control.getBoundingClientRect();
    const reach = Math.min(isMouse ? slip.mouse : slip.finger, Math.max(width, height) / 2 - 2);
    lower();
    shield = { x, y, reach };
    root.style.setProperty("--shield", `${y - reach}px auto auto ${x - reach}px`);
    root.style.setProperty("--shield-size", `${2 * reach}px`);
    root.setAttribute("data-shield", "");
    timer = setTimeout(lower, doubleTapMs);
  };
  const swallowSecondTap = (event: Event) => {
    if (!isSecondTap) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const onPointerDown = (event: PointerEvent) => {
    isMouse = event.pointerType === "mouse";
    isSecondTap =
      shield !== undefined &&
      Math.hypot(event.clientX - shield.x, event.clientY - shield.y) <= shield.reach;
    swallowSecondTap(event);
  };
  const onClick = (event: MouseEvent) => {
    if (event.detail === 0) return; // A key, a screen reader or a script.
    if (isSecondTap) return swallowSecondTap(event);
    const control =
      event.target instanceof Element &&
      (event.target.matches("dialog") ? event.target : event.target.closest(controls));
    if (control && !control.closest("[data-repeats]")) raise(control, event);
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", swallowSecondTap, true);
  addEventListener("click", onClick, true);
  addEventListener("wheel", lower, { capture: true, passive: true });
}
