import type { Draft } from "../../engine/answers/ti4";
import { useAttempt } from "../../engine/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNote } from "../../ui/notes";
import { keepKeys, useKeys } from "./keys";
import type { LiveSession } from "./session";

/** Asks a newcomer for their name, until they claim one or choose to watch. */
export function ClaimDialog({ draft, live }: { draft: Draft; live: LiveSession }) {
  const [attempt, fault] = useAttempt();
  const { name, watches, hostKey } = useKeys(live.id);
  if (!live.state || name !== undefined || watches) return null;
  const { claimed } = live.state;
  const watch = () => live.keys.name === undefined && keepKeys(live.id, { watches: true });
  return (
    <Dialog title="Which player are you?" onClose={watch}>
      <div class="ti4-claims">
        {draft.players.map(({ name }) => (
          <Button
            key={name}
            kind="primary"
            disabled={claimed.includes(name)}
            onClick={() => attempt(() => live.claim(name))}
          >
            {claimed.includes(name) ? `${name} (taken)` : name}
          </Button>
        ))}
      </div>
      <ErrorNote fault={fault} />
      {claimed.length > 0 && (
        <small>
          If your name is taken by your other device, open its private link here. The host can also
          release a name.
        </small>
      )}
      <Button onClick={watch}>{hostKey ? "None: I only host" : "None: I only watch"}</Button>
    </Dialog>
  );
}
