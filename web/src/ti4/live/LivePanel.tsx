// Who is at a live draft, and what the viewer and the host can do about that.
import { useState } from "preact/hooks";
import type { Draft } from "../../engine/answers/ti4";
import { useAttempt } from "../../engine/hooks";
import { Button } from "../../ui/Button";
import { LinkDialog } from "../../ui/LinkDialog";
import { ErrorNote } from "../../ui/notes";
import { Fold, Section } from "../../ui/panels";
import { keepKeys } from "./keys";
import { privateLink } from "./link";
import type { LiveSession } from "./session";

function HostPowers({
  live,
  attempt,
}: {
  live: LiveSession;
  attempt(act: () => unknown): unknown;
}) {
  const others = live.state?.claimed.filter((name) => name !== live.keys.name) ?? [];
  return (
    <div>
      {others.length > 0 && (
        <Fold title="Release a name">
          <p>Anyone with the link can then claim it again. Its picks stay.</p>
          <div class="ti4-claims">
            {others.map((name) => (
              <Button key={name} onClick={() => attempt(() => live.release(name))}>
                Release {name}
              </Button>
            ))}
          </div>
        </Fold>
      )}
      <Fold title="Delete it from the server">
        <p>Its link stops working for good. Those who have opened it keep their copies.</p>
        <div class="row">
          <Button icon="trash" onClick={() => attempt(() => live.delete())}>
            Delete the live draft
          </Button>
        </div>
      </Fold>
    </div>
  );
}

export function LivePanel({ draft, live }: { draft: Draft; live: LiveSession }) {
  const [attempt, fault] = useAttempt();
  const [moving, setMoving] = useState(false);
  const { name, hostKey } = live.keys;
  const isUnderWay = draft.next !== null;
  const absent = draft.players.filter((player) => !live.state?.claimed.includes(player.name));
  const roles = [name, hostKey && "the host"].filter(Boolean).join(", and ");
  return (
    <Section title="Live draft">
      <p>
        {roles ? `You are ${roles}.` : "You are watching."}{" "}
        {live.state && isUnderWay && absent.length > 0 && (
          <>Not yet here: {absent.map((player) => player.name).join(", ")}.</>
        )}
      </p>
      <div class="row">
        {isUnderWay &&
          (name === undefined ? (
            <Button onClick={() => keepKeys(live.id, { watches: false })}>Claim a name</Button>
          ) : (
            <Button onClick={() => attempt(() => live.release(name))}>Give up my name</Button>
          ))}
        {roles && (
          <Button icon="link" onClick={() => setMoving(true)}>
            Use another device
          </Button>
        )}
      </div>
      {hostKey && <HostPowers {...{ live, attempt }} />}
      <ErrorNote fault={fault} />
      {moving && (
        <LinkDialog
          title="Your private link"
          link={privateLink(live.id, live.work.name)}
          onClose={() => setMoving(false)}
        >
          <small>Keep it to yourself. Whoever opens it is {roles}.</small>
        </LinkDialog>
      )}
    </Section>
  );
}
