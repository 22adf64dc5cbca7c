import { ask, render } from "../../engine/client";
import { useAnswer, useAttempt } from "../../engine/hooks";
import { declared } from "../../engine/requests";
import { EnginePicture } from "../../ui/BoardView";
import { Button, CopyButton } from "../../ui/Button";
import { download, pngOf } from "../../ui/export";
import { Select, TextField } from "../../ui/fields";
import { ErrorNote, Warnings } from "../../ui/notes";
import { OpenBox } from "../../ui/opening";
import { Fold, Section } from "../../ui/panels";
import type { Host } from "../actions";
import type { Pool } from "../answers";
import { poolLimits } from "../requests";

const limitFields = [
  ["min_resources", "Least resources"],
  ["min_influence", "Least influence"],
  ["min_total", "Least total"],
  ["max_total", "Most total"],
] as const;

function Draft({ host, pool }: { host: Host; pool: Pool }) {
  const { work, settings } = host;
  const [attempt, fault] = useAttempt();
  const seats = Array.from({ length: settings.players }, (_, i) => i + 1);
  const takenBy = pool.slices.map((_, slice) => work.value.takenBy[slice] ?? 0);
  const picks = seats.map((seat) => takenBy.indexOf(seat) + 1);
  const waiting = seats.filter((seat) => !takenBy.includes(seat));

  const give = (slice: number, seat: number) =>
    work.change({
      takenBy: takenBy.map((taker, i) => (i === slice ? seat : taker === seat ? 0 : taker)),
    });
  const savePicture = async () =>
    download("slices.png", await pngOf(await render({ op: "ti4.slices", pool: pool.tts }, "svg")));

  return (
    <>
      <ul class="ti4-pairs ti4-slices">
        {pool.slices.map(({ tiles, svg = "", resources, influence }, slice) => (
          <li key={tiles.join()}>
            <EnginePicture
              svg={svg}
              label={`Tiles ${tiles.join(", ")}: ${resources} resources, ${influence} influence`}
            />
            <Select
              label={`Slice ${slice + 1} goes to`}
              value={seats.includes(takenBy[slice] ?? 0) ? (takenBy[slice] ?? 0) : 0}
              choices={[
                { value: 0, label: "Nobody" },
                ...seats.map((value) => ({ value, label: `Seat ${value}` })),
              ]}
              onChange={(seat) => give(slice, seat)}
            />
          </li>
        ))}
      </ul>
      <div class="row">
        <Button
          kind="primary"
          icon="hex"
          disabled={waiting.length > 0}
          onClick={() => host.assemble(picks)}
        >
          Assemble the map
        </Button>
        {waiting.length > 0 && <small>Seats still to pick: {waiting.join(", ")}</small>}
      </div>
      <ErrorNote fault={fault} />
      <Section title="Take the pool to a draft">
        <div class="row">
          <CopyButton text={pool.tts}>Tabletop Simulator</CopyButton>
          <CopyButton text={pool.async}>AsyncTI4</CopyButton>
          <CopyButton text={pool.miltydraft}>miltydraft</CopyButton>
          <Button icon="download" onClick={() => attempt(savePicture)}>
            Picture
          </Button>
        </div>
      </Section>
    </>
  );
}

export function SlicesTab({ host }: { host: Host }) {
  const { work, settings } = host;
  const typed = work.value.poolOptions;
  const type = (field: string) => (value: string) =>
    work.change({ poolOptions: { ...typed, [field]: value } }, field);
  const limits = poolLimits(work.value);
  const stored = work.value.pool;
  const shown = useAnswer(
    stored ? { op: "ti4.slices", pool: stored, view: true, ...limits } : undefined,
  );

  return (
    <>
      <div class="stack">
        <p>
          Even Milty slices for {settings.players} players. Each has three blue tiles and two red.
          The players and sets come from Create.
        </p>
        <div class="row">
          <Button kind={stored ? "plain" : "primary"} icon="dice" onClick={host.makePool}>
            New slices
          </Button>
        </div>
        <ErrorNote fault={shown.fault} />
        <div>
          <Fold title="Pool size and limits">
            <TextField
              label="Slices"
              numeric
              placeholder="One more than the players"
              value={typed.slices ?? ""}
              onChange={type("slices")}
              onSubmit={host.makePool}
            />
            <div class="ti4-pairs">
              {limitFields.map(([field, label]) => (
                <TextField
                  key={field}
                  label={label}
                  numeric
                  placeholder={String(declared["ti4.slices"][field].default)}
                  value={typed[field] ?? ""}
                  onChange={type(field)}
                  onSubmit={host.makePool}
                />
              ))}
            </div>
          </Fold>
          <Fold title="Use your own slices">
            <OpenBox
              label="Paste slices"
              placeholder="26,41,35,48,62|27,39,64,44,69|…"
              oneLine
              onOpen={async (pool) =>
                work.change({ pool: (await ask({ op: "ti4.slices", pool })).tts, takenBy: [] })
              }
            />
          </Fold>
        </div>
      </div>
      <Warnings warnings={shown.answer?.warnings} />
      {shown.answer && <Draft host={host} pool={shown.answer} />}
    </>
  );
}
