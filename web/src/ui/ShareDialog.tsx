import { useState } from "preact/hooks";
import { hasServer, serverAddress } from "../server/client";
import { type LinkFields, linkTo } from "../state/address";
import { useDesk } from "../state/desk";
import { usePreference } from "../state/preference";
import { TextField } from "./fields";
import { LinkDialog, type LinkDialogProps } from "./LinkDialog";
import { Warnings } from "./notes";
import { Fold } from "./panels";

function isWebAddress(text: string): boolean {
  try {
    return /^https?:\/\/\S+$/i.test(text) && new URL(text).hostname !== "";
  } catch {
    return false;
  }
}

type ShareDialogProps = Pick<LinkDialogProps, "message" | "onClose"> & { fields: LinkFields };

/** A link to the open game with these fields. One with `live` opens only on this page's server. */
export function ShareDialog({ fields, ...rest }: ShareDialogProps) {
  const { game, work } = useDesk();
  const [chosen, choose] = usePreference("share-address", "");
  const [typed, setTyped] = useState(chosen);
  const usual = SHARE_ADDRESS || (hasServer ? serverAddress : (location.href.split("#")[0] ?? ""));
  const isRefused = typed.trim() !== "" && !isWebAddress(typed.trim());
  const type = (text: string) => {
    setTyped(text);
    choose(isWebAddress(text.trim()) ? text.trim() : "");
  };
  // "My map" would be a misleading name in the receiver's library.
  const name = /^My \w+( \d+)?$/.test(work.name) ? undefined : work.name;
  const base = fields.live ? serverAddress : (!isRefused && typed.trim()) || usual;
  const link = linkTo(base, game, { ...fields, name });

  if (fields.live) return <LinkDialog title="One link for everyone" link={link} {...rest} />;
  return (
    <LinkDialog title="Share a link" link={link} {...rest}>
      <Fold title="Address for links">
        <TextField
          label="Where Hexwright is published"
          hint="If the page stands on a web site, links that start there open anywhere."
          value={typed}
          onChange={type}
          placeholder={usual}
        />
        <Warnings
          warnings={
            isRefused
              ? ["This is not a web address, so it is not used. Start it with https://"]
              : []
          }
        />
      </Fold>
    </LinkDialog>
  );
}
