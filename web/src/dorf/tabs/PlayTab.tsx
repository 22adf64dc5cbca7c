import type { Step, Terrain } from "../../engine/answers/dorf";
import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { Segmented, TextField } from "../../ui/fields";
import { ErrorNote, Warnings } from "../../ui/notes";
import { Fold, Section } from "../../ui/panels";
import { leavesPlan, type Play } from "../actions";
import { positionName } from "../board/geometry";
import { handFieldId, keyHelp } from "../board/keyboard";
import { MoveButtons } from "../board/MoveButtons";
import { isPlaced, type Position, type Triple } from "../steps";
import type { DorfWork } from "../work";
import { spelledOut, turnsInWords, wordsOf } from "./hand";
import { TileIcon } from "./TileIcon";

interface PanelProps {
  work: DorfWork;
  play: Play;
  terrains: Terrain[];
  zoomTo(position: Position): void;
}

const policies = [
  { value: "survive", label: "Survive", hint: "Plays for quests too, to keep your stack alive." },
  { value: "careful", label: "Careful", hint: "Ruins a tile only when it must." },
  { value: "bold", label: "Bold", hint: "Ruins a tile when that saves more." },
  { value: "dorfperfekt", label: "Dorfperfekt", hint: "That tool's rule, one tile at a time." },
] as const;

function Hand({ work, play, terrains }: PanelProps) {
  const { hand } = work.value;
  const words = wordsOf(hand);
  return (
    <div class="dorf-hand">
      <div class="field">
        <label for={handFieldId}>Next tiles, edges clockwise from the top</label>
        <input
          id={handFieldId}
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          placeholder="Such as RRDGGR"
          value={hand}
          onInput={(event) => play.retype(event.currentTarget.value)}
        />
      </div>
      <div class="dorf-hand-tiles">
        {[0, 1, 2].map((i) => (
          <TileIcon key={i} edges={spelledOut(words[i] ?? "")} terrains={terrains} />
        ))}
      </div>
      <div class="dorf-palette" data-repeats>
        {terrains.map(({ letter, name, colour, ink }) => (
          <button
            key={letter}
            type="button"
            style={{ background: colour, color: ink }}
            onClick={() => play.type(letter)}
          >
            <b>{letter}</b> {name}
          </button>
        ))}
        <button type="button" onClick={play.erase}>
          <b>X</b> erase
        </button>
      </div>
      <ErrorNote fault={play.adviceFault?.field === "threshold" ? undefined : play.adviceFault} />
    </div>
  );
}

function tripleInWords([ruined, fit, room]: Triple): string {
  return `Dorfperfekt score: ${ruined}, ${fit}, ${room ?? "−∞"}`;
}

function ChosenPosition({ work, play }: PanelProps) {
  const { closeUp, advice } = play;
  const { origin, policy } = work.value;
  const buttons = (
    <div class="wide-only">
      <MoveButtons play={play} />
    </div>
  );
  if (advice?.moves.length === 0 && !closeUp) {
    return (
      <>
        <p>This tile has no valid move, so the game discards it.</p>
        {buttons}
      </>
    );
  }
  if (!closeUp) return <p class="muted">Type the tile in hand, or pick a position on the board.</p>;
  const { pos, move, step, dealt, edges, inspection } = closeUp;
  const subject = step ? `Tile ${step + 1}, at` : move ? `Rank ${move.rank}, at` : "At";
  return (
    <div class="dorf-chosen follows-board">
      <EnginePicture svg={inspection.close_up} label="The tiles around the chosen position" />
      <div class="stack">
        <div role="status">
          <h2>
            {subject} {positionName(pos, origin)}
          </h2>
          <p class="muted">{closeUp.directions}</p>
          {inspection.tile && <p>It holds {inspection.tile}.</p>}
          {closeUp.reason && dealt && edges && (
            <p>
              With {turnsInWords(dealt, edges)}, {step ? `${dealt} lies as ${edges}. It` : "it"}{" "}
              {closeUp.reason}.
            </p>
          )}
          {inspection.objection && <p class="dorf-objection">Not valid: {inspection.objection}.</p>}
          {policy === "dorfperfekt" && inspection.score && (
            <small>{tripleInWords(inspection.score)}</small>
          )}
        </div>
        {buttons}
      </div>
    </div>
  );
}

