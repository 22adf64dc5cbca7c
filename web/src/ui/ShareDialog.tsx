import { type LinkFields, linkTo } from "../state/address";
import { useDesk } from "../state/desk";
import { usePreference } from "../state/preference";
import { CopyButton } from "./Button";
import { Dialog } from "./Dialog";
import { TextField } from "./fields";
import { Warnings } from "./notes";
import { Fold } from "./panels";
import { QrCode } from "./QrCode";

interface ShareDialogProps {
  fields: LinkFields;
  /** A line for the chat, to send with the link. */
  message?: string;
  onClose(): void;
}

/** A link to the open game with these fields, to copy or to scan. */
export function ShareDialog({ fields, message, onClose }: ShareDialogProps) {
  const { game, work } = useDesk();
  const [chosen, choose] = usePreference("share-address", "");
  const usual = SHARE_ADDRESS || (location.href.split("#")[0] ?? "");
  const base = chosen.trim() || usual;
  // "My map" would be a misleading name in the receiver's library.
  const name = /^My \w+( \d+)?$/.test(work.name) ? undefined : work.name;
  const link = linkTo(base, game, { ...fields, name });
  const isLocal = /^(file:|https?:\/\/(localhost|127\.))/.test(base);
  return (
    <Dialog title="Share a link" onClose={onClose}>
      <QrCode link={link} />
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
      <Warnings
        warnings={
          isLocal ? ["This link opens on this device only. To share it, set an address"] : []
        }
      />
      <Fold title="Address for links">
        <TextField
          label="Where Hexwright is published"
          value={chosen}
          onChange={choose}
          placeholder={usual}
        />
      </Fold>
    </Dialog>
  );
}
