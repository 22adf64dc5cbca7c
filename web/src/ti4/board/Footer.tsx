import { Button, CopyButton } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { type Host, strayTiles } from "../actions";
import type { Viewed } from "../seats";
import { dealtFrom, useSystems } from "../tabs/systems";

interface FooterProps {
  host: Host;
  galaxy: Viewed;
  selected?: number;
  locking: boolean;
  onLocking(on: boolean): void;
  onPlaced(): void;
}

function Replacement({ host, position, onPlaced }: FooterProps & { position: number }) {
  const tiles = dealtFrom(useSystems(host.settings), host.settings.sets);
  return (
    <div class="ti4-replace">
      <Select
        label="Or put here"
        value=""
        choices={[
          { value: "", label: "Replace…" },
          ...tiles.map(({ id, title }) => ({ value: id, label: `${id} ${title}` })),
        ]}
        onChange={(tile) => {
          host.place(position, tile);
          onPlaced();
        }}
      />
    </div>
  );
}

function Verdict({ galaxy, strays }: { galaxy: Viewed; strays: number }) {
  const clashes = galaxy.clashes.length;
  const missed = galaxy.house_faults.length;
  const faults = [
    clashes > 0 && `${clashes} ${clashes === 1 ? "clash" : "clashes"}`,
    missed > 0 && `${missed} house ${missed === 1 ? "rule" : "rules"} missed`,
    strays > 0 && `${strays} ${strays === 1 ? "tile" : "tiles"} against your lists`,
  ].filter(Boolean);
  return (
    <strong class={faults.length > 0 ? "ti4-verdict faulty" : "ti4-verdict"}>
      <Icon name={faults.length > 0 ? "warning" : "check"} />
      {faults.join(", ") || "Rules kept"}
    </strong>
  );
}

export function Footer(props: FooterProps) {
  const { host, galaxy, selected, locking, onLocking } = props;
  const chosen = galaxy.view.board.hexes.find(({ id }) => id === selected);
  const { locks, settings } = host.work.value;
  const strays = strayTiles(host.work.value);
  const [problem] =
    galaxy.clashes.length + galaxy.house_faults.length > 0 ? galaxy.warnings : strays;
  const balances = settings.method === "search" && settings.mode !== "random";
  const hint = [
    chosen && `${chosen.description}. Tap another to swap.`,
    locking && "Tap the tiles to keep.",
    problem && `(${problem})`,
    "Drag or tap two tiles to swap.",
  ].find(Boolean);
  return (
    <>
      <div class="ti4-status">
        <p role="status" class="follows-board">
          <Verdict galaxy={galaxy} strays={strays.length} /> <span class="muted">{hint}</span>
        </p>
        {chosen && galaxy.view.slots.includes(chosen.id) && (
          <Replacement {...props} position={chosen.id} />
        )}
        {locking && locks.length > 0 && <Button onClick={host.unlockAll}>Unlock all</Button>}
      </div>
      <div class="ti4-actions">
        <Button icon="lock" pressed={locking} onClick={() => onLocking(!locking)}>
          Lock tiles
        </Button>
        <Button icon="swap" onClick={() => host.rebalance()}>
          {`${balances ? "Rebalance" : "Redeal"}${locks.length > 0 ? " the rest" : ""}`}
        </Button>
        <CopyButton text={() => host.spelled("tts")}>Copy TTS string</CopyButton>
        <a class="button plain wide-only" href={galaxy.keeganw} target="_blank" rel="noreferrer">
          <Icon name="external" />
          Open in keeganw
        </a>
      </div>
    </>
  );
}
