// The settings of the goal of fair play.
import { Button } from "../../ui/Button";
import { Checkbox, Segmented } from "../../ui/fields";
import { Fold } from "../../ui/panels";
import type { Designer } from "../actions";
import type { Catalogue } from "../answers";
import { playerCounts, type Settings } from "../work";
import { byColour } from "./figures";

interface GroupProps {
  settings: Settings;
  catalogue?: Catalogue;
  designer: Designer;
}

export function GroupFactions({ settings: { factions }, catalogue, designer }: GroupProps) {
  const all = catalogue ? byColour(catalogue) : [];
  const toggle = (id: string, isOn: boolean) =>
    designer.set({ factions: isOn ? [...factions, id] : factions.filter((each) => each !== id) });
  return (
    <Fold title={`Your group's factions: ${factions.length || "all"}`}>
      <small>Tick two or more, and the map is made fair among those alone.</small>
      <div class="terra-choices">
        {all.map(({ id, title }) => (
          <Checkbox
            key={id}
            label={title}
            value={factions.includes(id)}
            onChange={(isOn) => toggle(id, isOn)}
          />
        ))}
      </div>
      <Button disabled={factions.length === 0} onClick={() => designer.set({ factions: [] })}>
        Count all factions
      </Button>
    </Fold>
  );
}

export function FairPlay(props: GroupProps) {
  const { settings, designer } = props;
  return (
    <div class="stack">
      <div class="row">
        <Button kind="primary" icon="dice" onClick={() => designer.generate()}>
          Make a fair map
        </Button>
        <Button onClick={designer.race}>Search longer</Button>
      </div>
      <small>
        The quick search trusts an estimate. In the longer one bots play the best maps against each
        other, which takes minutes. Both end with a play-test.
      </small>
      <Segmented
        label="Players"
        choices={playerCounts}
        value={settings.players}
        onChange={(players) => designer.set({ players })}
      />
      <GroupFactions {...props} />
    </div>
  );
}
