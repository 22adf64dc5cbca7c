import { ask } from "../engine/client";
import type { Game } from "../shell/game";
import { Workspace } from "../shell/Workspace";
import { Thumbnail } from "./board/Thumbnail";
import { readLink } from "./sharing";
import { View } from "./View";
import { library } from "./work";
import "./style.css";

const village = [
  "FFGWDW -2 0",
  "WWWGFF -2 1",
  "CTFTCC -2 2",
  "GWWGWD -1 -1",
  "RWFFWR -1 0",
  "WFGWWG -1 1",
  "FFDGFG -1 2",
  "WGDWFG 0 -2",
  "GRRGGG 0 -1",
  "GRGRRG 0 0",
  "RWGWRG 0 1",
  "CCCCCC 1 -2",
  "TFGGGT 1 -1",
  "GFGGFG 1 0",
  "DTTGFD 2 -2",
  "TGGTTT 2 -1",
].join("\n");

export const dorf: Game = {
  id: "dorf",
  name: "Dorfromantik",
  shortName: "Dorfromantik",
  promise: "Where the next tile goes",
  summary:
    "Drop your save, and get a plan for the next three tiles that keeps your quests and stack alive.",
  preview: async () => (await ask({ op: "dorf.inspect", board: village, at: [0, 0] })).close_up,
  View: () => <Workspace {...{ library, View, Thumbnail, readLink }} />,
};
