import { ask } from "../engine/client";
import type { Game } from "../shell/game";
import { Workspace } from "../shell/Workspace";
import { Thumbnail } from "./board/Thumbnail";
import { library } from "./library";
import { readLink } from "./sharing";
import { View } from "./View";
import "./style.css";
import "./draft/style.css";

export const ti4: Game = {
  id: "ti4",
  name: "Twilight Imperium 4",
  shortName: "TI4",
  promise: "A fair galaxy for every seat",
  summary: "Deal an even galaxy for 2 to 8 players, run a draft, or check and repair any map.",
  async preview() {
    const request = { op: "ti4.generate", seed: "4", evaluations: 20_000, view: true } as const;
    return (await ask(request)).view.board.svg;
  },
  View: () => <Workspace {...{ library, View, Thumbnail, readLink }} />,
};
