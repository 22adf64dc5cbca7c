import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Segmented, Select, TextField } from "../../ui/fields";
import { ErrorNote } from "../../ui/notes";
import type { Play } from "../actions";
import { positionName } from "../board/geometry";
import { type Goal, kinds, putQuestInHand, putQuestOn, useGameEdit } from "../gameEdits";
import type { DorfWork } from "../work";
import { typedTiles } from "./hand";

const goals = [
  { value: "at-least", label: "At least" },
  { value: "exactly", label: "Exactly" },
  { value: "flag", label: "Flag" },
  { value: "none", label: "None" },
] as const;

/** For the chosen tile on the map, or else for the tile in hand. */
export function QuestForm({ work, play }: { work: DorfWork; play: Play }) {
  const [askedGoal, setGoal] = useState<Goal>("at-least");
  const [askedKind, setKind] = useState("");
  const [target, setTarget] = useState("");
  const [count, setCount] = useState("");
  const [edit, fault] = useGameEdit(work);

  const placed = play.closeUp?.inspection.tile ? play.closeUp.inspection : undefined;
  const hand = typedTiles(work.value.hand);
  const edges = placed?.tile ?? hand[0] ?? "";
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
  const apply = () =>
    placed
      ? edit((board) => putQuestOn(board, placed.pos, quest))
      : edit(
          (board) => putQuestInHand(board, hand, quest),
          "the tile in hand has its quest, which opens when you place it",
        );
  const field = { numeric: true, onSubmit: apply };
  return (
    <>
      <p>
        {placed
          ? `For the tile at ${positionName(placed.pos, work.value.origin)}.`
          : "For the tile in hand. Choose a tile on the map to give that one a quest."}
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
        <Button onClick={apply}>{goal === "none" ? "Take the quest off" : "Set the quest"}</Button>
      </div>
      <ErrorNote fault={fault} />
    </>
  );
}
