// What the host can change in a draft that is under way.
import { useState } from "preact/hooks";
import type { Draft } from "../../engine/answers/ti4";
import { Button } from "../../ui/Button";
import { Select, TextField } from "../../ui/fields";
import { Fold } from "../../ui/panels";
import type { Moves } from "../drafting";
import { listed } from "../requests";
import { useFactions } from "../tabs/systems";
import type { Settings } from "../work";

interface HostProps {
  draft: Draft;
  moves: Moves;
}

function Rename({ draft, moves }: HostProps) {
  const [player, setPlayer] = useState(0);
  const [name, setName] = useState("");
  const rename = () => {
    if (!name.trim()) return;
    moves.make({ rename: listed([`${draft.players[player]?.name}=${name}`]) });
    setName("");
  };
  return (
    <Fold title="Rename a player">
      <div class="columns">
        <Select
          label="Player"
          value={player}
          choices={draft.players.map((each, value) => ({ value, label: each.name }))}
          onChange={(chosen) => setPlayer(chosen)}
        />
        <TextField label="New name" value={name} onChange={setName} onSubmit={rename} />
      </div>
      <div class="row">
        <Button icon="pencil" disabled={!name.trim()} onClick={rename}>
          Rename
        </Button>
      </div>
    </Fold>
  );
}

function AddFaction({ draft, moves, settings }: HostProps & { settings: Settings }) {
  const [faction, setFaction] = useState("");
  const used = [...draft.factions, ...draft.bans.filter(({ taken_by }) => taken_by !== null)];
  const choices = useFactions(settings)
    .filter(({ id }) => !used.some((each) => each.id === id))
    .map(({ id, name }) => ({ value: id, label: name }));
  const add = () => {
    moves.make({ add_faction: [faction] });
    setFaction("");
  };
  return (
    <Fold title="Add a faction">
      <Select
        label="Faction to add"
        value={faction}
        choices={[{ value: "", label: "Choose one…" }, ...choices]}
        onChange={(id) => setFaction(id)}
      />
      <div class="row">
        <Button icon="plus" disabled={!faction} onClick={add}>
          Add to the pool
        </Button>
      </div>
    </Fold>
  );
}

export function HostTools(props: HostProps & { settings: Settings }) {
  const { next, deals_factions } = props.draft;
  return (
    <>
      <Rename {...props} />
      {next !== null && !deals_factions && <AddFaction {...props} />}
    </>
  );
}
