import { ask } from "../engine/client";
import type { Game } from "../shell/game";
import { Workspace } from "../shell/Workspace";
import { Thumbnail } from "./board/Thumbnail";
import { GameWorkspace } from "./game/GameView";
import { games } from "./game/work";
import { readLink } from "./sharing";
import { View } from "./View";
import { library } from "./work";
import "./style.css";
import "./play.css";
import "./game/game.css";

async function preview(): Promise<string> {
  return (await ask({ op: "terra.sketch", map: "fair-valley" })).svg;
}

export const terra: Game = {
  id: "terra",
  name: "Terra Mystica",
  shortName: "Terra",
  promise: "Maps worth playing",
  summary: "Make a fair map, play it against bots, and print it. Get advice for tonight's game.",
  preview,
  View: () => <Workspace {...{ library, View, Thumbnail, readLink }} />,
  annex: { id: games.format.game, View: GameWorkspace },
};
