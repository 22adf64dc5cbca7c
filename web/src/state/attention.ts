// Calling a player who is looking elsewhere.
import { useState } from "preact/hooks";
import { Signal, useSignal } from "./signal";

const changed = new Signal();
let call: string | undefined;
let shown: Notification | undefined;

/** It stands in the tab's title until it is withdrawn, and is a notification if that is allowed. */
export function callAttention(reason: string | undefined, detail = ""): void {
  if (reason === call) return;
  call = reason;
  changed.notify();
  shown?.close();
  if (!reason || document.hasFocus() || window.Notification?.permission !== "granted") return;
  try {
    shown = new Notification(reason, { body: detail });
    shown.onclick = () => focus();
  } catch {
    // Android shows notifications only for a service worker, which a one-file page cannot have.
  }
}

export function useAttention(): string | undefined {
  useSignal(changed);
  return call;
}

/** The way to ask, while the browser would put the question. Without HTTPS it never does. */
export function useNotificationRequest(): (() => void) | undefined {
  const [permission, setPermission] = useState(window.Notification?.permission);
  if (!isSecureContext || permission !== "default") return undefined;
  return () => void Notification.requestPermission().then(setPermission);
}
