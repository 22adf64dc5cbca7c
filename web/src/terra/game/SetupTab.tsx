// Tonight's set-up: the tiles, then a faction for each seat, and then fair starting VP.
import { useLayoutEffect } from "preact/hooks";
import type { Catalogue } from "../../engine/answers/terra";
import { useAnswer, useLongAnswer } from "../../engine/hooks";
import { useLongWork } from "../../engine/longWork";
import { Button } from "../../ui/Button";
import { Checkbox, Segmented, Select } from "../../ui/fields";
import { JobProgress } from "../../ui/JobProgress";
import { ErrorNote } from "../../ui/notes";
import { Fold, Section, Table } from "../../ui/panels";
import { playtestSeed } from "../requests";
import { Chip } from "../tabs/DotChart";
import { counted, homeTerrain, terrainsInPlay } from "../tabs/figures";
import { playerCounts } from "../work";
import { changeTonight, dealRequest, hasAllTiles } from "./actions";
import { bonusesFor, type GameWork, type Tonight } from "./work";

/** Each starting VP is then right to about half a VP. */
const playtestGames = 600;

const startVps = [
  { value: "20", label: "20 each" },
  { value: "2017", label: "The table of 2017" },
];

interface SetupProps {
  work: GameWork;
  table: Tonight;
  catalogue: Catalogue;
  onDwellings(): void;
}

function Tiles({ work, table, catalogue }: SetupProps) {
  const change = (changes: (now: Tonight) => Partial<Tonight>) => changeTonight(work, changes);
  const wanted = bonusesFor(table.players);
  const hasFinalTile = ["scoring", "all"].includes(table.fireAndIce);
  return (
    <>
      <Segmented
        label="Players"
        choices={playerCounts}
        value={table.players}
        onChange={(players) =>
          change(({ factions }) => ({ players, factions: factions.slice(0, players) }))
        }
      />
      {table.scoring.map((chosen, round) => (
        <Select
          key={round}
          label={`Round ${round + 1}`}
          choices={[
            { value: "", label: "Choose its scoring tile" },
            ...catalogue.scoring
              .filter(({ tile }) => tile === chosen || !table.scoring.includes(tile))
              .map(({ tile, text, reward }) => ({ value: tile, label: `${text}; ${reward}` })),
          ]}
          value={chosen}
          onChange={(tile) =>
            change(({ scoring }) => ({
              scoring: scoring.map((held, each) => (each === round ? tile : held)),
            }))
          }
        />
      ))}
      {hasFinalTile && (
        <Select
          label="Final tile"
          choices={[
            { value: "", label: "None" },
            ...catalogue.final_tiles.map(({ tile, text }) => ({ value: tile, label: text })),
          ]}
          value={table.finalTile}
          onChange={(finalTile) => change(() => ({ finalTile }))}
        />
      )}
      <Segmented
        label="Starting VP"
        choices={startVps}
        value={table.startVp}
        onChange={(startVp) => change(() => ({ startVp }))}
      />
      <Section title={`Bonus tiles: ${table.bonuses.length} of ${wanted}`}>
        <div>
          {catalogue.bonuses.map(({ tile, text }) => (
            <Checkbox
              key={tile}
              label={text}
              value={table.bonuses.includes(tile)}
              onChange={(isIn) =>
                change(({ bonuses }) => ({
                  bonuses: [...bonuses.filter((each) => each !== tile), ...(isIn ? [tile] : [])],
                }))
              }
            />
          ))}
        </div>
      </Section>
    </>
  );
}

function NextFaction({ work, table, catalogue }: SetupProps) {
  const { commands, seed } = work.value;
  const advice = useLongAnswer({ op: "terra.advise", game: commands, seed });
  useLayoutEffect(() => void advice.start(), [commands]);
  const seat = table.factions.length;
  const take = (id: string) =>
    changeTonight(work, ({ factions }) =>
      factions.length === seat ? { factions: [...factions, id] } : {},
    );
  return (
    <Section title={`The faction for seat ${seat + 1}`}>
      <JobProgress job={advice} label="Bots are trying each faction" />
      <ErrorNote fault={advice.fault} />
      {!advice.answer && !advice.running && (
        <Button onClick={advice.start}>Rank the factions</Button>
      )}
      <div class="terra-moves terra-ranking">
        {advice.answer?.moves.map(({ faction = "", cost }, place) => {
          const { title, home } = catalogue.factions.find(({ id }) => id === faction) ?? {};
          return (
            <Button key={faction} onClick={() => take(faction)}>
              <b>
                <Chip terrain={homeTerrain(terrainsInPlay(catalogue), home)} />
                {title}
              </b>
              <small>{place === 0 ? "The best" : `${cost.toFixed(0)} VP worse`}</small>
            </Button>
          );
        })}
      </div>
      {advice.answer && <small>Tap the one that this seat takes. {advice.answer.caution}</small>}
    </Section>
  );
}

function FairStart({ work, table, catalogue }: SetupProps) {
  const from = useAnswer(dealRequest(work.value.rows, table)).current?.game ?? "";
  const run = useLongWork({ op: "terra.playtest", from, games: playtestGames, seed: playtestSeed });
  useLayoutEffect(() => void (from && run.start()), [from]);
  const { answer } = run;
  return (
    <Section title="A fair start for this table">
      <JobProgress job={run} label="Bots are playing this set-up" stopLabel="Stop" />
      <ErrorNote fault={run.fault} />
      {answer && (
        <div class="terra-table">
          <Table title="Starting VP and bids">
            <thead>
              <tr>
                <td />
                <th scope="col">Start on</th>
                <th scope="col">Or bid</th>
              </tr>
            </thead>
            <tbody>
              {table.factions.map((faction) => (
                <tr key={faction}>
                  <th scope="row">{catalogue.factions.find(({ id }) => id === faction)?.title}</th>
                  <td class="terra-value">{answer.start_vp[faction]} VP</td>
                  <td>{answer.bids[faction]} VP</td>
                </tr>
              ))}
            </tbody>
          </Table>
        </div>
      )}
      {answer && (
        <small>
          From {counted(answer.games, "game")} on these tiles. In an auction, a bid is what a
          faction is worth beside the weakest. {answer.caution}
        </small>
      )}
      {!run.running && !run.isComplete && <Button onClick={run.start}>Play the rest</Button>}
    </Section>
  );
}

export function SetupTab(props: SetupProps) {
  const { work, table, catalogue, onDwellings } = props;
  const isLaid = hasAllTiles(table);
  const isFull = table.factions.length === table.players;
  const titles = table.factions.map(
    (id) => catalogue.factions.find((each) => each.id === id)?.title,
  );
  return (
    <>
      {isLaid && titles.length > 0 && (
        <div class="row">
          <p>Seated: {titles.join(", ")}.</p>
          <Button
            kind="quiet"
            onClick={() =>
              changeTonight(work, ({ factions }) => ({ factions: factions.slice(0, -1) }))
            }
          >
            Take the last back
          </Button>
        </div>
      )}
      {isLaid && !isFull && <NextFaction {...props} />}
      {isLaid && isFull && (
        <>
          <Button kind="primary" onClick={onDwellings}>
            Show the best first dwellings
          </Button>
          <FairStart {...props} />
        </>
      )}
      <Fold key={isLaid} title="The players and the tiles" startsOpen={!isLaid}>
        <Tiles {...props} />
      </Fold>
    </>
  );
}
