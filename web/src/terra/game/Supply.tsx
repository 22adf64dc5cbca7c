// All that lies on the table but the map: cult tracks, rounds, power actions and tiles.
import type { ComponentChildren } from "preact";
import type { Tile } from "../../engine/answers/terra";
import { Section } from "../../ui/panels";
import { Chip } from "../tabs/DotChart";
import { counted, homeTerrain } from "../tabs/figures";
import type { PositionProps } from "./Players";

const cults = ["Fire", "Water", "Earth", "Air"];
const steps = Array.from({ length: 11 }, (_, step) => step);

function Cults({ game, frame, terrains }: PositionProps) {
  return (
    <div class="terra-cults">
      {cults.map((cult, track) => {
        const stepOf = (seat: number) => frame.players[seat]?.cults[track];
        const places = game.seats.map(({ title }, seat) => `${title} ${stepOf(seat)}`);
        const free = frame.priest_spaces[track] ?? [];
        return (
          <div key={cult} data-cult={cult}>
            <span>
              <b>{cult}</b>
              <small>{free.length > 0 ? `Spaces ${free.join(" ")}` : "No space"}</small>
            </span>
            <div class="terra-track" role="img" aria-label={`${cult}: ${places.join(", ")}`}>
              {steps.map((step) => (
                <span key={step}>
                  {step}
                  {game.seats.map(
                    ({ faction, home }, seat) =>
                      stepOf(seat) === step && (
                        <Chip key={faction} terrain={homeTerrain(terrains, home)} />
                      ),
                  )}
                </span>
              ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}

interface TilesProps {
  title: string;
  tiles: Tile[];
  /** How each stands, and whether it is out of reach. */
  state(code: string): { note: ComponentChildren; isGone: boolean };
}

function Tiles({ title, tiles, state }: TilesProps) {
  return (
    <Section title={title}>
      <ul class="terra-tiles">
        {tiles.map(({ tile, text }) => {
          const { note, isGone } = state(tile);
          return (
            <li key={tile} data-gone={isGone}>
              <span>{text}</span>
              <small>{note}</small>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function Rounds({ game, frame }: PositionProps) {
  const order = game.seats
    .map(({ title }, seat) => ({ title, place: frame.players[seat]?.place ?? 0 }))
    .sort((one, other) => one.place - other.place);
  return (
    <Section title="Rounds">
      <ol class="terra-rounds">
        {game.scoring.map(({ tile, text, reward }, index) => (
          <li key={tile} aria-current={index + 1 === frame.round}>
            {text}
            {index + 1 < game.scoring.length && <small>At its end, {reward}</small>}
          </li>
        ))}
      </ol>
      {game.final_tile && <p>The final tile pays for {game.final_tile.text}.</p>}
      <small>The order of turns: {order.map(({ title }) => title).join(", ")}.</small>
    </Section>
  );
}

export function Supply(props: PositionProps) {
  const { game, frame } = props;
  const action = (code: string) => {
    const isGone = frame.actions_taken.includes(code);
    return { note: isGone ? "Taken" : "Open", isGone };
  };
  const bonus = (code: string) => {
    const holder = game.seats[frame.players.findIndex((player) => player.bonus === code)];
    const coins = frame.bonus_coins[code] ?? 0;
    const note = holder?.title ?? (coins > 0 ? `With ${counted(coins, "coin")}` : "Open");
    return { note, isGone: holder !== undefined };
  };
  const stacked = (code: string) => ({
    note: `${frame.supply[code]} left`,
    isGone: frame.supply[code] === 0,
  });
  return (
    <>
      <Section title="Cults">
        <Cults {...props} />
      </Section>
      <Rounds {...props} />
      <Tiles title="Power actions" tiles={game.power_actions} state={action} />
      <Tiles title="Bonus tiles" tiles={game.bonuses} state={bonus} />
      <Tiles title="Favours" tiles={game.favours} state={stacked} />
      <Tiles title="Town tiles" tiles={game.town_tiles} state={stacked} />
    </>
  );
}
