// The host's own table: who plays what, the house rules, and which tiles are in the box.
import { Button } from "../../ui/Button";
import { Checkbox, Select } from "../../ui/fields";
import { Section } from "../../ui/panels";
import type { Host } from "../actions";
import { factionTiles, type System, type Viewed } from "../answers";
import { withItem } from "../work";
import { dealtFrom, useSystems } from "./systems";

const houseRules = {
  paired_wormholes: "No alpha or beta wormhole is alone",
  clear_paths: "No supernova or nebula blocks a home's way to the centre",
  distant_legendaries: "No legendary planet is beside a home",
  shared_legendaries: "No seat has more than its share of legendary planets",
};

function Factions({ host, galaxy, systems }: { host: Host; galaxy: Viewed; systems: System[] }) {
  const seated = factionTiles(galaxy);
  const choicesFor = (own: string) =>
    systems
      .filter(
        ({ id, role }) => id === own || (["home", "gate"].includes(role) && !seated.includes(id)),
      )
      .map(({ id, faction = "" }) => ({ value: id, label: faction.replace(/^The /, "") }))
      .sort((a, b) => a.label.localeCompare(b.label));
  return (
    <div class="ti4-pairs">
      {seated.map((tile, seat) => (
        <Select
          key={galaxy.homes[seat]}
          label={`Seat ${seat + 1}`}
          value={tile}
          choices={[{ value: "-", label: "No faction" }, ...choicesFor(tile)]}
          onChange={(chosen) => host.seat(seat, chosen)}
        />
      ))}
    </div>
  );
}

interface TileListProps {
  host: Host;
  label: string;
  list: "excluded" | "required";
  systems: System[];
}

function TileList({ host, label, list, systems }: TileListProps) {
  const { sets, excluded, required, [list]: listed } = host.settings;
  const free = dealtFrom(systems, sets).filter(
    ({ id }) => ![...excluded, ...required].includes(id),
  );
  const include = (id: string, wanted: boolean) =>
    host.set({ [list]: withItem(listed, id, wanted) });
  return (
    <>
      <Select
        key={listed.length}
        label={label}
        value=""
        choices={[
          { value: "", label: "Add a tile…" },
          ...free.map(({ id, title }) => ({ value: id, label: `${id} ${title}` })),
        ]}
        onChange={(id) => id && include(id, true)}
      />
      {listed.length > 0 && (
        <div class="row">
          {listed.map((id) => (
            <Button key={id} icon="cross" onClick={() => include(id, false)}>
              <span class="visually-hidden">Remove </span>
              {id} {systems.find((system) => system.id === id)?.title}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

export function TableTab({ host }: { host: Host }) {
  const systems = useSystems();
  const { waived } = host.settings;
  return (
    <>
      <Section title="Factions">
        {host.shown && <Factions host={host} galaxy={host.shown} systems={systems} />}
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
        <TileList host={host} label="Leave out" list="excluded" systems={systems} />
        <TileList host={host} label="Always include" list="required" systems={systems} />
        <small>
          These apply to the next galaxy or rebalance. To keep a tile in one place, tap a position
          on the board, put the tile there and lock it.
        </small>
      </Section>
    </>
  );
}
