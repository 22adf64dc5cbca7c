import { useEffect, useState } from "preact/hooks";
import type { Game, Hole, LargeGroup, Quest, Score } from "../../engine/answers/dorf";
import { type Answered, useLongAnswer } from "../../engine/hooks";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields";
import { ErrorNote, Notice } from "../../ui/notes";
import { Fold, Section } from "../../ui/panels";
import type { Play } from "../actions";
import { positionName, samePosition } from "../board/geometry";
import { setCounters, useGameEdit } from "../gameEdits";
import { forecastRequest } from "../requests";
import type { Position } from "../steps";
import type { DorfState, DorfWork } from "../work";
import { typedTiles } from "./hand";
import { PlaceList } from "./PlaceList";
import { QuestForm } from "./QuestForm";
import { type IconStyle, TileIcon } from "./TileIcon";

interface QuestsProps {
  work: DorfWork;
  play: Play;
  scored: Answered<Score>;
  icons: IconStyle;
  goTo(position: Position, kind?: LargeGroup["kind"]): void;
}

const count = (number: number) => number.toLocaleString("en");

/** The chance of lasting comes from whole simulated games, so it follows the rest by some seconds. */
function Forecast({ state, score }: { state: DorfState; score: Score }) {
  const played = useLongAnswer({ ...forecastRequest(state), top: 1 });
  const { stack, lasting } = score.forecast;
  const needsGames = stack !== null && lasting === null;
  const tiles = typedTiles(state.hand).join();
  useEffect(
    () => void (needsGames && played.start()),
    [state.board, tiles, state.origin, needsGames],
  );
  return (
    <>
      <p role="status">
        {(played.answer ?? score).forecast.summary}
        {played.running && <span class="muted"> Playing on to see whether it lasts…</span>}
      </p>
      <ErrorNote fault={played.fault} />
    </>
  );
}

function CountersForm({ work, game }: { work: DorfWork; game: Game | null }) {
  const [stack, setStack] = useState(String(game?.stack ?? ""));
  const [movesLeft, setMovesLeft] = useState(String(game?.moves_left ?? ""));
  const [level, setLevel] = useState(String(game?.level ?? ""));
  const [edit, fault] = useGameEdit(work);
  const apply = () =>
    edit((board) => setCounters(board, { stack, movesLeft, level }), "the counters are set");
  const field = { numeric: true, onSubmit: apply };
  return (
    <>
      <div class="columns">
        <TextField {...field} label="Stack" value={stack} onChange={setStack} />
        <TextField
          {...field}
          label="Moves left"
          placeholder="No limit"
          value={movesLeft}
          onChange={setMovesLeft}
        />
      </div>
      <TextField
        {...field}
        label="Level"
        hint="The quests that you have fulfilled, not counting flags. Targets rise with it."
        value={level}
        onChange={setLevel}
      />
      <div class="row">
        <Button onClick={apply}>Set</Button>
      </div>
      <ErrorNote fault={fault} />
    </>
  );
}

function needsInWords({ aim, need, open_edges, hopeless, needs }: Quest): string {
  if (aim === "unknown") return "Hexwright does not know what it needs.";
  const hasEnded = open_edges === 0 || (aim !== "close" && need === 0);
  return `It ${hasEnded ? "" : hopeless ? "is " : "needs "}${needs}.`;
}

function QuestRow({ quest, origin }: { quest: Quest; origin: Position | null }) {
  const isNumber = quest.aim === "at least" || quest.aim === "exactly";
  const edges = `${count(quest.open_edges)} open ${quest.open_edges === 1 ? "edge" : "edges"}`;
  return (
    <>
      <span>
        <b>{quest.goal}</b>
        {isNumber && <progress aria-hidden="true" max={quest.target} value={quest.progress} />}
        <small class={quest.hopeless ? "dorf-objection" : undefined}>{needsInWords(quest)}</small>
        <small>
          {quest.directions}, at {positionName(quest.pos, origin)}
        </small>
      </span>
      <small class="dorf-progress">
        <b>
          {isNumber ? `${count(quest.progress)} of ${count(quest.target)}` : count(quest.progress)}
        </b>
        {edges}
      </small>
    </>
  );
}

