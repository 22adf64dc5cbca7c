import { ask } from "../engine/client";
import type { Game } from "../shell/game";
import { Workspace } from "../shell/Workspace";
import { Thumbnail } from "./board/Thumbnail";
import { readLink } from "./sharing";
import { View } from "./View";
import { library, mapText } from "./work";
import "./style.css";

async function preview(): Promise<string> {
  const { rows } = await ask({ op: "terra.generate", seed: "1" });
  return (await ask({ op: "terra.sketch", map: mapText(rows) })).svg;
}

export const terra: Game = {
  id: "terra",
  name: "Terra Mystica",
  shortName: "Terra",
  promise: "Maps worth playing",
  summary: "Generate a map, finish your own, or see how it compares with the published ones.",
  preview,
  View: () => <Workspace {...{ library, View, Thumbnail, readLink }} />,
};
