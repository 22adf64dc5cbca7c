// The build sheet, to tick off at the table.
import { render } from "../../engine/client";
import { useAttempt } from "../../engine/hooks";
import { Button } from "../../ui/Button";
import { printText } from "../../ui/export";
import { Icon } from "../../ui/Icon";
import { ErrorNote, Warnings } from "../../ui/notes";
import { Section } from "../../ui/panels";
import type { Host } from "../actions";
import { scoreRequest } from "../requests";
import { withItem } from "../work";

export function BuildTab({ host }: { host: Host }) {
  const { work, shown } = host;
  const [attempt, fault] = useAttempt();
  if (!shown) return null;
  const { take, rings, notes } = shown.view.sheet;
  const { laid } = work.value;
  const print = async () => printText(await render(scoreRequest(work.value), "sheet"));

  return (
    <>
      <Warnings warnings={shown.cautions} />
      <Section title="Take from the box">
        {take.map(({ title, pieces }) => (
          <div key={title} class="ti4-stack">
            <h3>{title}</h3>
            <ul aria-label={title}>
              {pieces.map((piece) => (
                <li key={piece}>{piece}</li>
              ))}
            </ul>
          </div>
        ))}
      </Section>
      <p>{notes.join(" ")} Tap each tile as you lay it.</p>
      {rings.map(({ title, steps }) => (
        <Section key={title} title={title}>
          <ol class="ti4-steps" aria-label={title}>
            {steps.map(({ position, tile, note, bearing }) => {
              const done = laid.includes(position);
              return (
                <li key={position}>
                  <button
                    type="button"
                    aria-pressed={done}
                    onClick={() => work.change({ laid: withItem(laid, position, !done) })}
                  >
                    <strong>{tile}</strong>
                    <span>{note}</span>
                    <small>
                      {bearing} #{position}
                    </small>
                    <Icon name="check" />
                  </button>
                </li>
              );
            })}
          </ol>
        </Section>
      ))}
      <div class="row">
        <Button icon="print" onClick={() => attempt(print)}>
          Print the sheet
        </Button>
        <Button disabled={laid.length === 0} onClick={() => work.change({ laid: [] })}>
          Clear the ticks
        </Button>
      </div>
      <ErrorNote fault={fault} />
    </>
  );
}