function PlanStep({ step, number, ...props }: PanelProps & { step: Step; number: number }) {
  const icon = <TileIcon edges={step.edges ?? step.tile} terrains={props.terrains} />;
  if (!isPlaced(step)) {
    return (
      <div class="dorf-item">
        {icon}
        <span>
          Tile {number} {step.reason}.
        </span>
      </div>
    );
  }
  return (
    <button
      type="button"
      class="dorf-item"
      aria-pressed={props.play.chosen?.step === number - 1}
      onClick={() => {
        props.zoomTo(step.pos);
        props.play.showStep(number - 1);
        document.querySelector(".dorf-chosen")?.scrollIntoView({ block: "nearest" });
      }}
    >
      {icon}
      <span>
        <b>
          Tile {number}: {step.directions}
        </b>
        <small>
          With {turnsInWords(step.tile, step.edges)}, it {step.reason}.
        </small>
      </span>
    </button>
  );
}

function StackAfter({ plan }: { plan: Step[] }) {
  const last = plan.at(-1);
  if (typeof last?.stack !== "number") return null;
  return <small>Tiles in the stack after this plan: {last.stack.toLocaleString("en")}.</small>;
}

export function PlayTab(props: PanelProps) {
  const { work, play } = props;
  const { policy, threshold, origin } = work.value;
  const thresholdField = (
    <>
      <TextField
        label="Threshold"
        hint="Dorfperfekt's rule counts only the kinds of tile that were placed this often."
        numeric
        value={threshold}
        onChange={(typed) => work.amend({ threshold: typed })}
      />
      <ErrorNote fault={play.adviceFault} field="threshold" />
    </>
  );
  return (
    <>
      <Hand {...props} />
      <ChosenPosition {...props} />
      <Warnings warnings={work.value.save?.warnings} />
      {play.advice && (
        <Section title="Plan">
          <ol class="dorf-list follows-board">
            {play.advice.plan.map((step, i) => (
              <li key={i}>
                <PlanStep {...props} step={step} number={i + 1} />
              </li>
            ))}
          </ol>
          <StackAfter plan={play.advice.plan} />
          {leavesPlan(play) && (
            <small>The plan is for the best move. It is made anew after yours.</small>
          )}
          {play.advice.guesses.length > 0 && (
            <Fold title="What the plan has to guess">
              {play.advice.guesses.map((guess) => (
                <p key={guess}>{guess}</p>
              ))}
            </Fold>
          )}
        </Section>
      )}
      <Segmented
        label="Policy"
        choices={policies}
        value={policy}
        hint={policies.find(({ value }) => value === policy)?.hint}
        onChange={(chosen) => work.amend({ policy: chosen })}
      />
      {policy === "dorfperfekt" && thresholdField}
      <div>
        <Fold title="Origin">
          <p>Positions and directions are counted from the origin, such as a landmark you know.</p>
          <div class="row">
            <Button
              disabled={!play.chosen}
              onClick={() => work.change({ origin: play.chosen?.pos })}
            >
              Set to the chosen position
            </Button>
            <Button disabled={!origin} onClick={() => work.change({ origin: null })}>
              Reset
            </Button>
          </div>
        </Fold>
        <Fold title="Keys for the left hand">
          <dl class="dorf-keys">
            {keyHelp.map(([keys, meaning]) => (
              <div key={meaning}>
                <dt>{keys.map((key) => (key === "…" ? key : <kbd key={key}>{key}</kbd>))}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </Fold>
        <Fold title="How the advice works">
          <p>
            A tile is perfect when all six neighbours match it. Most tiles that fail are never
            enclosed, because the gap beside them fits almost nothing. Careful and Bold give every
            gap a cost, learned by playing against themselves, and place the three known tiles so as
            to add the least.
          </p>
          <p>
            Survive also weighs what each move does to your quests and flags, which refill the
            stack. A rank with an exclamation mark is a move that fails a quest. A save does not say
            exactly where a pre-placed tile waits, so advice beside one may be wrong.
          </p>
        </Fold>
      </div>
    </>
  );
}
