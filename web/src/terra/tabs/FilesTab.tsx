import { render } from "../../engine/client";
import { useAnswer, useAttempt } from "../../engine/hooks";
import type { Source } from "../../engine/protocol";
import { Button, CopyButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { ErrorNote, Warnings } from "../../ui/notes";
import { OpenBox } from "../../ui/opening";
import { Section } from "../../ui/panels";
import type { Catalogue } from "../answers";
import { mapText } from "../work";

interface FilesProps {
  rows: string[];
  catalogue?: Catalogue;
  open(source: Source, name?: string): Promise<unknown>;
}

export function FilesTab({ rows, catalogue, open }: FilesProps) {
  const request = { op: "terra.convert" as const, map: mapText(rows) };
  const { answer } = useAnswer(rows.length > 0 ? { ...request, format: "link" } : undefined);
  const [attempt, fault] = useAttempt();
  return (
    <>
      <OpenBox
        label="Paste a map"
        hint="Board Game Arena or snellman text, rows of letters or colour words, or a link. Write ? for a hex to fill in, or * for any land."
        placeholder={"U,S,G,B,Y,R,U,K,R,G,B,R,K\nY,I,I,U,K,I,I,Y,K,I,I,Y"}
        onOpen={open}
      />
      <Section title="Published maps">
        <div class="row">
          {catalogue?.published.map(({ name, title }) => (
            <Button key={name} onClick={() => attempt(() => open(name, title))}>
              {title}
            </Button>
          ))}
        </div>
        <ErrorNote fault={fault} />
      </Section>
      {answer && (
        <Section title="Play this map">
          <CopyButton text={() => render(request, "bga")}>Copy for Board Game Arena</CopyButton>
          <CopyButton text={() => render(request, "snellman")}>
            Copy for terra.snellman.net
          </CopyButton>
          <a class="button plain" href={answer.preview} target="_blank" rel="noreferrer">
            <Icon name="external" />
            Preview on terra.snellman.net
          </a>
          <Warnings warnings={answer.warnings} />
          <small>
            Map id <code>{answer.snellman_id}</code>
          </small>
        </Section>
      )}
    </>
  );
}
