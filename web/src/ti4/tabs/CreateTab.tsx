import { useEffect, useState } from "preact/hooks";
import { ask } from "../../engine/client";
import { sourceOf } from "../../engine/files";
import { useAnswer, useAttempt } from "../../engine/hooks";
import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { download } from "../../ui/export";
import { Checkbox, Segmented, Select, Slider, TextField } from "../../ui/fields";
import { ErrorNote, Warnings } from "../../ui/notes";
import { FileButton } from "../../ui/opening";
import { Fold } from "../../ui/panels";
import { boardFields, type Host } from "../actions";
import { type Settings, withItem } from "../work";
import { optimal, Seats } from "./Seats";

/** The request fields whose errors this panel shows beside their controls. */
export const faultsInCreateTab = ["sets"];

const sets = { base: "Base game", pok: "Prophecy of Kings", te: "Thunder's Edge" };
const modeHints = {
  balanced: "Even seats, with little to fight over between them.",
  conflictive: "Even seats, with rich systems between neighbours.",
  random: "A legal deal, with no balancing.",
};
const noTemplate = { template: "", templateFile: "" };

function BoardFields({ host }: { host: Host }) {
  const { settings, generate } = host;
  const layouts = useAnswer({ op: "ti4.layouts" }).answer?.results ?? [];
  const boards = layouts.filter(({ players }) => players === settings.players);
  return (
    <>
      <Segmented
        label="Players"
        value={settings.players}
        choices={[2, 3, 4, 5, 6, 7, 8].map((value) => ({ value, label: String(value) }))}
        onChange={(players) => generate({ players, layout: "", ...noTemplate })}
      />
      <fieldset class="field">
        <legend>Sets</legend>
        <div class="ti4-sets">
          {Object.entries(sets).map(([set, label]) => (
            <Checkbox
              key={set}
              label={label}
              value={settings.sets.includes(set)}
              onChange={(on) => generate({ sets: withItem(settings.sets, set, on) })}
            />
          ))}
        </div>
      </fieldset>
      <ErrorNote fault={host.dealing.fault} field="sets" />
      <Select
        label="Board"
        value={settings.layout}
        choices={[
          { value: "", label: settings.templateFile ? "As in your template" : "The most even one" },
          ...boards.map(({ id, name }) => ({ value: id, label: `The ${name} board` })),
        ]}
        onChange={(layout) => generate({ layout, ...noTemplate })}
      />
    </>
  );
}

function ModeFields({ host }: { host: Host }) {
  const { settings, shown } = host;
  const [dragged, setDragged] = useState<number>();
  useEffect(() => setDragged(undefined), [shown?.ttpg]);
  const held = host.work.value.origin && settings.method === "search" ? settings.conflict : null;
  const redeal = (changes: Partial<Settings>) =>
    host.work.value.locks.length > 0 ? host.rebalance(changes) : host.generate(changes);
  return (
    <>
      <Segmented
        label="Mode"
        value={settings.mode}
        hint={modeHints[settings.mode]}
        choices={[
          { value: "balanced", label: "Balanced" },
          { value: "conflictive", label: "Conflictive" },
          { value: "random", label: "Random" },
        ]}
        onChange={(mode) => redeal({ mode, conflict: null })}
      />
      <Slider
        label="Conflict"
        hint="How rich the systems between neighbours are; 1 is average."
        min={0}
        max={2}
        step={0.05}
        value={dragged ?? held ?? Math.round((shown?.conflict ?? 0) * 20) / 20}
        disabled={settings.mode === "random" || settings.method === "tiers"}
        onChange={setDragged}
        onCommit={(conflict) =>
          redeal({ conflict, mode: conflict > 1 ? "conflictive" : "balanced" })
        }
      />
    </>
  );
}

function TemplateFields({ host }: { host: Host }) {
  const { settings, generate } = host;
  const [attempt, fault] = useAttempt();
  const request = { op: "ti4.templates" as const, ...boardFields(settings) };
  const templates = useAnswer(request).answer?.results ?? [];
  const builtIn = templates.find(({ name }) => name === settings.template) ?? templates[0];
  const inUse = settings.template !== "" || settings.method === "tiers";
  const own = "own file";

  const load = async (file: File) => {
    const read = await ask({
      op: "ti4.templates",
      template: await sourceOf(file),
    });
    const [template] = read.results;
    if (template)
      await generate({
        players: template.players,
        layout: "",
        template: "",
        templateFile: template.file,
      });
  };
  return (
    <>
      <Segmented
        label="Method"
        value={settings.method}
        choices={[
          { value: "search", label: "Search for even seats" },
          { value: "tiers", label: "Deal by tiers" },
        ]}
        onChange={(method) => generate({ method })}
      />
      <Select
        label="Template"
        hint={inUse && !settings.templateFile ? builtIn?.about : undefined}
        value={settings.templateFile ? own : settings.template}
        choices={[
          { value: "", label: settings.method === "tiers" ? "The default" : "None" },
          ...templates.map(({ name }) => ({ value: name, label: name })),
          ...(settings.templateFile ? [{ value: own, label: "Your own" }] : []),
        ]}
        onChange={(template) => generate({ ...noTemplate, template })}
      />
      <div class="row">
        <Button
          icon="download"
          onClick={() => download("template.txt", settings.templateFile || (builtIn?.file ?? ""))}
        >
          Save to edit
        </Button>
        <FileButton onFile={(file) => attempt(() => load(file))}>Load a template</FileButton>
      </div>
      <ErrorNote fault={fault} />
    </>
  );
}

function SeedFields({ host }: { host: Host }) {
  const [seed, setSeed] = useState("");
  return (
    <>
      <TextField
        label="Seed"
        numeric
        value={seed}
        onChange={setSeed}
        hint={host.work.value.origin}
      />
      <div class="row">
        <Button disabled={!seed.trim()} onClick={() => host.generate({}, seed)}>
          Deal this seed
        </Button>
      </div>
    </>
  );
}

export function CreateTab({ host }: { host: Host }) {
  const { shown } = host;
  return (
    <>
      {shown && <Seats galaxy={shown} columns={optimal} />}
      <div class="stack">
        <BoardFields host={host} />
        <ModeFields host={host} />
      </div>
      <Warnings warnings={[...host.work.value.notes, ...(shown?.warnings ?? [])]} />
      <div>
        <Fold title="Method, template and seed">
          <TemplateFields host={host} />
          <SeedFields host={host} />
        </Fold>
        <Fold title="Legend">
          <ul class="ti4-legend">
            {shown?.view.legend.map(({ svg, meaning }) => (
              <li key={meaning}>
                <EnginePicture svg={svg} />
                {meaning}
              </li>
            ))}
          </ul>
          <small>
            Planets show resources/influence. A tile has its number at the top, and its position (#)
            and nearest seats at the bottom. Red corners mark an anomaly. On the board, the arrow
            keys move, Enter picks a tile and L locks it.
          </small>
        </Fold>
        <Fold title="How it works">
          <p>
            Every system belongs to its nearest home, and neighbours split the ones that they tie
            for. A planet counts for its larger number. The gap is the best seat minus the worst.
          </p>
          <p>
            The search swaps tiles until resources, influence and total are level, then planets,
            tech skips and what each home can reach. It keeps anomalies apart, and matching
            wormholes too.
          </p>
          <p>
            Tiers is the older method: it sorts the blue tiles into three piles by worth, and deals
            them onto a template.
          </p>
        </Fold>
      </div>
    </>
  );
}
