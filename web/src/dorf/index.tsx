import type { Game } from "../shell/game";

export const dorf: Game = {
  id: "dorf",
  name: "Dorfromantik",
  shortName: "Dorfromantik",
  promise: "Where the next tile goes",
  summary: "Drop your save, and get a plan for the next three tiles with the reasons for it.",
  preview: async () => "",
  View: () => null,
};
