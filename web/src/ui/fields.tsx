// Labelled inputs. Each takes its value and gives the new one.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
  hint?: string;
  disabled?: boolean;
}

export interface Choice<T> {
  value: T;
  label: string;
}

interface LabelledProps {
  label: string;
  hint?: string;
  children(attributes: { id: string; "aria-describedby"?: string }): ComponentChildren;
}

function Labelled({ label, hint, children }: LabelledProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

type ChoiceProps<T> = FieldProps<T> & { choices: readonly Choice<T>[] };

export function Select<T extends string | number>(props: ChoiceProps<T>) {
  const { choices, value, onChange, disabled } = props;
  return (
    <Labelled label={props.label} hint={props.hint}>
      {(attributes) => (
        <select
          {...attributes}
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.value ?? value)}
        >
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** A few short choices, all in view. */
export function Segmented<T extends string | number>(
  props: ChoiceProps<T> & { hideLabel?: boolean },
) {
  const name = useId();
  return (
    <fieldset class="field" disabled={props.disabled}>
      <legend class={props.hideLabel ? "visually-hidden" : undefined}>{props.label}</legend>
      <div class="segmented">
        {props.choices.map((choice) => (
          <label key={choice.value}>
            <input
              type="radio"
              name={name}
              checked={choice.value === props.value}
              onChange={() => props.onChange(choice.value)}
            />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
      {props.hint && <small>{props.hint}</small>}
    </fieldset>
  );
}

export function Checkbox({ label, value, onChange, hint, disabled }: FieldProps<boolean>) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  /** Enter calls it; in a field of several lines, Ctrl-Enter. */
  onSubmit?(): unknown;
}

function textEntry(
  { value, placeholder, disabled, onChange, onSubmit }: TextProps,
  oneLine = true,
) {
  const onKeyDown = (event: KeyboardEvent) => {
    const submits = event.key === "Enter" && (oneLine || event.ctrlKey || event.metaKey);
    if (!submits || !onSubmit || event.isComposing) return;
    event.preventDefault();
    onSubmit();
  };
  const onInput = (event: { currentTarget: { value: string } }) =>
    onChange(event.currentTarget.value);
  return { spellcheck: false, value, placeholder, disabled, onInput, onKeyDown };
}

/** Numbers are typed here too: the engine reads them from text, and says what it accepts. */
export function TextField(props: TextProps & { numeric?: boolean }) {
  return (
    <Labelled label={props.label} hint={props.hint}>
      {(attributes) => (
        <input
          {...attributes}
          type="text"
          inputMode={props.numeric ? "decimal" : "text"}
          autocomplete="off"
          {...textEntry(props)}
        />
      )}
    </Labelled>
  );
}

export function TextArea(props: TextProps & { rows?: number; oneLine?: boolean }) {
  return (
    <Labelled label={props.label} hint={props.hint}>
      {(attributes) => (
        <textarea
          {...attributes}
          rows={props.rows ?? 4}
          {...textEntry(props, props.oneLine ?? false)}
        />
      )}
    </Labelled>
  );
}

interface SliderProps extends FieldProps<number> {
  min: number;
  max: number;
  step: number;
  /** Called when the user lets go. */
  onCommit?(value: number): void;
}

export function Slider({ label, hint, onChange, onCommit, ...range }: SliderProps) {
  return (
    <Labelled label={label} hint={hint}>
      {(attributes) => (
        <div class="slider">
          <input
            {...attributes}
            {...range}
            type="range"
            onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
            onChange={(event) => onCommit?.(event.currentTarget.valueAsNumber)}
          />
          <span aria-hidden="true">{range.value}</span>
        </div>
      )}
    </Labelled>
  );
}
