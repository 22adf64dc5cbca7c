import type { Game, TileMap } from "../../engine/answers/dorf";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/fields";
import type { Play } from "../actions";
import { heatPalettes, type MapLook } from "./look";
import { MoveButtons } from "./MoveButtons";

interface FooterProps {
  map: TileMap;
  game?: Game | null;
  look: MapLook;
  play: Play;
  /** Whether the map shows the advice. No tile is placed unseen. */
  showsAdvice: boolean;
  onTab(tab: string): void;
}

function Count({ number, name, roomy }: { number: number; name: string; roomy?: boolean }) {
  return (
    <span class={roomy ? "roomy-only" : undefined}>
      <b>{number.toLocaleString("en")}</b> {name}
    </span>
  );
}

function Legend({ map, game, look }: FooterProps) {
  return (
    <div class="dorf-legend">
      <p class="dorf-counts">
        <Count number={map.tiles} name="placed" /> <Count number={map.perfect} name="perfect" />{" "}
        <Count roomy number={map.ruined} name="ruined ✕" />{" "}
        <Count roomy number={map.distinct} name="distinct" />{" "}
        {typeof game?.stack === "number" && <Count number={game.stack} name="in the stack" />}{" "}
        {game && <Count number={game.score} name="points" />}
      </p>
      <div class="dorf-legend roomy-only">
        <Checkbox label="Terrain" value={look.showsTerrain} onChange={look.showTerrain} />
        {look.showsAllRanks && (
          <>
            <p class="dorf-ramp">
              best <i style={{ background: `linear-gradient(90deg, ${look.palette.join()})` }} />{" "}
              worst
            </p>
            <Checkbox
              label="Colour-blind"
              value={look.palette === heatPalettes.colourBlind}
              onChange={look.setColourBlind}
            />
          </>
        )}
      </div>
    </div>
  );
}

function PhoneActions({ play, showsAdvice, onTab }: FooterProps) {
  const ranks = (play.advice?.moves.length ?? 0) > 1;
  if (!showsAdvice) return <Button onClick={() => onTab("play")}>Back to the plan</Button>;
  return (
    <>
      <Button
        repeats
        icon="up"
        label="A better position"
        disabled={!ranks}
        onClick={() => play.step(-1)}
      />
      <Button
        repeats
        icon="down"
        label="A worse position"
        disabled={!ranks}
        onClick={() => play.step(1)}
      />
      <MoveButtons play={play} />
    </>
  );
}

export function Footer(props: FooterProps) {
  return (
    <>
      <div class="dorf-phone-actions narrow-only">
        <PhoneActions {...props} />
      </div>
      <Legend {...props} />
    </>
  );
}
