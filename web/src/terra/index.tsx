import type { Game } from "../shell/game";

export const terra: Game = {
  id: "terra",
  name: "Terra Mystica",
  shortName: "Terra Mystica",
  promise: "Maps worth playing",
  summary: "Generate a map, finish your own, or see how it compares with the published ones.",
  preview: async () => "",
  View: () => null,
};
