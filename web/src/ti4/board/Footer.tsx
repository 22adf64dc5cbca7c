import { Button, CopyButton } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import type { Host } from "../actions";
import type { Viewed } from "../answers";
import { dealtFrom, useSystems } from "../tabs/systems";

interface FooterProps {
  host: Host;
  galaxy: Viewed;
  selected?: number;
  locking: boolean;
  onLocking(on: boolean): void;
}

function Replacement({ host, position }: { host: Host; position: number }) {
  const tiles = dealtFrom(useSystems(), host.settings.sets);
  return (
    <div class="ti4-replace">
      <Select
        label="Or put here"
        value=""
        choices={[
          { value: "", label: "Another tile…" },
          ...tiles.map(({ id, title }) => ({ value: id, label: `${id} ${title}` })),
        ]}
        onChange={(tile) => host.edit({ place: `${position}=${tile}` })}
      />
    </div>
  );
}

function Verdict({ galaxy }: { galaxy: Viewed }) {
  const clashes = galaxy.clashes.length;
  const missed = galaxy.house_faults.length;
  const faults = [
    clashes > 0 && `${clashes} ${clashes === 1 ? "clash" : "clashes"}`,
    missed > 0 && `${missed} house ${missed === 1 ? "rule" : "rules"} missed`,
  ].filter(Boolean);
  return (
    <strong class={faults.length > 0 ? "ti4-verdict faulty" : "ti4-verdict"}>
      <Icon name={faults.length > 0 ? "warning" : "check"} />
      {faults.join(", ") || "Rules kept"}
    </strong>
  );
}

export function Footer({ host, galaxy, selected, locking, onLocking }: FooterProps) {
  const chosen = galaxy.view.board.hexes.find(({ id }) => id === selected);
  const [problem] = galaxy.clashes.length + galaxy.house_faults.length > 0 ? galaxy.warnings : [];
  const hint = [
    chosen && `${chosen.description}. Tap another to swap.`,
    locking && "Tap the tiles to keep, then rebalance.",
    problem && `(${problem})`,
    "Drag or tap two tiles to swap.",
  ].find(Boolean);
  return (
    <>
      <div class="ti4-status">
        <p role="status">
          <Verdict galaxy={galaxy} /> <span class="muted">{hint}</span>
        </p>
        {chosen && galaxy.view.slots.includes(chosen.id) && (
          <Replacement host={host} position={chosen.id} />
        )}
      </div>
      <div class="ti4-actions">
        <Button icon="lock" pressed={locking} onClick={() => onLocking(!locking)}>
          Lock tiles
        </Button>
        <Button icon="swap" onClick={host.rebalance}>
          {host.work.value.locks.length > 0 ? "Rebalance the rest" : "Rebalance"}
        </Button>
        <CopyButton text={galaxy.tts}>Copy TTS string</CopyButton>
        <a class="button plain" href={galaxy.keeganw} target="_blank" rel="noreferrer">
          <Icon name="external" />
          Open in keeganw
        </a>
      </div>
    </>
  );
}
