// The settings of the goal of fair play.

import type { Catalogue } from "../../engine/answers/terra";
import { Button } from "../../ui/Button";
import { Checkbox, Segmented } from "../../ui/fields";
import { Fold } from "../../ui/panels";
import type { Designer } from "../actions";
import { hasNewFactions, needsGames, tableOf } from "../requests";
import { expansions, playerCounts, type Settings } from "../work";
import { byColour } from "./figures";

interface GroupProps {
  settings: Settings;
  catalogue?: Catalogue;
  designer: Designer;
}

export function ExpansionChoice({ settings, designer }: Omit<GroupProps, "catalogue">) {
  return (
    <Segmented
      label="Fire & Ice"
      choices={expansions}
      value={settings.fireAndIce}
      onChange={(fireAndIce) => designer.set({ fireAndIce })}
    />
  );
}

/** Who comes to the table, but for their number. */
export function TableChoices(props: GroupProps) {
  return (
    <>
      <ExpansionChoice {...props} />
      <GroupFactions {...props} />
    </>
  );
}

function GroupFactions({ settings, catalogue, designer }: GroupProps) {
  const { factions } = settings;
  const all = (catalogue ? byColour(catalogue) : []).filter(
    ({ id, fire_and_ice }) =>
      !fire_and_ice || hasNewFactions(tableOf(settings)) || factions.includes(id),
  );
  const toggle = (id: string, isOn: boolean) =>
    designer.set({ factions: isOn ? [...factions, id] : factions.filter((each) => each !== id) });
  return (
    <Fold title={`Your group's factions: ${factions.length > 1 ? factions.length : "all"}`}>
      <small>Tick two or more. The bots then play those, and only those count.</small>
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

/** A map that was made here is made again for other players, and one that was opened stays. */
export function FairPlay({ isMade, ...props }: GroupProps & { isMade: boolean }) {
  const { settings, designer } = props;
  return (
    <div class="stack">
      <Segmented
        label="Players"
        choices={playerCounts}
        value={settings.players}
        onChange={(players) => (isMade ? designer.generate : designer.set)({ players })}
      />
      <div class="row">
        <Button kind="primary" icon="dice" onClick={() => designer.generate()}>
          Make a fair map
        </Button>
        <Button onClick={designer.searchLonger}>Search longer</Button>
      </div>
      <small>
        {needsGames(settings)
          ? "A first map comes at once. Bots then play your factions for about a minute, to find a fairer one."
          : "The quick search trusts an estimate."}{" "}
        In the longer search bots play the best maps, which takes a few minutes.
      </small>
      <TableChoices {...props} />
    </div>
  );
}
