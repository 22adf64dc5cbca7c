import { useState } from "preact/hooks";
import { ask } from "../../engine/client";
import { sourceOf } from "../../engine/files";
import { useAnswer, useAttempt } from "../../engine/hooks";
import type { Source } from "../../engine/protocol";
import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { download } from "../../ui/export";
import { Segmented, Select, Slider, TextField } from "../../ui/fields";
import { ErrorNote, Warnings } from "../../ui/notes";
import { FileButton } from "../../ui/opening";
import { Fold } from "../../ui/panels";
import { type Host, strayTiles } from "../actions";
import { boardFields, ownTiles } from "../requests";
import { own } from "../work";
import { SetBoxes } from "./choices";
import { Measures } from "./Measures";
import { type Judging, Verdict } from "./Verdict";

const modeHints = {
  balanced: "Even seats, with little to fight over between them.",
  conflictive: "Even seats, with rich systems between neighbours.",
  random: "A legal deal, with no balancing.",
};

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
        onChange={(players) => generate({ players, layout: "", template: "" })}
      />
      <SetBoxes value={settings.sets} onChange={(sets) => generate({ sets })} />
      <Select
        label="Board"
        value={settings.layout}
        choices={[
          {
            value: "",
            label: settings.template === own ? "As in your template" : "The most even one",
          },
          ...(settings.layout === own ? [{ value: own, label: "That of this map" }] : []),
          ...boards.map(({ id, name }) => ({ value: id, label: `The ${name} board` })),
        ]}
        onChange={(layout) => generate({ layout, template: "" })}
      />
    </>
  );
}

function ModeFields({ host }: { host: Host }) {
  const { settings, shown } = host;
  const [dragged, setDragged] = useState<number>();

  const held =
    settings.method === "search" && settings.mode !== "random" ? settings.conflict : null;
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
        onChange={(mode) => host.rebalance({ mode, conflict: null })}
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
        onCommit={(conflict) => {
          setDragged(undefined);
          host.rebalance({ conflict, mode: conflict > 1 ? "conflictive" : "balanced" });
        }}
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

  const load = async (source: Source) => {
    const [template] = (await ask({ op: "ti4.templates", template: source, ...ownTiles(settings) }))
      .results;
    if (!template) return;
    const { players, file } = template;
    generate({ players, layout: "", template: own, templateFile: file });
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
        hint={inUse && settings.template !== own ? builtIn?.about : undefined}
        value={settings.template}
        choices={[
          { value: "", label: settings.method === "tiers" ? "The default" : "None" },
          ...templates.map(({ name }) => ({ value: name, label: name })),
          ...(settings.templateFile ? [{ value: own, label: "Your own" }] : []),
        ]}
        onChange={(template) =>
          attempt(() => (template === own ? load(settings.templateFile) : generate({ template })))
        }
      />
      <div class="row">
        <Button
          icon="download"
          onClick={() =>
            download(
              "template.txt",
              settings.template === own ? settings.templateFile : (builtIn?.file ?? ""),
            )
          }
        >
          Save to edit
        </Button>
        <FileButton onFile={(file) => attempt(async () => load(await sourceOf(file)))}>
          Load a template
        </FileButton>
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
        onSubmit={() => seed.trim() && host.generate({}, seed)}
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

export function CreateTab({ host, ...judging }: Judging & { host: Host }) {
  const { shown } = host;
  return (
    <>
      {shown && <Verdict galaxy={shown} {...judging} />}
      <div class="stack">
        <BoardFields host={host} />
        <ModeFields host={host} />
      </div>
      <Warnings
        warnings={[
          ...host.work.value.notes,
          ...(shown?.warnings ?? []),
          ...strayTiles(host.work.value),
        ]}
      />
      <div>
        <Fold title="By five tools' measures">{shown && <Measures galaxy={shown} />}</Fold>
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
            The search swaps tiles until the seats are level by our measure and by those of four
            other tools, so the map is fair wherever a player checks it. It keeps anomalies apart,
            and matching wormholes too.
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
