import type { Game } from "../shell/game";

export const ti4: Game = {
  id: "ti4",
  name: "Twilight Imperium 4",
  shortName: "TI4",
  promise: "A fair galaxy for every seat",
  summary: "Deal an even galaxy for 2 to 8 players, or paste any map to check and repair it.",
  preview: async () => "",
  View: () => null,
};
