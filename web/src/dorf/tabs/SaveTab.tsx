import type { Source } from "../../engine/protocol";
import { CopyButton } from "../../ui/Button";
import { OpenBox } from "../../ui/opening";
import { Fold, Section } from "../../ui/panels";

const windowsFolder = String.raw`%USERPROFILE%\AppData\LocalLow\Toukana Interactive\Dorfromantik\Saves`;
const protonFolder =
  "~/.steam/steam/steamapps/compatdata/1455840/pfx/drive_c/users/steamuser/AppData/LocalLow/Toukana Interactive/Dorfromantik/Saves";

function Folder({ path, system }: { path: string; system: string }) {
  return (
    <>
      <code class="dorf-path">{path}</code>
      <div class="row">
        <CopyButton text={path}>Copy the {system} path</CopyButton>
      </div>
    </>
  );
}

export function SaveTab({
  canFollow,
  onOpen,
}: {
  canFollow: boolean;
  onOpen(source: Source): unknown;
}) {
  return (
    <>
      <Section title="Use the game's own save">
        <p>
          Paste this path into the Open dialog or into Explorer, and open or drop the newest{" "}
          <code>.sav</code> file. Hexwright only reads it.
        </p>
        <Folder path={windowsFolder} system="Windows" />
        <Fold title="On Linux or a Steam Deck">
          <Folder path={protonFolder} system="Proton" />
        </Fold>
      </Section>
      <Section title="As you play">
        <p>
          The game saves when its menu opens or closes, not after each move. Make the three planned
          moves, then open the menu.{" "}
          {canFollow
            ? "If you dropped the save, or chose it with “Follow a save”, the next plan appears by itself."
            : "This browser cannot keep a file open, so then press “Reload the save” and choose it again."}
        </p>
      </Section>
      <Section title="Board files and game files">
        <OpenBox
          label="A board as Dorfperfekt writes it, or a Hexwright game file"
          placeholder={"GGGGGG 0 0\nRRDGGR 1 0"}
          hint="Export saves either. Only a game file keeps the quests and the stack."
          onOpen={onOpen}
        />
      </Section>
    </>
  );
}