/** Version 1.0 kept only the goals of a save's quests. */
function OldQuests({ work, goTo }: QuestsProps) {
  const { save, origin } = work.value;
  if (!save?.quests.length) return <p class="muted">None. Open a save, or add one below.</p>;
  return (
    <>
      <small>Open the save again to see their progress, and to plan for them.</small>
      <PlaceList items={save.quests} onChoose={({ pos }) => goTo(pos)}>
        {({ goal, pos }) => (
          <span>
            <b>{goal}</b> at {positionName(pos, origin)}
          </span>
        )}
      </PlaceList>
    </>
  );
}

function HoleRow({ hole, number, work, icons }: QuestsProps & { hole: Hole; number: number }) {
  const roughly = (number: number) => number.toLocaleString("en", { maximumSignificantDigits: 2 });
  const odds = `${roughly(hole.chance * 100)}% chance, a wait of about ${roughly(hole.wait)} tiles`;
  return (
    <>
      <span>
        <b>
          Hole {number}, at {positionName(hole.pos, work.value.origin)}
        </b>
        <small>{hole.directions}</small>
        <small>{hole.fillers.length > 0 ? odds : "No tile seen so far fits"}</small>
      </span>
      {hole.fillers.slice(0, 3).map((edges) => (
        <TileIcon key={edges} edges={edges} {...icons} />
      ))}
    </>
  );
}

export function QuestsTab(props: QuestsProps) {
  const { work, play, goTo } = props;
  const state = work.value;
  const { answer: score, current, fault } = props.scored;
  if (!score) return <ErrorNote fault={fault} />;
  const { game, holes, largest_groups } = score;
  const toGo = (quest: Quest) => quest.tiles_to_go ?? Number.MAX_SAFE_INTEGER;
  const quests = [...score.quests].sort((one, other) => toGo(one) - toGo(other));
  const isChosen = ({ pos }: Quest) =>
    play.chosen !== undefined && samePosition(play.chosen.pos, pos);
  const counters = (
    <CountersForm key={[game?.stack, game?.moves_left, game?.level].join()} {...{ work, game }} />
  );
  return (
    <>
      <Section title="Stack">
        {!game && state.save?.forecast ? (
          <p>{state.save.forecast}</p>
        ) : (
          current && <Forecast state={state} score={current} />
        )}
        {game ? (
          <small>
            {game.mode} game, {count(game.score)} points. Quests: {count(game.quests_fulfilled)}{" "}
            fulfilled, {count(game.quests_failed)} failed.
          </small>
        ) : (
          <small>Open a save, or give your stack here, to see whether it will last.</small>
        )}
        {typeof game?.stack === "number" && state.policy !== "survive" && (
          <Notice tone="warning" text="Your policy ignores quests, so the stack may run out">
            <Button onClick={() => work.amend({ policy: "survive" })}>Use Survive</Button>
          </Notice>
        )}
        {game?.mode === "Monthly" && game.moves_left === null && (
          <small>A save holds no limit on moves. If this game has one, give the moves left.</small>
        )}
        {game ? <Fold title="Change the stack or the moves left">{counters}</Fold> : counters}
      </Section>
      <Section title="Open quests, most nearly done first">
        {quests.length === 0 ? (
          <OldQuests {...props} />
        ) : (
          <small>Choose one to light up its group.</small>
        )}
        <PlaceList items={quests} onChoose={({ pos }) => goTo(pos)} isChosen={isChosen}>
          {(quest) => <QuestRow quest={quest} origin={state.origin} />}
        </PlaceList>
        <Fold title="Add or correct a quest">
          <QuestForm {...{ work, play, score }} />
        </Fold>
      </Section>
      {largest_groups.length > 0 && (
        <Section title="Largest groups">
          <PlaceList items={largest_groups} onChoose={({ pos, kind }) => goTo(pos, kind)}>
            {({ title, directions }) => (
              <span>
                <b class="dorf-sentence">{title}</b>
                <small>{directions}</small>
              </span>
            )}
          </PlaceList>
        </Section>
      )}
      <Section title="Holes, and the tiles that fill them">
        {holes.length === 0 && <p class="muted">No gap has six neighbours.</p>}
        <PlaceList items={holes} onChoose={({ pos }) => goTo(pos)}>
          {(hole, index) => <HoleRow {...props} hole={hole} number={index + 1} />}
        </PlaceList>
      </Section>
    </>
  );
}
