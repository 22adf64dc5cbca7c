// A pool that is drafted somewhere else, and the map that its picks make.

import type { Pool } from "../../engine/answers/ti4";
import { ask, render } from "../../engine/client";
import { useAnswer, useAttempt } from "../../engine/hooks";
import { EnginePicture } from "../../ui/BoardView";
import { Button, CopyButton } from "../../ui/Button";
import { download, pngOf } from "../../ui/export";
import { Select } from "../../ui/fields";
import { ErrorNote, Warnings } from "../../ui/notes";
import { OpenBox } from "../../ui/opening";
import { Section } from "../../ui/panels";
import type { Host } from "../actions";
import { ownTiles, poolLimits, sliceTable } from "../requests";
import { useSliceBoards } from "./systems";

function Seating({ host, pool }: { host: Host; pool: Pool }) {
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
    download(
      "slices.png",
      await pngOf(await render({ op: "ti4.slices", pool: pool.tts, ...ownTiles(settings) }, "svg")),
    );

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

export function Slices({ host }: { host: Host }) {
  const { work, settings } = host;
  const stored = work.value.pool;
  const fields = sliceTable(work.value);
  const boards = useSliceBoards(settings.players);
  const shown = useAnswer(
    stored ? { ...fields, pool: stored, view: true, ...poolLimits(work.value) } : undefined,
  );

  if (boards.length === 0)
    return <p>Slices are for 3 to 8 players. Choose so many on the Create tab.</p>;
  return (
    <>
      <p>
        Even Milty slices for the {settings.players} players of the Create tab, with the sets and
        limits above.
      </p>
      {boards.length > 1 && (
        <Select
          label="Board for the slices"
          value={fields.layout ?? ""}
          choices={[{ value: "", label: "The usual one for Milty slices" }, ...boards]}
          onChange={(layout) => work.change({ poolOptions: { ...work.value.poolOptions, layout } })}
        />
      )}
      <div class="row">
        <Button icon="dice" onClick={host.makePool}>
          New slices
        </Button>
      </div>
      <ErrorNote fault={shown.fault} />
      <Warnings warnings={shown.answer?.warnings} />
      {shown.answer && "slices" in shown.answer && <Seating host={host} pool={shown.answer} />}
      <OpenBox
        label="Paste slices"
        placeholder="26,41,35,48,62|27,39,64,44,69|…"
        oneLine
        onOpen={async (pool) =>
          work.change({ pool: (await ask({ ...fields, pool })).tts, takenBy: [] })
        }
      />
    </>
  );
}
