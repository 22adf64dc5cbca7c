import type { ComponentChildren } from "preact";
import { hasServer } from "../server/client";
import { CopyButton } from "./Button";
import { Dialog } from "./Dialog";
import { QrCode } from "./QrCode";

export interface LinkDialogProps {
  title: string;
  link: string;
  /** A line for the chat, to send with the link. */
  message?: string;
  onClose(): void;
  children?: ComponentChildren;
}

function opensOnlyHere(link: string): boolean {
  const { protocol, hostname } = new URL(link);
  return (
    !protocol.startsWith("http") ||
    /^((.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname)
  );
}

/** A link to copy, and to scan if a phone can reach it. */
export function LinkDialog({ title, link, message, onClose, children }: LinkDialogProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      {opensOnlyHere(link) ? (
        <p>
          <strong>This link opens on this computer only.</strong> For a link and a QR code that the
          phones in the room can open, {hasServer ? "start the server again as" : "run"}{" "}
          <code>hexwright serve --lan</code>
          {hasServer ? "." : " and use the page that it opens."}
        </p>
      ) : (
        <QrCode link={link} />
      )}
      {message && (
        <>
          <p>{message}</p>
          <CopyButton kind="primary" text={`${message}\n${link}`}>
            Copy this line and the link
          </CopyButton>
        </>
      )}
      <CopyButton kind={message ? "plain" : "primary"} icon="link" text={link}>
        Copy the link
      </CopyButton>
      {children}
    </Dialog>
  );
}
