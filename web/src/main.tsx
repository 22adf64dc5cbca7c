import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/messages.css";
import "./styles/dialog.css";
import "./styles/phone.css";
import "./styles/home.css";
import "./styles/print.css";

import { render } from "preact";
import { dorf } from "./dorf";
import { listenForSaveKey } from "./dorf/tabs/servedSave";
import { App } from "./shell/App";
import { hasFailedSaves } from "./state/shelf";
import { terra } from "./terra";
import { ti4 } from "./ti4";
import { guardDoubleTaps } from "./ui/doubleTap";

guardDoubleTaps();
listenForSaveKey();
addEventListener("beforeunload", (event) => hasFailedSaves() && event.preventDefault());

const root = document.getElementById("app");
if (root) {
  root.replaceChildren();
  render(<App games={[terra, ti4, dorf]} />, root);
}
