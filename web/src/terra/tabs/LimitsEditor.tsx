import { useState } from "preact/hooks";
import { render } from "../../engine/client";
import { sourceOf } from "../../engine/files";
import { useAnswer, useAttempt } from "../../engine/hooks";
import type { Source } from "../../engine/protocol";
import { Button } from "../../ui/Button";
import { TextArea } from "../../ui/fields";
import { ErrorNote } from "../../ui/notes";
import { FileButton } from "../../ui/opening";
import { Fold } from "../../ui/panels";
import { limitsRequest } from "../requests";
import type { TerraWork } from "../work";

/** Without comments and padding, which the panel has no room for. */
function bareLines(file: string): string[] {
  const lines = file.split("\n").map((line) => line.replace(/#.*/, "").replace(/ +/g, " ").trim());
  return lines.filter(Boolean);
}

export function LimitsEditor({ work }: { work: TerraWork }) {
  const { settings } = work.value;
  const current = useAnswer({
    ...limitsRequest(settings, settings.limits),
    format: "text",
  });
  const [typed, setTyped] = useState<string>();
  const [attempt, fault] = useAttempt();
  const text = typed ?? bareLines(current.answer?.output ?? "").join("\n");

  // Only the changed lines are kept, so that the rest still follow the style and the size.
  const load = async (source: Source) => {
    const [version = "", ...own] = bareLines(await render(limitsRequest(settings, source), "text"));
    const usual = bareLines(await render(limitsRequest(settings), "text"));
    const changed = own.filter((line) => !usual.includes(line));
    const limits = changed.length > 0 ? [version, ...changed].join("\n") : "";
    work.change((now) => ({ settings: { ...now.settings, limits } }));
    setTyped(undefined);
  };

  return (
    <Fold title={settings.limits ? "Limits and weights (your own)" : "Limits and weights"}>
      <TextArea
        label="A line for each measure"
        hint="Write min N, max N, weight N or off. The Export menu saves them as a file."
        rows={12}
        value={text}
        onChange={setTyped}
        onSubmit={() => attempt(() => load(text))}
      />
      <div class="row">
        <Button
          icon="check"
          disabled={typed === undefined}
          onClick={() => attempt(() => load(text))}
        >
          Apply
        </Button>
        <FileButton onFile={(file) => attempt(async () => load(await sourceOf(file)))}>
          Load limits
        </FileButton>
        <Button
          disabled={!settings.limits && typed === undefined}
          onClick={() => attempt(() => load(""))}
        >
          Reset
        </Button>
      </div>
      <ErrorNote fault={fault} />
    </Fold>
  );
}
