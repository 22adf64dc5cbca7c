import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import type { Terrain } from "../answers";
import { lockedHexes, type TerraWork } from "../work";
import type { Editor } from "./editor";

interface FooterProps {
  work: TerraWork;
  editor: Editor;
  terrains: Terrain[];
  /** Takes the place of the tool's hint. */
  caption?: string;
}

const hints = {
  swap: "Drag one hex onto another, or tap two, to swap them.",
  paint: "Choose a terrain, then tap or stroke hexes. On a focused hex, type its letter.",
  lock: "Tap or stroke the hexes to keep, then fill in the rest.",
};

/** The terrains, as the board's legend and as the palette; or the buttons for locks. */
export function Footer({ work, editor, terrains, caption }: FooterProps) {
  const { rows, waterLocked } = work.value;
  const letters = [...rows.join("")];
  return (
    <>
      {editor.tool === "lock" ? (
        <div class="row terra-tools">
          <Button
            icon="lock"
            pressed={waterLocked}
            onClick={() => work.change({ waterLocked: !waterLocked })}
          >
            Lock the water
          </Button>
          <Button
            disabled={lockedHexes(work.value).length === 0}
            onClick={() => work.change({ locked: [], waterLocked: false })}
          >
            Unlock all
          </Button>
        </div>
      ) : (
        <div class="terra-tools terra-palette">
          {terrains.map(({ letter, name, svg }) => (
            <button
              key={letter}
              type="button"
              title={`Paint ${name} (${letter})`}
              aria-pressed={editor.tool === "paint" && editor.brush === letter}
              onClick={() => {
                editor.chooseTool("paint");
                editor.chooseBrush(letter);
              }}
            >
              <EnginePicture svg={svg} />
              <span>
                <b>{letters.filter((each) => each === letter).length}</b> {name}
              </span>
            </button>
          ))}
        </div>
      )}
      <small class="terra-caption">{caption ?? hints[editor.tool]}</small>
    </>
  );
}
