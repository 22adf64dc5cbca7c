import { useState } from "preact/hooks";
import type { Score } from "../../engine/answers/dorf";
import { Button } from "../../ui/Button";
import { Segmented, Select, TextField } from "../../ui/fields";
import { ErrorNote } from "../../ui/notes";
import type { Play } from "../actions";
import { positionName, samePosition } from "../board/geometry";
import { type Goal, kinds, putQuestInHand, putQuestOn, useGameEdit } from "../gameEdits";
import type { Position } from "../steps";
import type { DorfWork } from "../work";
import { isTurnOf, typedTiles } from "./hand";

const goals = [
  { value: "at-least", label: "At least" },
  { value: "exactly", label: "Exactly" },
  { value: "flag", label: "Flag" },
  { value: "none", label: "None" },
] as const;

const goalsByAim: Record<string, Goal> = { exactly: "exactly", close: "flag" };

/** A tile, and the quest that it has now. */
interface Subject {
  /** Nothing for the tile in hand. */
  pos?: Position;
  edges: string;
  quest?: { aim: string | null; group: string; target: number | null };
}

function subjectOf(work: DorfWork, { closeUp }: Play, { quests, game }: Score): Subject {
  if (closeUp?.tile) {
    const { pos } = closeUp;
    const quest = quests.find((each) => samePosition(each.pos, pos));
    return { pos, edges: closeUp.tile, quest };
  }
  const edges = typedTiles(work.value.hand)[0] ?? "";
  const quest = game?.hand.find((held) => isTurnOf(held.edges, edges))?.quest;
  return { edges, quest: quest ? { ...quest, aim: quest.goal, group: quest.kind } : undefined };
}

/** For the chosen tile on the map, or else for the tile in hand. It starts from that tile's quest. */
export function QuestForm({ work, play, score }: { work: DorfWork; play: Play; score: Score }) {
  const subject = subjectOf(work, play, score);
  const { pos, edges, quest } = subject;
  const key = [pos, edges, quest?.aim, quest?.group, quest?.target].join();
  // The close-up, which says what lies there, follows the choice by a moment.
  const isBehind = String(play.chosen?.pos) !== String(play.closeUp?.pos);
  return <QuestFields key={key} {...{ work, subject, isBehind }} />;
}

function QuestFields(props: { work: DorfWork; subject: Subject; isBehind: boolean }) {
  const { work, isBehind } = props;
  const { pos: placed, edges, quest: present } = props.subject;
  const hasTarget = present?.target && present.aim !== "close";
  const [askedGoal, setGoal] = useState<Goal>(goalsByAim[present?.aim ?? ""] ?? "at-least");
  const [askedKind, setKind] = useState(
    kinds.find(({ letter }) => letter === present?.group)?.value ?? "",
  );
  const [target, setTarget] = useState(hasTarget ? String(present.target) : "");
  const [count, setCount] = useState("");
  const [edit, fault] = useGameEdit(work);

  const choices = kinds.filter(({ terrains }) =>
    [...edges].some((edge) => terrains.includes(edge)),
  );
  const kind = choices.find(({ value }) => value === askedKind) ?? choices[0];
  if (!kind) {
    return (
      <p>
        Choose the quest's tile on the map, or type it as the tile in hand. Bare grass has no quest.
      </p>
    );
  }
  const offered = placed ? goals : goals.slice(0, 2);
  const goal = offered.some(({ value }) => value === askedGoal) ? askedGoal : "at-least";
  const quest = { goal, kind, target, count };
  const tile = placed
    ? `the tile at ${positionName(placed, work.value.origin)}`
    : "the tile in hand";
  const apply = () =>
    isBehind ||
    edit(
      (board) =>
        placed
          ? putQuestOn(board, placed, quest)
          : putQuestInHand(board, typedTiles(work.value.hand), quest),
      `${tile} has ${goal === "none" ? "no quest now" : "its quest"}`,
    );
  const field = { numeric: true, onSubmit: apply };
  return (
    <>
      <p>
        For {tile}.{!placed && " Choose a tile on the map to give that one a quest."}
      </p>
      <Segmented<Goal> label="Goal" choices={offered} value={goal} onChange={setGoal} />
      {goal !== "none" && (
        <div class="columns">
          <Select<string> label="Kind" choices={choices} value={kind.value} onChange={setKind} />
          {goal !== "flag" && (
            <TextField {...field} label="Target" value={target} onChange={setTarget} />
          )}
        </div>
      )}
      {placed && goal !== "none" && (
        <TextField
          {...field}
          label="Count"
          hint="The group's size now. Leave it empty to use Hexwright's own count."
          value={count}
          onChange={setCount}
        />
      )}
      <div class="row">
        <Button disabled={isBehind} onClick={apply}>
          {goal === "none" ? "Take the quest off" : "Set the quest"}
        </Button>
      </div>
      <ErrorNote fault={fault} />
    </>
  );
}
