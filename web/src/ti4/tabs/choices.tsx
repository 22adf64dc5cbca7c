// Controls that more than one tab has.
import { Button } from "../../ui/Button";
import { Checkbox, type Choice, Select } from "../../ui/fields";
import { withItem } from "../work";
import { setNames } from "./systems";

interface ListProps {
  value: string[];
  onChange(value: string[]): unknown;
}

export function SetBoxes({ value, onChange }: ListProps) {
  return (
    <fieldset class="field">
      <legend>Sets</legend>
      <div class="ti4-sets">
        {Object.entries(setNames).map(([set, label]) => (
          <Checkbox
            key={set}
            label={label}
            value={value.includes(set)}
            onChange={(on) => onChange(withItem(value, set, on))}
          />
        ))}
      </div>
    </fieldset>
  );
}

interface PickListProps extends ListProps {
  label: string;
  prompt: string;
  choices: Choice<string>[];
  /** Those that another list holds. */
  taken: string[];
}

/** A list that grows from a menu, with a button to take each item off it. */
export function PickList({ label, prompt, choices, taken, value, onChange }: PickListProps) {
  const free = choices.filter((choice) => ![...value, ...taken].includes(choice.value));
  return (
    <>
      <Select
        key={value.length}
        label={label}
        value=""
        choices={[{ value: "", label: prompt }, ...free]}
        onChange={(id) => id && onChange(withItem(value, id, true))}
      />
      {value.length > 0 && (
        <div class="row">
          {value.map((id) => (
            <Button key={id} icon="cross" onClick={() => onChange(withItem(value, id, false))}>
              <span class="visually-hidden">Remove </span>
              {choices.find((choice) => choice.value === id)?.label ?? id}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
