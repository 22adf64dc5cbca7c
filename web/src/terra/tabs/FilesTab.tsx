import type { Catalogue, FairMap, Viewed } from "../../engine/answers/terra";
import { render } from "../../engine/client";
import { useAnswer } from "../../engine/hooks";
import { useRemembered } from "../../state/preference";
import { Button, CopyButton } from "../../ui/Button";
import { download } from "../../ui/export";
import { Checkbox, Segmented, Select, TextField } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { ErrorNote, Warnings } from "../../ui/notes";
import { OpenBox } from "../../ui/opening";
import { Section } from "../../ui/panels";
import type { KeptFairness } from "../playtests";
import { fileNameOf, openMap } from "../sharing";
import { mapText } from "../work";
import { counted } from "./figures";
import type { Printing } from "./printing";
import { type OpenMap, ShippedMaps } from "./ShippedMaps";

const panes = [
  { value: "open", label: "Open" },
  { value: "print", label: "Print" },
  { value: "online", label: "Play online" },
];

const papers = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
  { value: "one-sheet", label: "One large sheet" },
];

export const useFilesPane = () => useRemembered("terra-files-pane", "open");

interface FilesProps {
  view?: Viewed;
  catalogue?: Catalogue;
  printing: Printing;
  /** What is known of the open map. Nothing while the engine is a step behind. */
  current?: { fairness?: KeptFairness };
  openFair: OpenMap<FairMap>;
}

function OpenPane({ catalogue, openFair }: FilesProps) {
  return (
    <>
      <OpenBox
        label="Paste a map"
        hint="Board Game Arena or snellman text, rows of letters or colour words, or a link. Write ? for a hex to fill in, or * for any land."
        placeholder={"U,S,G,B,Y,R,U,K,R,G,B,R,K\nY,I,I,U,K,I,I,Y,K,I,I,Y"}
        onOpen={openMap}
      />
      <Section title="Fair maps, ready to play">
        <ShippedMaps maps={catalogue?.fair} open={openFair} />
      </Section>
      <Section title="Published maps">
        <ShippedMaps maps={catalogue?.published} open={(map) => openMap(map.name, map.title)} />
      </Section>
    </>
  );
}

function PrintPane({ printing, current: known, view }: FilesProps) {
  const { fairness } = known ?? view ?? {};
  const printed = printing.of(fairness);
  const { answer, current, fault } = useAnswer(known && { ...printed.board, format: "pdf" });
  const pages = Number(/\/Count (\d+)/.exec(answer?.output ?? "")?.[1]);
  const save = () =>
    current &&
    download(
      `${fileNameOf(current.snellman_id)}.pdf`,
      new Blob([current.output], { type: "application/pdf" }),
    );
  return (
    <>
      <Segmented
        label="Paper"
        choices={papers}
        value={printing.paper}
        onChange={printing.setPaper}
      />
      <div class="columns">
        <TextField
          label="Hex size in mm"
          numeric
          value={printing.hexSize}
          onChange={printing.setHexSize}
          onSubmit={save}
        />
        <Checkbox
          label="Save ink"
          hint="Hexes in outline"
          value={printing.savesInk}
          onChange={printing.saveInk}
        />
      </div>
      <Select
        label="Starting VP"
        hint={fairness?.games ? undefined : "Play-test the map to print better ones."}
        choices={printed.choices}
        value={printed.value}
        onChange={printing.chooseVp}
      />
      <ErrorNote fault={fault} />
      <Button kind="primary" icon="download" disabled={!current} onClick={save}>
        Download the PDF
      </Button>
      <ul class="terra-start-vp follows-board" aria-label="The starting VP that are printed">
        {printed.scores.map(({ title, start_vp }) => (
          <li key={title}>
            {title} <b>{start_vp}</b>
          </li>
        ))}
      </ul>
      <small>
        {printed.source}
        {printed.value === "shown" && " The print adds estimates for other numbers of players."}
      </small>
      {pages > 1 && (
        <p>The board takes {counted(pages - 1, "sheet")}, after a page that shows how they join.</p>
      )}
      {pages === 1 && <p>Take this to a copy shop. The paper's size stands at its foot.</p>}
      <small>
        Print at actual size, not “fit to page”: the ruler on each page must be 100 mm long. The
        game's pieces fit on hexes of 38 mm, from side to side. Keep the game's own board beside
        this one, for the power actions and the scoring.
      </small>
    </>
  );
}

function OnlinePane({ view }: { view: Viewed }) {
  const request = { op: "terra.convert" as const, map: mapText(view.rows) };
  return (
    <>
      {view.sites?.map(({ site, format, advice, warnings }) => (
        <Section key={site} title={site}>
          <p>{advice}</p>
          <Warnings warnings={warnings} />
          <CopyButton text={() => render(request, format)}>Copy for {site}</CopyButton>
          {format === "snellman" && (
            <a class="button plain" href={view.preview} target="_blank" rel="noreferrer">
              <Icon name="external" />
              Preview on {site}
            </a>
          )}
        </Section>
      ))}
      <small>
        Map id <code>{view.snellman_id}</code>
      </small>
    </>
  );
}

export function FilesTab(props: FilesProps) {
  const { view } = props;
  const [pane, setPane] = useFilesPane();
  return (
    <>
      <Segmented hideLabel label="Job" choices={panes} value={pane} onChange={setPane} />
      {pane === "open" && <OpenPane {...props} />}
      {pane === "print" && view && props.catalogue && <PrintPane {...props} />}
      {pane === "online" && view && <OnlinePane view={view} />}
    </>
  );
}
