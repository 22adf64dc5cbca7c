import { useState } from "preact/hooks";
import type { Source } from "../../engine/protocol";
import { Button, CopyButton } from "../../ui/Button";
import { LinkDialog } from "../../ui/LinkDialog";
import { OpenBox } from "../../ui/opening";
import { Fold, Section } from "../../ui/panels";
import type { DorfWork } from "../work";
import { canFollow, followedSave, startFollowing, stopFollowing } from "./follow";
import { saveKey, saveLink } from "./servedSave";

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

function ServedSave({ work }: { work: DorfWork }) {
  const [sharing, setSharing] = useState(false);
  const isFollowing = followedSave() !== undefined;
  return (
    <Section title="The save on your computer">
      <p>
        The server watches Dorfromantik's folder. Make the three planned moves, then open the game's
        menu, which makes it save. The next plan appears by itself.
      </p>
      <div class="row">
        <Button
          pressed={isFollowing}
          onClick={isFollowing ? stopFollowing : () => startFollowing(work)}
        >
          {isFollowing ? "Stop following" : "Follow the newest save"}
        </Button>
        <Button icon="link" onClick={() => setSharing(true)}>
          Follow it on a phone
        </Button>
      </div>
      {sharing && (
        <LinkDialog title="Your save elsewhere" link={saveLink()} onClose={() => setSharing(false)}>
          <small>Keep this link to yourself. Whoever has it can read your newest save.</small>
        </LinkDialog>
      )}
    </Section>
  );
}

function SaveByHand() {
  return (
    <>
      <Section title="Use the game's own save">
        <p>
          Paste this path into the Open dialog or into Explorer, and open or drop the newest{" "}
          <code>.sav</code> file. Hexwright only reads it.
        </p>
        <Folder path={windowsFolder} system="Windows" />
        <Fold title="On Linux or a Steam Deck">
          <p>
            Chromium refuses to follow a file in Steam's folder. Open this path in your file
            manager, and drop the newest save on this page each time.
          </p>
          <Folder path={protonFolder} system="Proton" />
        </Fold>
      </Section>
      <Section title="As you play">
        <p>
          The game saves when its menu opens or closes, not after each move. Make the three planned
          moves, then open the menu.{" "}
          {canFollow()
            ? "If you dropped the save, or chose it with “Follow a save”, the next plan appears by itself."
            : "This browser cannot keep a file open, so then drop the save again, or press “Reload the save”."}
        </p>
        <p>
          To get each plan by itself in any browser, or on your phone, run{" "}
          <code>hexwright serve</code> on the computer that you play on, and open the private link
          that it prints. On Windows, double-click <code>hexwright.exe</code>.
        </p>
      </Section>
    </>
  );
}

export function SaveTab({ work, onOpen }: { work: DorfWork; onOpen(source: Source): unknown }) {
  return (
    <>
      {saveKey() ? <ServedSave work={work} /> : <SaveByHand />}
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
