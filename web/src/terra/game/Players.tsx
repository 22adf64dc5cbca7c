// What each player has, earns and can do.
import type { Frame, Holdings, Income, Laid, Terrain, Tile } from "../../engine/answers/terra";
import { pieces, townStar } from "../board/GameBoard";
import { Chip } from "../tabs/DotChart";
import { counted, homeTerrain } from "../tabs/figures";

export interface PositionProps {
  game: Laid;
  frame: Frame;
  terrains: Terrain[];
}

const unbroken = (parts: string[]) =>
  parts.map((part) => part.replaceAll(" ", "\u00a0")).join(", ");

export const textOf = (tiles: Tile[], code: string | null) =>
  tiles.find(({ tile }) => tile === code)?.text;

export function Goods({ player }: { player: Holdings }) {
  const { coins, workers, priests, power } = player;
  return (
    <span class="terra-goods">
      {Object.entries({ coin: coins, worker: workers, priest: priests }).map(([kind, count]) => (
        <span key={kind} data-good={kind}>
          {counted(count, kind)}
        </span>
      ))}
      <span data-good="power" title="In bowls I, II and III">
        power {power.join("/")}
      </span>
    </span>
  );
}

function incomeText({ coins, workers, priests, power }: Income): string {
  const parts = [counted(coins, "coin"), counted(workers, "worker"), counted(priests, "priest")];
  return (
    unbroken([...parts, `${power} power`].filter((part) => !part.startsWith("0"))) || "nothing"
  );
}

function factsOf({ game, terrains }: PositionProps, player: Holdings, home?: string) {
  const { shipping, spade_cost, towns, keys, network, pass_vp, passed } = player;
  const homes = terrains.filter(({ letter }) => player.homes.includes(letter));
  return {
    Income: incomeText(player.income),
    Levels: `shipping ${shipping}${spade_cost && `, and a spade costs ${spade_cost}`}`,
    Land: unbroken([counted(towns, "town"), counted(keys, "key"), `a network of ${network}`]),
    "Builds on": home === "*" && homes.map(({ name }) => name).join(", "),
    Bonus: textOf(game.bonuses, player.bonus),
    Favours: player.favours.map((code) => textOf(game.favours, code)).join("; "),
    "On passing": !passed && pass_vp > 0 && `${pass_vp} VP`,
  };
}

function PieceLegend() {
  const town = { name: "in a town", outline: townStar };
  return (
    <ul class="terra-legend">
      {[...Object.values(pieces), town].map((piece) => (
        <li key={piece.name}>
          <svg class="terra-piece" viewBox="-25 -25 50 50" aria-hidden="true">
            <path class={piece === town ? "terra-town" : undefined} d={piece.outline} />
          </svg>
          {piece.name}
        </li>
      ))}
    </ul>
  );
}

/** `people` are marked, unless they are all. */
export function Players(props: PositionProps & { people?: string[] }) {
  const { game, frame, terrains, people = [] } = props;
  return (
    <>
      <ul class="terra-scores" aria-label="Scores">
        {frame.players.map((player, seat) => {
          const { title, home, faction = "", ability, stronghold } = game.seats[seat] ?? {};
          const isYou = people.includes(faction) && people.length < game.seats.length;
          const facts = {
            ...factsOf(props, player, home),
            Ability: ability,
            Stronghold: stronghold,
          };
          return (
            <li key={seat} aria-current={seat === frame.seat}>
              <details>
                <summary>
                  <b>
                    <Chip terrain={homeTerrain(terrains, home)} />
                    {title}
                    {isYou && " (you)"}
                    {player.passed && frame.round > 0 && <span class="muted"> passed</span>}
                  </b>
                  <b>{player.vp} VP</b>
                  <Goods player={player} />
                </summary>
                <dl class="terra-facts">
                  {Object.entries(facts).map(
                    ([name, fact]) =>
                      fact && (
                        <div key={name}>
                          <dt>{name}</dt>
                          <dd>{fact}</dd>
                        </div>
                      ),
                  )}
                </dl>
              </details>
            </li>
          );
        })}
      </ul>
      <small>Tap a player for income, levels, tiles and abilities.</small>
      <PieceLegend />
    </>
  );
}
