// The three ways to sit down at a map.
import { useEffect, useState } from "preact/hooks";
import type { Catalogue } from "../../engine/answers/terra";
import { useAttempt } from "../../engine/hooks";
import { usePreference, useRemembered } from "../../state/preference";
import { Button } from "../../ui/Button";
import { Checkbox, Segmented, Select } from "../../ui/fields";
import { ErrorNote } from "../../ui/notes";
import { OpenBox } from "../../ui/opening";
import { Fold, Section } from "../../ui/panels";
import type { KeptFairness } from "../playtests";
import { hasNewFactions } from "../requests";
import { byColour, startingScores, startVpText } from "../tabs/figures";
import { expansions, mapText, playerCounts, type Settings } from "../work";
import { gamesAddress, openForReview, startAgainstBots, startTonight } from "./actions";
import { games, strengths } from "./work";

interface NewGameProps {
  catalogue: Catalogue;
  rows: string[];
  mapName: string;
  settings: Pick<Settings, "players" | "fireAndIce">;
  /** Of this map at that table. */
  fairness?: KeptFairness;
}

function LastGame() {
  const [name, setName] = useState<string>();
  useEffect(() => void games.items().then(([latest]) => setName(latest?.name)), []);
  if (!name || location.hash === gamesAddress) return null;
  return (
    <a class="button plain" href={gamesAddress}>
      Back to your games
    </a>
  );
}

export function NewGame({ catalogue, rows, mapName, settings, fairness }: NewGameProps) {
  const [changed, change] = useState<Partial<NewGameProps["settings"]>>({});
  const { players, fireAndIce } = { ...settings, ...changed };
  const [wanted, setFaction] = useRemembered("terra-faction", "");
  const [bot, setBot] = usePreference("terra-rivals", "fast");
  const [isHandicapped, setHandicapped] = useState(false);
  const [isOnThisMap, setOnThisMap] = useState(false);
  const [attempt, fault] = useAttempt();

  const factions = byColour(catalogue)
    .filter(({ fire_and_ice }) => !fire_and_ice || hasNewFactions({ fire_and_ice: fireAndIce }))
    .map(({ id, title }) => ({ value: id, label: title }));
  const faction = factions.some(({ value }) => value === wanted) ? wanted : "";
  const suggested =
    players === settings.players && fireAndIce === settings.fireAndIce && !fairness?.group.length
      ? fairness
      : undefined;
  const startVp =
    suggested && isHandicapped ? startVpText(startingScores(suggested, catalogue)) : "20";
  const challenge = { rows, mapName, players, fireAndIce, faction, bot, startVp };
  return (
    <>
      <LastGame />
      <div class="columns">
        <Select
          label="Your faction"
          choices={[{ value: "", label: "Any" }, ...factions]}
          value={faction}
          onChange={setFaction}
        />
        <Segmented
          label="Players"
          choices={playerCounts}
          value={players}
          onChange={(players) => change({ ...changed, players })}
        />
      </div>
      <Segmented label="The bots" choices={strengths} value={bot} onChange={setBot} />
      <Segmented
        label="Fire & Ice"
        choices={expansions}
        value={fireAndIce}
        onChange={(fireAndIce) => change({ ...changed, fireAndIce })}
      />
      {suggested && (
        <Checkbox
          label="Use this map's starting VP"
          hint="Otherwise all start on 20."
          value={isHandicapped}
          onChange={setHandicapped}
        />
      )}
      <Button kind="primary" icon="play" onClick={() => attempt(() => startAgainstBots(challenge))}>
        Play against the bots
      </Button>
      <ErrorNote fault={fault} />
      <Section title="A game with friends">
        <p>Enter tonight's tiles, and the bots rank the factions and the first dwellings.</p>
        <Button onClick={() => attempt(() => startTonight(challenge))}>
          Set up tonight's game
        </Button>
      </Section>
      <Fold title="Review a game from terra.snellman.net">
        <Checkbox
          label="It was played on this map"
          hint="A game on a published map finds its own."
          value={isOnThisMap}
          onChange={setOnThisMap}
        />
        <OpenBox
          label="Paste a ledger"
          hint="Press Load full log on the game's page, and copy the whole table of moves. A list of commands will do too."
          onOpen={(record) =>
            openForReview(record, undefined, isOnThisMap ? mapText(rows) : undefined)
          }
        />
      </Fold>
    </>
  );
}
