import type { Terrain, Viewed } from "../../engine/answers/terra";
import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/fields";
import { Icon, type IconName } from "../../ui/Icon";
import type { KeptFairness } from "../playtests";
import { counted } from "../tabs/figures";
import { goalOf, lockedHexes, type Settings, sameMap, type TerraWork } from "../work";
import type { Editor } from "./editor";

interface FooterProps {
  work: TerraWork;
  view?: Viewed;
  editor: Editor;
  terrains: Terrain[];
  /** Takes the place of the tool's hint. */
  caption?: string;
  fairness?: KeptFairness;
  show(pane: "results" | "improve" | "measures"): void;
}

const tools = [
  { value: "swap", label: "Swap", hint: "Drag one hex onto another, or tap two, to swap them." },
  {
    value: "paint",
    label: "Paint",
    hint: "Choose a terrain, then tap or stroke hexes. On a focused hex, type its letter.",
  },
  { value: "lock", label: "Lock", hint: "Tap or stroke the hexes to keep, then fill in the rest." },
];

const rankIcons: Record<string, IconName> = { fairer: "check", less_fair: "warning" };

/** The limits on colours and factions give way to fair play, and these do not. */
const bindingSections = ["requirements", "shape", "style"];

function verdictOnPlay({ panel }: Viewed) {
  const misses = panel.filter(({ section, met }) => !met && bindingSections.includes(section));
  const met = misses.length === 0;
  return { met, text: met ? "" : `Misses ${counted(misses.length, "limit")} on its shape` };
}

function verdictOnPaper(view: Viewed, { f4 }: Settings) {
  const broken = view.panel
    .filter(({ section, value }) => section === "requirements" && value > 0)
    .map(({ measure }) => measure)
    .filter((measure) => f4 || measure !== "f4");
  const met = broken.length === 0;
  return { met, text: met ? "Keeps the four rules" : `Breaks ${broken.length} of the four rules` };
}

/** Fairness first, and then the limits of the goal that the user chose. */
function Verdict({ work, view, fairness, show }: FooterProps & { view: Viewed }) {
  const { rows, settings, candidates } = work.value;
  const goal = goalOf(settings);
  const { met, text } = {
    design: { met: view.missed.length === 0, text: view.panel_verdict },
    play: verdictOnPlay(view),
    paper: verdictOnPaper(view, settings),
  }[goal];
  const { rank = "unknown", verdict = "Its fairness is not known" } = fairness ?? {};
  const seed = candidates.find((each) => sameMap(each.rows, rows))?.seed;
  return (
    <>
      <div class="terra-status follows-board" role="status">
        <span class="terra-fairness" data-rank={rank}>
          <Button kind="quiet" onClick={() => show("results")}>
            <Icon name={rankIcons[rank] ?? "info"} />
            {verdict}
          </Button>
        </span>
        {text && (
          <span class="terra-limits wide-only">
            <Button
              kind="quiet"
              onClick={() => show(met || goal === "play" ? "measures" : "improve")}
            >
              {text}
            </Button>
          </span>
        )}
      </div>
      {seed && <span class="wide-only muted">Seed {seed}</span>}
    </>
  );
}

/** The tools and the verdict; then the terrains, as legend and palette, or the buttons for locks. */
export function Footer(props: FooterProps) {
  const { work, view, editor, terrains, caption } = props;
  const { rows, waterLocked } = work.value;
  const letters = [...rows.join("")];
  return (
    <>
      <div class="terra-toolbar">
        <Segmented
          hideLabel
          label="Tool"
          choices={tools}
          value={editor.tool}
          onChange={editor.chooseTool}
        />
        {view && <Verdict {...props} view={view} />}
      </div>
      {editor.tool === "lock" ? (
        <div class="row terra-tools">
          <Button
            icon="lock"
            pressed={waterLocked}
            onClick={() => work.change((now) => ({ waterLocked: !now.waterLocked }))}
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
                <b>{letters.filter((each) => each === letter).length}</b>{" "}
                <span class="terra-terrain">{name}</span>
              </span>
            </button>
          ))}
        </div>
      )}
      <small class={caption ? "terra-caption terra-meaning" : "terra-caption roomy-only"}>
        {caption ?? tools.find(({ value }) => value === editor.tool)?.hint}
      </small>
    </>
  );
}
