import { useState } from "preact/hooks";
import type { Source } from "../../engine/protocol";
import { Button, CopyButton } from "../../ui/Button";
import { Checkbox, Select, TextField } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { GoodNote, Warnings } from "../../ui/notes";
import { OpenBox } from "../../ui/opening";
import { Fold, Section } from "../../ui/panels";
import { type Host, strayTiles } from "../actions";
import type { Viewed } from "../seats";
import { type Hints, openGalaxy } from "../sharing";
import { Measures } from "./Measures";
import { peerColumns, Seats, secondOpinions } from "./Seats";
import { type Judging, Verdict } from "./Verdict";

interface CheckProps {
  host: Host;
  onHighlight(positions: number[]): void;
}

function Paste({ host }: { host: Host }) {
  const [players, setPlayers] = useState("");
  const [homes, setHomes] = useState("");
  const [dialect, setDialect] = useState<NonNullable<Hints["dialect"]> | "">("");
  const open = async (source: Source) => {
    await openGalaxy(source, host.settings, {
      players: players.trim() || undefined,
      homes,
      dialect: dialect || undefined,
    });
    // They were about that map, and would misread the next.
    setPlayers("");
    setHomes("");
    setDialect("");
  };
  return (
    <div class="stack">
      <OpenBox
        label="Paste a map string or link"
        placeholder="From Tabletop Simulator, Playground, AsyncTI4, keeganw, ti4-lab, ti4ultimate or miltydraft"
        oneLine
        onOpen={open}
      />
      <Fold title="If the homes are not found">
        <div class="columns">
          <TextField label="Players" numeric value={players} onChange={setPlayers} />
          <TextField label="Homes" placeholder="19, 25, 31" value={homes} onChange={setHomes} />
        </div>
      </Fold>
      <Fold title="If it is from Board Game Arena or ti4-lab">
        <Select
          label="Dialect"
          hint="These two give some numbers a meaning of their own."
          value={dialect}
          choices={[
            { value: "", label: "Any other tool" },
            { value: "bga", label: "Board Game Arena" },
            { value: "lab", label: "ti4-lab, with Discordant Stars" },
          ]}
          onChange={(chosen) => setDialect(chosen)}
        />
      </Fold>
    </div>
  );
}

function Repair({ host, onHighlight }: CheckProps) {
  const [swaps, setSwaps] = useState(3);
  const [fromBox, setFromBox] = useState(false);
  const { repair } = host.work.value;
  return (
    <>
      <div class="ti4-repair">
        <Select
          label="Swaps, at most"
          value={swaps}
          choices={[1, 2, 3, 4, 5, 6, 8, 10].map((value) => ({ value, label: String(value) }))}
          onChange={(most) => setSwaps(most)}
        />
        <Button kind="primary" icon="swap" onClick={() => host.repair(swaps, fromBox)}>
          Repair
        </Button>
      </div>
      <Checkbox
        label="It may take unused tiles from the box"
        value={fromBox}
        onChange={setFromBox}
      />
      {repair?.length === 0 && <p role="status">No swap was worth making.</p>}
      {repair && repair.length > 0 && (
        <ol class="ti4-swaps" aria-label="Swaps made">
          {repair.map(({ positions, explanation }) => (
            <li
              key={explanation}
              onPointerMove={() => onHighlight(positions)}
              onPointerLeave={() => onHighlight([])}
            >
              {explanation}.
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function Fairness({ galaxy, ...judging }: Judging & { galaxy: Viewed }) {
  return (
    <Section title="Fairness">
      <Verdict galaxy={galaxy} {...judging} />
      <p>
        {galaxy.view.title}, conflict {galaxy.conflict.toFixed(2)}. {galaxy.rank?.summary}
      </p>
      <Warnings
        warnings={galaxy.board_bias.map((bias) => `the board itself is uneven in ${bias}`)}
      />
      <Fold title="By five tools' measures">
        <Measures galaxy={galaxy} />
        <Seats galaxy={galaxy} columns={peerColumns(galaxy)} />
      </Fold>
      <Fold title="Second opinions">
        <Seats galaxy={galaxy} columns={secondOpinions} />
        <small>
          Reach counts every system within three moves, the nearer the more. It follows wormholes
          and stops at anomalies.
        </small>
      </Fold>
    </Section>
  );
}

export function CheckTab({ host, onHighlight, ...judging }: CheckProps & Judging) {
  const { shown } = host;
  const warnings = [...(shown?.warnings ?? []), ...strayTiles(host.work.value)];
  return (
    <>
      <Paste host={host} />
      {shown && (
        <>
          <Section title="Rules and repair">
            <Warnings warnings={[...host.work.value.notes, ...warnings]} />
            {warnings.length === 0 && <GoodNote>No clash, and no house rule is missed.</GoodNote>}
            <Repair host={host} onHighlight={onHighlight} />
          </Section>
          <Fairness galaxy={shown} {...judging} />
          <Section title="For other tools">
            <div class="row">
              <CopyButton text={() => host.spelled("ttpg")}>Playground</CopyButton>
              <CopyButton text={() => host.spelled("async")}>AsyncTI4</CopyButton>
              <CopyButton text={() => host.spelled("keeganw")}>keeganw link</CopyButton>
              <a
                class="button plain narrow-only"
                href={shown.keeganw}
                target="_blank"
                rel="noreferrer"
              >
                <Icon name="external" />
                Open in keeganw
              </a>
            </div>
            <Warnings warnings={Object.values(shown.losses).flat()} />
            <div class="row">
              <Button repeats icon="turnLeft" onClick={() => host.turn(-1)}>
                Turn left
              </Button>
              <Button repeats icon="turnRight" onClick={() => host.turn(1)}>
                Turn right
              </Button>
            </div>
          </Section>
        </>
      )}
    </>
  );
}
