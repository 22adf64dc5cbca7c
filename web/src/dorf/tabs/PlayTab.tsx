import { useAttempt } from "../../engine/hooks";
import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { Checkbox, Segmented, TextField } from "../../ui/fields";
import { ErrorNote, Warnings } from "../../ui/notes";
import { FileButton } from "../../ui/opening";
import { Fold, Section } from "../../ui/panels";
import { leavesPlan, type Play } from "../actions";
import { centreOf, type Point, positionName } from "../board/geometry";
import { handFieldId, keyHelp } from "../board/keyboard";
import { MoveButtons } from "../board/MoveButtons";
import type { Position, Triple } from "../steps";
import type { DorfWork } from "../work";
import { canFloat, isFloating, toggleFloating } from "./floating";
import { canFollow, openFile, startFollowing } from "./follow";
import { spelledOut, turnsInWords, wordsOf } from "./hand";
import { BestPositions, PlanSteps } from "./Plan";
import { type IconStyle, TileIcon } from "./TileIcon";

interface PanelProps {
  work: DorfWork;
  play: Play;
  icons: IconStyle;
  /** A save knows its own tiles, so it shows no keypad until the player types. */
  showsKeypad: boolean;
  showKeypad(shown: boolean): void;
  /** The point of the board at the middle of the map. */
  middle(): Point;
  goTo(position: Position): void;
  showStep(step: number, position: Position): void;
  open(action: () => Promise<unknown>): unknown;
  onTab(tab: string): void;
}

const policies = [
  { value: "survive", label: "Survive", hint: "Plays for quests too, to keep your stack alive." },
  { value: "careful", label: "Careful", hint: "Ruins a tile only when it must." },
  { value: "bold", label: "Bold", hint: "Ruins a tile when that saves more." },
  { value: "dorfperfekt", label: "Dorfperfekt", hint: "That tool's rule, one tile at a time." },
] as const;

function Welcome({ work, open, onTab }: PanelProps) {
  return (
    <div class="dorf-welcome">
      <p>
        <b>Plan your own game.</b> This one is an example.
      </p>
      <div class="row">
        {canFollow() ? (
          <Button kind="primary" icon="open" onClick={() => open(() => startFollowing(work))}>
            Open your save
          </Button>
        ) : (
          <FileButton kind="primary" onFile={(file) => open(() => openFile(work, file))}>
            Open your save
          </FileButton>
        )}
        <Button kind="quiet" onClick={() => onTab("save")}>
          Where is my save?
        </Button>
      </div>
    </div>
  );
}

