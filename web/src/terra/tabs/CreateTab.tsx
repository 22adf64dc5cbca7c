import { useState } from "preact/hooks";
import type { Catalogue, FairMap } from "../../engine/answers/terra";
import { ask } from "../../engine/client";
import { useAttempt } from "../../engine/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Segmented, Select, TextField } from "../../ui/fields";
import { ErrorNote } from "../../ui/notes";
import { Fold, Section } from "../../ui/panels";
import type { Designer } from "../actions";
import { Thumbnail } from "../board/Thumbnail";
import { generateRequest } from "../requests";
import {
  algorithms,
  format,
  goalOf,
  keepsLocks,
  outlineOf,
  playersFor,
  type Settings,
  sameMap,
  sizes,
  styles,
  type TerraWork,
} from "../work";
import { FairPlay } from "./FairPlay";
import { LimitsEditor } from "./LimitsEditor";
import { Race } from "./Race";
import { type OpenMap, ShippedMaps } from "./ShippedMaps";

const goals = [
  {
    value: "play",
    label: "Fair in play",
    hint: "The map that needs the smallest handicaps. Weak factions get better ground.",
  },
  {
    value: "design",
    label: "Evenly laid",
    hint: "No colour is crowded, cut off or pushed to the edge. That does not make it fair.",
  },
  {
    value: "paper",
    label: "Four rules",
    hint: "Only the four rules of the research paper that Hexwright builds on: no colour touches itself, the water is one river, it runs like one, and every hex has a one-spade neighbour.",
  },
];

const readings = [
  { value: "equations", label: "Equations" },
  { value: "prose", label: "Prose" },
  { value: "authors", label: "Authors' code" },
];

interface CreateProps {
  work: TerraWork;
  designer: Designer;
  catalogue?: Catalogue;
  openFair: OpenMap<FairMap>;
  onCompare(): void;
}

function Candidates({ work, onCompare }: CreateProps) {
  const design = work.value;
  const barred = design.candidates.filter(({ rows }) => !keepsLocks(design, rows));
  return (
    <Section title="Candidates">
      <div class="terra-candidates">
        {design.candidates.map((candidate) => (
          <button
            key={candidate.seed}
            type="button"
            aria-label={`The map of seed ${candidate.seed}`}
            aria-pressed={sameMap(candidate.rows, design.rows)}
            disabled={barred.includes(candidate)}
            onClick={() => work.change({ rows: candidate.rows })}
          >
            <Thumbnail value={candidate} />
          </button>
        ))}
      </div>
      {barred.length > 0 && (
        <small>
          The faded ones would change locked hexes. “Fill in the rest” makes six that keep them.
        </small>
      )}
      <Button disabled={design.candidates.length < 2} onClick={onCompare}>
        Compare them
      </Button>
    </Section>
  );
}

function MoreSettings({ work, designer }: CreateProps) {
  const { settings } = work.wanted;
  const [attempt, fault] = useAttempt();
  const [typed, setTyped] = useState<Partial<Settings>>({});
  const [seed, setSeed] = useState("");
  const { size, tiles } = { ...settings, ...typed };
  const apply = () =>
    attempt(async () => {
      const chosen = seed.trim() || undefined;
      // A trial with no search shows a typing slip here, beside it.
      const trial = generateRequest(
        { ...format.initial, settings: { ...settings, ...typed } },
        chosen ?? "0",
      );
      const { rows } = await ask({ ...trial, evaluations: 1 });
      await designer.generate({ tiles, ...outlineOf(rows) }, chosen);
      setTyped({});
    });
  return (
    <Fold title="More settings">
      <Segmented
        label="Reading of the paper"
        hint="Its equations, its prose and its authors' later code differ on three of its four rules."
        choices={readings}
        value={settings.reading}
        onChange={(reading) => designer.set({ reading })}
      />
      <div class="columns">
        <TextField
          label="Any size"
          hint="Up to 24x24"
          value={size}
          onSubmit={apply}
          onChange={(size) => setTyped({ ...typed, size })}
        />
        <TextField
          label="Tile counts"
          hint="10, or Y=12,I=35"
          placeholder="Usual"
          value={tiles}
          onSubmit={apply}
          onChange={(tiles) => setTyped({ ...typed, tiles })}
        />
        <TextField
          label="Seed"
          placeholder="Any"
          numeric
          value={seed}
          onChange={setSeed}
          onSubmit={apply}
        />
      </div>
      <ErrorNote fault={fault} />
      <Button onClick={apply}>Use these settings</Button>
    </Fold>
  );
}

