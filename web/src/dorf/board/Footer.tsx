import { usePreference } from "../../state/preference";
import { Checkbox } from "../../ui/fields";
import type { TileMap } from "../answers";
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

export function Legend({ map, style }: { map: TileMap; style: ReturnType<typeof useMapStyle> }) {
  const count = (number: number, name: string) => (
    <span>
      <b>{number.toLocaleString("en")}</b> {name}
    </span>
  );
  return (
    <div class="dorf-legend">
      <p class="dorf-counts">
        {count(map.tiles, "placed")} {count(map.perfect, "perfect")} {count(map.ruined, "ruined ✕")}{" "}
        {count(map.distinct, "distinct")}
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
