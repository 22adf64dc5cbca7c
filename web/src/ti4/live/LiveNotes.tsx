import { useNotificationRequest } from "../../state/attention";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/notes";
import type { LiveSession } from "./session";

/** For the foot of the panel, while a live draft is under way. */
export function LiveNotes({ live }: { live: LiveSession }) {
  const askToNotify = useNotificationRequest();
  const lost = "The server is out of reach. This catches up by itself once it is back.";
  return (
    <>
      <Notice tone="warning" text={live.isLost ? lost : undefined} />
      {askToNotify && live.keys.name !== undefined && (
        <Notice text="Would you like a notification when it is your turn?">
          <Button onClick={askToNotify}>Notify me</Button>
        </Notice>
      )}
    </>
  );
}
