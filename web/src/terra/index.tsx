import { ask } from "../engine/client";
import type { Game } from "../shell/game";
import { Workspace } from "../shell/Workspace";
import { Thumbnail } from "./board/Thumbnail";
import { readLink } from "./sharing";
import { View } from "./View";
import { library } from "./work";
import "./style.css";
import "./play.css";

async function preview(): Promise<string> {
  return (await ask({ op: "terra.sketch", map: "fair-river" })).svg;
}

export const terra: Game = {
  id: "terra",
  name: "Terra Mystica",
  shortName: "Terra",
  promise: "Maps worth playing",
  summary: "Make a fair map, have bots find out who wins on it, and print a board to play on.",
  preview,
  View: () => <Workspace {...{ library, View, Thumbnail, readLink }} />,
};
