// What takes the place of the editable map while the Play-test tab shows a game or a heat map.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Terrain } from "../../engine/answers/terra";
import type { KeptPlaytest } from "../playtests";
import type { Viewing } from "../tabs/watching";
import { GameBoard, GameControls } from "./GameBoard";
import { HeatBoard, HeatLegend } from "./HeatBoard";
import { heatKinds, heatOf } from "./heat";

export interface Stage {
  board: ComponentChildren;
  footer: ComponentChildren;
}

export function gameStage(viewing: Viewing, terrains: Terrain[]): Stage {
  return {
    board: (
      <GameBoard
        key={viewing.game.map}
        game={viewing.game}
        frame={viewing.frame}
        terrains={terrains}
      />
    ),
    footer: <GameControls viewing={viewing} />,
  };
}

/** The choice lapses with its map, so that a later play-test never takes the tools away unasked. */
export function useHeatStage(rows: string[], result?: KeptPlaytest) {
  const [chosen, choose] = useState<{ heat: string; map: string; picked?: number }>();
  const map = rows.join();
  const kind = heatKinds.find(({ value }) => chosen?.map === map && value === chosen.heat);
  const onHeat = (heat: string) => choose({ heat, map });
  if (!kind || !result) return { heat: "", onHeat };
  const shown = { kind, hexes: heatOf(result, kind), picked: chosen?.picked };
  const onPick = (picked: number) => choose({ heat: kind.value, map, picked });
  const stage: Stage = {
    board: <HeatBoard key={map} {...shown} {...{ rows, onPick }} />,
    footer: <HeatLegend {...shown} onHide={() => onHeat("")} />,
  };
  return { heat: kind.value, onHeat, stage };
}
