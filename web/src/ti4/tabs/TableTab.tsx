// The host's own table: who plays what, the house rules, and which tiles are in the box.

import type { Faction } from "../../engine/answers/ti4";
import { ask } from "../../engine/client";
import type { Source } from "../../engine/protocol";
import { Button } from "../../ui/Button";
import { download } from "../../ui/export";
import { Checkbox, Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { OpenBox } from "../../ui/opening";
import { Fold, Section } from "../../ui/panels";
import type { Host } from "../actions";
import { convertRequest } from "../requests";
import { clockwise, factionIds, type Viewed } from "../seats";
import { withItem } from "../work";
import { PickList } from "./choices";
import { dealtFrom, useFactions, useSystems } from "./systems";

const houseRules = {
  paired_wormholes: "No alpha or beta wormhole is alone",
  clear_paths: "No supernova or nebula blocks a home's way to the centre",
  distant_legendaries: "No legendary planet is beside a home",
  shared_legendaries: "No seat has more than its share of legendary planets",
};

function seatChoices({ name, homes, home_ids }: Faction) {
  return home_ids.map((value, i) => ({
    value,
    label: homes.length > 1 ? `${name}, on tile ${homes[i]}` : name,
  }));
}

function Wishes({ galaxy }: { galaxy: Viewed }) {
  return (
    <ul class="ti4-wishes follows-board" aria-label="Wishes">
      {galaxy.wishes.map(({ seat, wish, met }) => (
        <li key={`${seat} ${wish}`}>
          <strong class={met ? "ti4-verdict" : "ti4-verdict faulty"}>
            <Icon name={met ? "check" : "warning"} />
            {met ? "Met" : "Not met"}
          </strong>{" "}
          {galaxy.factions[galaxy.seat_numbers.indexOf(seat)]?.short}: {wish}
        </li>
      ))}
    </ul>
  );
}

function Factions({ host, galaxy }: { host: Host; galaxy: Viewed }) {
  const factions = useFactions(host.settings);
  const seated = factionIds(galaxy);
  const isSeated = ({ home_ids }: Faction) => home_ids.some((id) => seated.includes(id));
  const choicesFor = (seat: number) => {
    const own = galaxy.factions[clockwise(galaxy)[seat] ?? 0];
    const choices = factions
      .filter((faction) => !isSeated(faction) || faction.home_ids.includes(own?.id ?? ""))
      .flatMap(seatChoices);
    // It may be from a set that is not in use.
    const isMissing = own && !choices.some(({ value }) => value === own.id);
    return isMissing ? [{ value: own.id, label: own.name }, ...choices] : choices;
  };
  const { wishes } = galaxy;
  const isDrafted = host.work.value.draft !== "";
  return (
    <>
      <div class="ti4-pairs">
        {seated.map((id, seat) => (
          <Select
            key={galaxy.homes[seat]}
            label={`Seat ${seat + 1}`}
            value={id}
            choices={[{ value: "-", label: "No faction" }, ...choicesFor(seat)]}
            onChange={(chosen) => host.seat(seat, chosen === "-" ? "none" : chosen)}
          />
        ))}
      </div>
      <Select
        label="Factions' wishes"
        hint={
          isDrafted
            ? "A draft takes no account of wishes."
            : "Some factions like a tile nearby, as the Muaat do a supernova."
        }
        value={host.settings.wishes}
        choices={[
          { value: "beside", label: "Meet them in full" },
          { value: "board", label: "Only put the tiles on the board" },
          { value: "off", label: "Ignore them" },
        ]}
        onChange={(chosen) => host.set({ wishes: chosen })}
      />
      {wishes.length > 0 && <Wishes galaxy={galaxy} />}
      {wishes.length > 0 && !isDrafted && (
        <div class="row">
          <Button kind="primary" icon="dice" onClick={() => host.rebalance()}>
            Deal again for their wishes
          </Button>
        </div>
      )}
    </>
  );
}

export function TileLists({ host }: { host: Host }) {
  const { sets, excluded, required } = host.settings;
  const choices = dealtFrom(useSystems(host.settings), sets).map(({ id, title }) => ({
    value: id,
    label: `${id} ${title}`,
  }));
  const shared = { choices, prompt: "Add a tile…" };
  return (
    <>
      <PickList
        {...shared}
        label="Leave out"
        value={excluded}
        taken={required}
        onChange={(ids) => host.set({ excluded: ids })}
      />
      <PickList
        {...shared}
        label="Always include"
        value={required}
        taken={excluded}
        onChange={(ids) => host.set({ required: ids })}
      />
    </>
  );
}

const exampleTiles = `ti4-tiles 1
9001 blue: Avalon 2/1 cultural biotic, alpha wormhole
9002 red: gravity rift
9003 home The Fey: Elfhame 3/3
9004A lane: N-S, NE-SW
`;

function OwnTiles({ host }: { host: Host }) {
  const { tiles } = host.settings;
  const own = useSystems(host.settings).filter(({ set }) => set === "own");
  const load = async (source: Source) => {
    const file = (await ask({ op: "ti4.systems", tiles: source })).tiles;
    // The map must still be readable with them.
    await ask({ ...convertRequest(host.work.value), tiles: file });
    host.set({ tiles: file });
  };
  return (
    <Fold title="Tiles of your own">
      {tiles && <p>In use: {own.map(({ id, title }) => `${id} ${title}`).join("; ")}.</p>}
      <OpenBox label="Tiles" placeholder={exampleTiles} onOpen={load} />
      <div class="row">
        <Button icon="download" onClick={() => download("tiles.txt", tiles || exampleTiles)}>
          {tiles ? "Save to edit" : "Save an example"}
        </Button>
        {tiles && <Button onClick={host.dropOwnTiles}>Deal without them</Button>}
      </div>
    </Fold>
  );
}

export function TableTab({ host }: { host: Host }) {
  const { waived } = host.settings;
  return (
    <>
      <Section title="Factions">
        {host.shown && <Factions host={host} galaxy={host.shown} />}
      </Section>
      <Section title="House rules">
        {Object.entries(houseRules).map(([rule, label]) => (
          <Checkbox
            key={rule}
            label={label}
            value={!waived.includes(rule)}
            onChange={(on) => host.set({ waived: withItem(waived, rule, !on) })}
          />
        ))}
      </Section>
      <Section title="Tiles">
        <TileLists host={host} />
        <small>
          These apply to the next galaxy, rebalance or draft. To keep a tile in one place, tap a
          position on the board, put the tile there and lock it.
        </small>
        <OwnTiles host={host} />
      </Section>
    </>
  );
}