function Hand({ work, play, icons, showsKeypad }: PanelProps) {
  const { hand } = work.value;
  const words = wordsOf(hand);
  return (
    <div class="dorf-hand" hidden={!showsKeypad}>
      <div class="field">
        <label for={handFieldId}>
          Next tiles, edges clockwise from {icons.turn === 0 ? "the top" : "north"}
        </label>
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
          <TileIcon key={i} edges={spelledOut(words[i] ?? "")} {...icons} />
        ))}
      </div>
      <div class="dorf-palette" data-repeats>
        {icons.art.shapes.terrains.map(({ letter, name, colour, ink }) => (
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
      <ErrorNote fault={play.adviceFault} field="tiles" />
    </div>
  );
}

function tripleInWords([ruined, fit, room]: Triple): string {
  return `Dorfperfekt score: ${ruined}, ${fit}, ${room ?? "−∞"}`;
}

function ChosenPosition({ work, play, showsKeypad }: PanelProps) {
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
  if (!closeUp) {
    const next = showsKeypad ? "Type the tile in hand" : "Open the game's menu to save again";
    return <p class="muted">{next}, or pick a position on the board.</p>;
  }
  const { pos, move, step, dealt, edges } = closeUp;
  const subject = step ? `Tile ${step + 1}, at` : move ? `Rank ${move.rank}, at` : "At";
  return (
    // On a small screen a save's plan comes first, and says all this of its own moves.
    <div
      class={`dorf-chosen follows-board ${closeUp.isPlanned && !showsKeypad ? "dorf-told" : ""}`}
    >
      <EnginePicture svg={closeUp.close_up} label="The tiles around the chosen position" />
      <div class="stack">
        <div role="status">
          <h2>
            {subject} {positionName(pos, origin)}
          </h2>
          <p class="muted">{closeUp.directions}</p>
          {closeUp.tile && <p>It holds {closeUp.tile}.</p>}
          {closeUp.deleting && (
            <small>V deletes it. Z and A choose an earlier or a later tile.</small>
          )}
          {closeUp.reason && dealt && edges && (
            <p>
              With {turnsInWords(dealt, edges)}, {step ? `${dealt} lies as ${edges}. It` : "it"}{" "}
              {closeUp.reason}.
            </p>
          )}
          {closeUp.objection && <p class="dorf-objection">Not valid: {closeUp.objection}.</p>}
          {policy === "dorfperfekt" && closeUp.score && (
            <small>{tripleInWords(closeUp.score)}</small>
          )}
        </div>
        {buttons}
      </div>
    </div>
  );
}

/** The position that the player has picked, or else the open one nearest the middle of the map. */
function spotInView({ play, middle }: PanelProps): Position | undefined {
  if (play.chosen && !play.closeUp?.isPlanned) return play.chosen.pos;
  const away = (pos: Position) => {
    const { x, y } = centreOf(pos);
    return Math.hypot(x - middle().x, y - middle().y);
  };
  return play.advice?.moves.map(({ pos }) => pos).sort((a, b) => away(a) - away(b))[0];
}

function NearNotice({ work, play }: PanelProps) {
  const { near, origin } = work.value;
  if (!near) return null;
  const summary = play.advice?.gives_up?.summary ?? "";
  return (
    <div class="dorf-near" role="status">
      <p>
        <b>The plan keeps near {positionName(near, origin)}.</b> {summary}
      </p>
      <Button onClick={() => work.amend({ near: null })}>Plan anywhere</Button>
    </div>
  );
}

function Plan(props: PanelProps) {
  const { work, play, showStep } = props;
  const { advice, closeUp } = play;
  const [attempt, fault] = useAttempt();
  const doubts = <Warnings warnings={work.value.save?.warnings} />;
  if (!advice) return doubts;
  const stack = advice.plan.at(-1)?.stack;
  const planHere = () => {
    work.amend({ near: spotInView(props) ?? null });
    play.showStep(0);
  };
  return (
    <>
      <section class="section" aria-label="Plan">
        <PlanSteps
          advice={advice}
          shown={closeUp?.isPlanned ? (closeUp.step ?? 0) : undefined}
          onShow={showStep}
        />
        {doubts}
        {typeof stack === "number" && (
          <small>Tiles in the stack after this plan: {stack.toLocaleString("en")}.</small>
        )}
        {leavesPlan(play) && (
          <small>The plan is for the best move. It is made anew after yours.</small>
        )}
        <div class="row">
          {!work.value.near && (
            <Button icon="target" onClick={planHere}>
              Best move here
            </Button>
          )}
          {canFloat() && (
            <Button icon="external" pressed={isFloating()} onClick={() => attempt(toggleFloating)}>
              Keep on top
            </Button>
          )}
        </div>
        <ErrorNote fault={fault} />
        {work.value.policy !== "dorfperfekt" && (
          <Checkbox
            label="Stay near the last move"
            hint="Half as many trips across the board, for about 3 points in 100."
            value={work.value.staysNear}
            onChange={(staysNear) => work.amend({ staysNear })}
          />
        )}
      </section>
      {advice.moves.length > 1 && (
        <Section title="The best positions for tile 1">
          <BestPositions {...props} />
          {advice.policy !== "dorfperfekt" && (
            <small>
              Cost is the perfect tiles that a move loses against the best, in the long run.
            </small>
          )}
        </Section>
      )}
      {advice.guesses.length > 0 && (
        <Fold title="What the plan has to guess">
          {advice.guesses.map((guess) => (
            <p key={guess}>{guess}</p>
          ))}
        </Fold>
      )}
    </>
  );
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
      {work.value.isExample && <Welcome {...props} />}
      <Hand {...props} />
      <NearNotice {...props} />
      <ErrorNote
        fault={
          /^(tiles|threshold)$/.test(play.adviceFault?.field ?? "") ? undefined : play.adviceFault
        }
      />
      <ChosenPosition {...props} />
      <Plan {...props} />
      {work.value.save && (
        <Checkbox
          label="Type tiles by hand"
          value={props.showsKeypad}
          onChange={props.showKeypad}
        />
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
