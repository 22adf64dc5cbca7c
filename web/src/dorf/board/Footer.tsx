import type { Game, TileMap } from "../../engine/answers/dorf";
import { usePreference } from "../../state/preference";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/fields";
import type { Play } from "../actions";
import type { DorfState } from "../work";
import { MoveButtons } from "./MoveButtons";
import { heatPalettes } from "./markLayer";

export function useMapStyle() {
  const [terrain, setTerrain] = usePreference("dorf-terrain", "shown");
  const [heat, setHeat] = usePreference("dorf-heat", "usual");
  return {
    showsTerrain: terrain === "shown",
    palette: heat === "colour-blind" ? heatPalettes.colourBlind : heatPalettes.usual,
    showTerrain: (shown: boolean) => setTerrain(shown ? "shown" : "hidden"),
    setColourBlind: (chosen: boolean) => setHeat(chosen ? "colour-blind" : "usual"),
  };
}

interface FooterProps {
  state: DorfState;
  map: TileMap;
  game?: Game | null;
  style: ReturnType<typeof useMapStyle>;
  play: Play;
  /** Whether the map shows the advice. No tile is placed unseen. */
  showsAdvice: boolean;
  onTab(tab: string): void;
}

function Legend({ map, game, style }: FooterProps) {
  const count = (number: number, name: string) => (
    <span>
      <b>{number.toLocaleString("en")}</b> {name}
    </span>
  );
  return (
    <div class="dorf-legend roomy-only">
      <p class="dorf-counts">
        {count(map.tiles, "placed")} {count(map.perfect, "perfect")} {count(map.ruined, "ruined ✕")}{" "}
        {count(map.distinct, "distinct")}
        {typeof game?.stack === "number" && count(game.stack, "in the stack")}
      </p>
      <p class="dorf-ramp">
        best <i style={{ background: `linear-gradient(90deg, ${style.palette.join()})` }} /> worst
      </p>
      <Checkbox label="Terrain" value={style.showsTerrain} onChange={style.showTerrain} />
      <Checkbox
        label="Colour-blind"
        value={style.palette === heatPalettes.colourBlind}
        onChange={style.setColourBlind}
      />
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
  const { state, onTab } = props;
  return (
    <>
      <div class="dorf-phone-actions narrow-only">
        <PhoneActions {...props} />
      </div>
      {state.isExample && (
        <p class="dorf-example">
          This is an example.{" "}
          <span class="wide-only">
            Drop your <code>.sav</code> file here, or start a new game.{" "}
          </span>
          <button type="button" onClick={() => onTab("save")}>
            Where is my save?
          </button>
        </p>
      )}
      <Legend {...props} />
    </>
  );
}
