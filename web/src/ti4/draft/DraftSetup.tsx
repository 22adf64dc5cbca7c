// What the host settles before a draft starts.
import { Button } from "../../ui/Button";
import { Checkbox, Select, TextArea, TextField } from "../../ui/fields";
import { OpenBox } from "../../ui/opening";
import { Fold } from "../../ui/panels";
import type { Host } from "../actions";
import { drafters, limitLabels } from "../requests";
import { openDraft } from "../sharing";
import { PickList, SetBoxes } from "../tabs/choices";
import { Slices } from "../tabs/Slices";
import { useFactions, useSliceBoards } from "../tabs/systems";
import { TileLists } from "../tabs/TableTab";
import type { DraftOptions } from "../work";

const kindHints = {
  milty: "Each player picks a slice of five systems, a faction and a seat.",
  eq: "Slices have four systems. Those between neighbours are laid first, for all to see.",
  nucleus: "Slices have three systems, the rest is laid first, and speaker order is a fourth pick.",
  minor: "As Milty EQ, with the homes of factions that are not playing between neighbours.",
  map: "The map stays as it is. Each player picks a faction, a seat and a place in speaker order.",
};

/** The engine reads the number, and says what it accepts. */
function NumberOption({
  host,
  field,
  label,
  usual,
}: {
  host: Host;
  field: string;
  label: string;
  usual?: string;
}) {
  const { poolOptions } = host.work.value;
  return (
    <TextField
      label={label}
      numeric
      placeholder={usual}
      value={poolOptions[field] ?? ""}
      onChange={(value) =>
        host.work.change({ poolOptions: { ...poolOptions, [field]: value } }, field)
      }
    />
  );
}

function Teams({
  options,
  onChange,
}: {
  options: DraftOptions;
  onChange(changes: Partial<DraftOptions>): void;
}) {
  return (
    <>
      <Select
        label="Teams"
        value={options.teams}
        choices={[
          { value: "none", label: "No alliances" },
          { value: "listed", label: "Pairs as named: first with second, and so on" },
          { value: "random", label: "Pairs at random" },
        ]}
        onChange={(teams) => onChange({ teams })}
      />
      {options.teams !== "none" && (
        <Select
          label="Team seats"
          value={options.teamSeats}
          choices={[
            { value: "free", label: "Anywhere" },
            { value: "opposite", label: "Opposite each other" },
            { value: "neighbours", label: "Side by side" },
          ]}
          onChange={(teamSeats) => onChange({ teamSeats })}
        />
      )}
    </>
  );
}

export function DraftSetup({ host, onStart }: { host: Host; onStart(): unknown }) {
  const { work, settings } = host;
  const options = work.wanted.draftOptions;
  const hasSlices = options.kind !== "map";
  const choose = (changes: Partial<DraftOptions>, group?: string) =>
    work.change(({ draftOptions }) => ({ draftOptions: { ...draftOptions, ...changes } }), group);
  const players = drafters(work.value);
  const boards = useSliceBoards(players);
  const factions = {
    choices: useFactions(settings).map(({ id, name }) => ({ value: id, label: name })),
    prompt: "Add a faction…",
  };

  return (
    <>
      <TextField
        label="Players' names"
        placeholder="Ann, Bob, Cy, Dee, Eli, Flo"
        hint={`With commas between. The draft is for ${players} ${players === 1 ? "player" : "players"}.`}
        value={options.names}
        onChange={(names) => choose({ names }, "names")}
        onSubmit={onStart}
      />
      <Select
        label="Kind of draft"
        hint={kindHints[options.kind]}
        value={options.kind}
        choices={[
          { value: "milty", label: "Milty" },
          { value: "eq", label: "Milty EQ" },
          { value: "nucleus", label: "Nucleus" },
          { value: "minor", label: "Minor factions" },
          { value: "map", label: "On this galaxy" },
        ]}
        onChange={(kind) => choose({ kind })}
      />
      <SetBoxes value={settings.sets} onChange={(sets) => host.set({ sets })} />
      <div class="row">
        <Button kind="primary" icon="dice" onClick={onStart}>
          Start the draft
        </Button>
      </div>
      <div>
        <Fold title="Factions and bans">
          <Select
            label="Bans"
            hint="Before the picks, each player bans so many. The pool is drawn from the rest."
            value={options.bans}
            choices={[0, 1, 2, 3].map((value) => ({
              value,
              label: value ? `${value} for each player` : "No round of bans",
            }))}
            onChange={(bans) => choose({ bans })}
          />
          <Checkbox
            label="Deal each player a faction at random"
            value={options.dealFactions}
            onChange={(dealFactions) => choose({ dealFactions })}
          />
          {!options.dealFactions && (
            <NumberOption
              host={host}
              field="faction_count"
              label="Factions on offer"
              usual={String(players + 3)}
            />
          )}
          <PickList
            {...factions}
            label="Always offer"
            value={options.required}
            taken={options.banned}
            onChange={(required) => choose({ required })}
          />
          <PickList
            {...factions}
            label="Never offer"
            value={options.banned}
            taken={options.required}
            onChange={(banned) => choose({ banned })}
          />
        </Fold>
        <Fold title="Order, teams and board">
          <Checkbox
            label="Pick in the order of the names"
            value={options.keepOrder}
            onChange={(keepOrder) => choose({ keepOrder })}
          />
          <Teams options={options} onChange={choose} />
          {hasSlices && (
            <Select
              label="Board"
              value={boards.some(({ value }) => value === options.layout) ? options.layout : ""}
              choices={[{ value: "", label: "One that a box can lay" }, ...boards]}
              onChange={(layout) => choose({ layout })}
            />
          )}
        </Fold>
        {hasSlices && (
          <Fold title="Pool size and limits">
            <Checkbox
              label="Make the slices alike"
              hint="Otherwise they are equal in worth, and differ in kind."
              value={options.alike}
              onChange={(alike) => choose({ alike })}
            />
            <NumberOption
              host={host}
              field="slices"
              label="Slices"
              usual="One more than the players"
            />
            <div class="ti4-pairs">
              {Object.entries(limitLabels).map(([field, label]) => (
                <NumberOption key={field} {...{ host, field, label }} />
              ))}
            </div>
            <small>
              Unless you say otherwise, a Milty slice has at least 2.5 resources and 4 influence,
              and a total of 9 to 13.
            </small>
            <TileLists host={host} />
            <TextArea
              label="Pool"
              hint="Slices from elsewhere, to draft in place of new ones."
              placeholder="26,41,35,48,62|27,39,64,44,69|…"
              rows={2}
              value={options.pool}
              onChange={(pool) => choose({ pool }, "pool")}
            />
          </Fold>
        )}
        <Fold title="Go on with a draft">
          <OpenBox label="Paste its link" oneLine onOpen={openDraft} />
        </Fold>
        <Fold title="Slices alone, for a draft on another site">
          <Slices host={host} />
        </Fold>
      </div>
    </>
  );
}
