import { ask } from "../engine/client";
import type { Game } from "../shell/game";
import { View } from "./View";
import { mapText } from "./work";
import "./style.css";

async function preview(): Promise<string> {
  const { rows } = await ask({ op: "terra.generate", seed: "1" });
  return (await ask({ op: "terra.sketch", map: mapText(rows) })).svg;
}

export const terra: Game = {
  id: "terra",
  name: "Terra Mystica",
  shortName: "Terra Mystica",
  promise: "Maps worth playing",
  summary: "Generate a map, finish your own, or see how it compares with the published ones.",
  preview,
  View,
};
