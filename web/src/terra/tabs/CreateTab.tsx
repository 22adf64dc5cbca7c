import { useState } from "preact/hooks";
import { ask } from "../../engine/client";
import { useAnswer, useAttempt } from "../../engine/hooks";
import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { Checkbox, Segmented, Select, TextField } from "../../ui/fields";
import { ErrorNote } from "../../ui/notes";
import { Fold, Section } from "../../ui/panels";
import type { Generator } from "../actions";
import {
  type Candidate,
  format,
  generateRequest,
  mapText,
  outlineOf,
  type Settings,
  sameMap,
  type TerraWork,
} from "../work";
import { LimitsEditor } from "./LimitsEditor";

const styles = [
  { value: "river", label: "River", hint: "One branching river between four or more land masses." },
  { value: "fjords", label: "Fjords", hint: "Long narrow arms of water cut in from the edge." },
  { value: "lakes", label: "Lakes", hint: "One continent round several broad lakes." },
  { value: "islands", label: "Islands", hint: "Many small land masses in one sea." },
];

const sizes = [
  { value: "9x7", label: "2 players, 9 × 7" },
  { value: "11x8", label: "3 players, 11 × 8" },
  { value: "13x9", label: "Standard, 13 × 9" },
  { value: "15x11", label: "Large, 15 × 11" },
];

const methods = [
  { value: "design", label: "Every limit of the panel" },
  { value: "anneal", label: "The paper's four, by annealing" },
  { value: "tabu", label: "The paper's four, by tabu search" },
  { value: "sahc", label: "The paper's four, by hill climbing" },
  { value: "pso", label: "The paper's four, by particle swarm" },
];

const readings = [
  { value: "equations", label: "Equations" },
  { value: "prose", label: "Prose" },
  { value: "authors", label: "Authors' code" },
];

interface CreateProps {
  work: TerraWork;
  generator: Generator;
}

function CandidateButton({ work, candidate }: { work: TerraWork; candidate: Candidate }) {
  const { answer } = useAnswer({ op: "terra.sketch", map: mapText(candidate.rows) });
  return (
    <button
      type="button"
      aria-label={`The map of seed ${candidate.seed}`}
      aria-pressed={sameMap(candidate.rows, work.value.rows)}
      onClick={() => work.change({ rows: candidate.rows })}
    >
      <EnginePicture svg={answer?.svg ?? ""} />
    </button>
  );
}

/** A board of another shape has no use for the old one's locks. */
function regenerate({ work, generator }: CreateProps, changes: Partial<Settings>, seed?: string) {
  const before = work.value.settings;
  const settings = { ...before, ...changes };
  const reshaped = settings.size !== before.size || settings.skewed !== before.skewed;
  const locks = reshaped ? { locked: [], waterLocked: false } : {};
  return generator.generate({ settings, ...locks }, seed);
}

function MoreSettings(props: CreateProps) {
  const { work } = props;
  const { settings } = work.value;
  const [attempt, fault] = useAttempt();
  const [typed, setTyped] = useState<Partial<Settings>>({});
  const [seed, setSeed] = useState("");
  const { size, tiles } = { ...settings, ...typed };
  const amend = (changes: Partial<Settings>) =>
    work.amend({ settings: { ...settings, ...changes } });
  const apply = async () => {
    const chosen = seed.trim() || undefined;
    // A trial with no search shows a typing slip here, beside it.
    const trial = generateRequest(
      { ...format.initial, settings: { ...settings, ...typed } },
      chosen ?? "0",
    );
    const { rows } = await ask({ ...trial, evaluations: 1 });
    setTyped({});
    await regenerate(props, { tiles, ...outlineOf(rows) }, chosen);
  };
  return (
    <Fold title="More settings">
      <Select
        label="Goal"
        choices={methods}
        value={settings.method}
        onChange={(method) => amend({ method })}
      />
      <Segmented
        label="Reading of the paper"
        hint="Its equations, its prose and its authors' later code differ on f2, f3 and f4."
        choices={readings}
        value={settings.reading}
        onChange={(reading) => amend({ reading })}
      />
      <div class="columns">
        <TextField
          label="Any size"
          hint="Up to 24x24"
          value={size}
          onChange={(size) => setTyped({ ...typed, size })}
        />
        <TextField
          label="Tile counts"
          hint="10, or Y=12,I=35"
          placeholder="Usual"
          value={tiles}
          onChange={(tiles) => setTyped({ ...typed, tiles })}
        />
        <TextField label="Seed" placeholder="Any" numeric value={seed} onChange={setSeed} />
      </div>
      <ErrorNote fault={fault} />
      <Button onClick={() => attempt(apply)}>Use these settings</Button>
    </Fold>
  );
}

export function CreateTab(props: CreateProps) {
  const { work } = props;
  const { settings, candidates } = work.value;
  const { size } = settings;
  const listed = sizes.some(({ value }) => value === size);
  return (
    <>
      <Segmented
        label="Style"
        choices={styles}
        hint={styles.find(({ value }) => value === settings.style)?.hint}
        value={settings.style}
        onChange={(style) => regenerate(props, { style, method: "design" })}
      />
      <Select
        label="Size"
        choices={listed ? sizes : [...sizes, { value: size, label: size.replace("x", " × ") }]}
        value={size}
        onChange={(size) => regenerate(props, { size, tiles: "" })}
      />
      <div>
        <Checkbox
          label="Start with a short row"
          value={settings.skewed}
          onChange={(skewed) => regenerate(props, { skewed })}
        />
        <Checkbox
          label="A one-spade neighbour for every hex (f4)"
          hint="Off, digging costs more, as on most published maps."
          value={settings.f4}
          onChange={(f4) => work.change({ settings: { ...settings, f4 } })}
        />
      </div>
      {candidates.length > 0 && (
        <Section title="Candidates">
          <div class="terra-candidates">
            {candidates.map((candidate) => (
              <CandidateButton key={candidate.seed} work={work} candidate={candidate} />
            ))}
          </div>
        </Section>
      )}
      <div>
        <MoreSettings {...props} />
        <LimitsEditor work={work} />
        <Fold title="How it works">
          <p>
            Hexwright lays the water first and the colours second, swapping hexes until the map
            meets every limit of the panel. The limits on colours are the best value that any of six
            published maps has; the limits on shape keep it like them.
          </p>
          <p>
            Such a map is even on these measures. That does not show that it is balanced in play.
          </p>
        </Fold>
      </div>
    </>
  );
}