function PaperGoal({ work, designer }: CreateProps) {
  const { method, reading } = work.wanted.settings;
  const [isRacing, setRacing] = useState(false);
  return (
    <div class="stack">
      <Select
        label="Algorithm"
        choices={algorithms}
        value={method}
        onChange={(chosen) => designer.set({ method: chosen })}
      />
      <Button onClick={() => setRacing(true)}>Race the algorithms</Button>
      {isRacing && (
        <Dialog title="Algorithms" onClose={() => setRacing(false)}>
          <Race reading={reading} />
        </Dialog>
      )}
    </div>
  );
}

function StyleChoice({ work, designer, isMade }: CreateProps & { isMade: boolean }) {
  const { settings } = work.wanted;
  const isPaper = goalOf(settings) === "paper";
  const hint = styles.find(({ value }) => value === settings.style)?.hint;
  return (
    <Segmented
      label="Style"
      choices={styles}
      disabled={isPaper}
      hint={
        isPaper
          ? "The four rules know no styles."
          : `${hint}${isMade ? "" : " Your map stays, and is judged by it."}`
      }
      value={settings.style}
      onChange={(style) => (isMade ? designer.generate : designer.set)({ style })}
    />
  );
}

function DesignersSettings(props: CreateProps) {
  const { work, designer } = props;
  const { settings } = work.wanted;
  const goal = goalOf(settings);
  const { size } = settings;
  const listed = sizes.some(({ value }) => value === size);
  return (
    <Fold title="For designers and researchers" startsOpen={goal !== "play"}>
      <div class="terra-goal">
        <Segmented
          label="Goal"
          choices={goals}
          hint={goals.find(({ value }) => value === goal)?.hint}
          value={goal}
          onChange={(chosen) => designer.set({ method: chosen === "paper" ? "anneal" : chosen })}
        />
      </div>
      {goal === "paper" && <PaperGoal {...props} />}
      <Select
        label="Size"
        choices={listed ? sizes : [...sizes, { value: size, label: size.replace("x", " × ") }]}
        value={size}
        onChange={(size) =>
          designer.generate({ size, tiles: "", players: playersFor(size, settings.players) })
        }
      />
      <div>
        <Checkbox
          label="Start with a short row"
          value={settings.skewed}
          onChange={(skewed) => designer.generate({ skewed })}
        />
        <Checkbox
          label="A one-spade neighbour for every hex"
          hint="Off, digging costs more, as on most published maps."
          value={settings.f4}
          onChange={(f4) => designer.set({ f4 })}
        />
      </div>
      <div>
        <MoreSettings {...props} />
        <LimitsEditor work={work} />
      </div>
    </Fold>
  );
}

export function CreateTab(props: CreateProps) {
  const { work, designer, catalogue, openFair } = props;
  const { rows, settings, candidates } = work.wanted;
  const isMade = rows.length === 0 || candidates.some((each) => sameMap(each.rows, rows));
  return (
    <>
      {goalOf(settings) === "play" && <FairPlay {...{ settings, catalogue, designer, isMade }} />}
      <StyleChoice {...props} isMade={isMade} />
      {candidates.length > 0 && <Candidates {...props} />}
      <Section title="Fair maps, ready to play">
        <ShippedMaps maps={catalogue?.fair} open={openFair} />
      </Section>
      <div>
        <DesignersSettings {...props} />
        <Fold title="How it works">
          <p>
            Some factions are stronger than others. A fair map gives the weak ones ground that suits
            them, so that they need smaller handicaps, and keeps everyone within reach of
            neighbours.
          </p>
          <p>
            Hexwright lays the water first and the colours second, and swaps hexes until that holds.
            An estimate steers it, which was learned from the games of Hexwright's bots.
          </p>
        </Fold>
      </div>
    </>
  );
}
