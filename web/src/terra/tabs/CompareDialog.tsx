// Several maps side by side: at once by what is known of each, and on demand by more play.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Catalogue } from "../../engine/answers/terra";
import { useAnswer, useAttempt } from "../../engine/hooks";
import type { Item } from "../../state/shelf";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/fields";
import { JobProgress } from "../../ui/JobProgress";
import { ErrorNote, Warnings } from "../../ui/notes";
import { Fold } from "../../ui/panels";
import { nameFor } from "../naming";
import { type KeptPlaytest, longest, type Trial } from "../playtests";
import { judging, tableOf } from "../requests";
import { openMap } from "../sharing";
import { keepsLocks, library, mapText, type TerraWork, takePlaytests } from "../work";
import { ComparisonTable, type Entry } from "./ComparisonTable";
import { counted } from "./figures";
import { publishedPlaytest, usePlaytestRun, wholePlaytests } from "./playtesting";

const mostMaps = 8;
const gamesOnEach = 2000;

interface CompareProps {
  work: TerraWork;
  catalogue: Catalogue;
  /** What the open map is first put beside. */
  against: "candidates" | "original";
  onClose(): void;
}

/** The open map first, and each map once; with the play-tests of the whole library. */
function useEntries({ work, catalogue }: CompareProps): [Entry[], KeptPlaytest[]] {
  const [items, setItems] = useState<(Entry & { playtests: KeptPlaytest[] })[]>([]);
  useEffect(() => {
    const read = (item: Item) => {
      const { rows = [], playtests = [] } = library.valueOf(item) ?? {};
      const use = async () => {
        await library.open(item);
        if (library.work) takePlaytests(library.work, work.value.playtests);
      };
      const name = nameFor(item.name, rows, catalogue);
      return rows.length > 0 && !library.isOpen(item) ? [{ name, rows, playtests, use }] : [];
    };
    void library.items().then((all) => setItems(all.flatMap(read)));
  }, []);
  const design = work.value;
  const all: Entry[] = [
    { name: nameFor(work.name, design.rows, catalogue), rows: design.rows },
    ...design.candidates.map(({ rows }, index) => ({
      name: `Candidate ${index + 1}`,
      rows,
      use: keepsLocks(design, rows) ? () => work.change({ rows }) : undefined,
    })),
    ...[...catalogue.fair, ...catalogue.published].map(({ name, title, rows }) => ({
      name: title,
      rows,
      use: () => openMap(name, title, design.settings),
    })),
    ...items,
  ];
  const maps = all.map(({ rows }) => mapText(rows));
  return [
    all.filter(({ rows }, index) => maps.indexOf(mapText(rows)) === index),
    [design, ...items].flatMap(({ playtests }) => playtests),
  ];
}

function firstChoice({ work, catalogue, against }: CompareProps): string[] {
  const { rows, candidates } = work.value;
  const own = mapText(rows);
  const others = (against === "candidates" ? candidates : catalogue.published)
    .map((each) => mapText(each.rows))
    .filter((map) => map !== own);
  return [own, ...others.slice(0, against === "candidates" ? mostMaps - 1 : 1)];
}

/** A map as it is compared, with its longest play-test that can be added to. */
interface Contender {
  trial: Trial;
  known?: KeptPlaytest;
  games: number;
}

/** Plays each map in turn up to `gamesOnEach`, as the Play-test tab would, and stores the games. */
function usePlayingEach(work: TerraWork, contenders: Contender[]) {
  const run = usePlaytestRun(work, JSON.stringify(contenders.map(({ trial }) => trial)));
  const waiting = useRef<Contender[]>([]);
  const playNext = () => {
    const next = waiting.current.shift();
    if (next) void run.start(next.trial, gamesOnEach, next.known);
  };
  useLayoutEffect(() => void (run.isComplete && playNext()), [run.isComplete]);
  const lacking = contenders.filter(({ games }) => games < gamesOnEach);
  const start = () => {
    waiting.current = [...lacking];
    playNext();
  };
  return { run, start: lacking.length > 0 ? start : undefined };
}

export function CompareDialog(props: CompareProps) {
  const { work, catalogue, onClose } = props;
  const { settings } = work.value;
  const [entries, playtests] = useEntries(props);
  const [ticked, setTicked] = useState(() => firstChoice(props));
  const [attempt, fault] = useAttempt();
  const chosen = entries.filter(({ rows }) => ticked.includes(mapText(rows)));
  const contenders = chosen.map(({ rows }): Contender => {
    const trial = { ...tableOf(settings), rows, bot: "fast" };
    const known = longest(wholePlaytests(playtests, trial, catalogue));
    const games = known?.fairness.games ?? 0;
    const shipped = publishedPlaytest(trial, catalogue)?.fairness.games ?? 0;
    return shipped > games ? { trial, games: shipped } : { trial, known, games };
  });
  const { run, start } = usePlayingEach(work, contenders);

  const maps = chosen.map(({ rows }) => mapText(rows));
  const request = {
    op: "terra.compare" as const,
    maps,
    names: chosen.map(({ name }) => name),
    earlier: contenders.flatMap(({ known }) => known?.record ?? []),
    games: 0,
    ...judging(settings),
    // Each map is judged by its own style.
    style: undefined,
    ...tableOf(settings),
  };
  const compared = useAnswer(chosen.length > 1 ? request : undefined);
  const answered = compared.answer?.maps.map(({ rows }) => mapText(rows));
  const comparison = String(answered) === String(maps) ? compared.answer : undefined;
  const use = async (entry: Entry) => (await attempt(() => entry.use?.())) && onClose();

  return (
    <Dialog title="Compare maps" wide onClose={onClose}>
      <Fold title={`Choose the maps: ${chosen.length} of at most ${mostMaps}`}>
        <div class="terra-choices">
          {entries.map(({ name, rows }) => {
            const map = mapText(rows);
            return (
              <Checkbox
                key={map}
                label={name}
                disabled={chosen.length === mostMaps && !ticked.includes(map)}
                value={ticked.includes(map)}
                onChange={(isOn) =>
                  setTicked(isOn ? [...ticked, map] : ticked.filter((each) => each !== map))
                }
              />
            );
          })}
        </div>
      </Fold>
      {chosen.length < 2 && <p>Choose two maps or more.</p>}
      {comparison && (
        <>
          <p class="terra-lead">{comparison.summary}</p>
          {start && (
            <div class="row">
              <Button kind="primary" icon="play" disabled={run.running} onClick={start}>
                Play each up to {counted(gamesOnEach, "game")}
              </Button>
            </div>
          )}
          <Warnings warnings={comparison.warnings} />
          <ComparisonTable {...{ comparison, catalogue, use }} entries={chosen} />
        </>
      )}
      <div class="messages">
        <JobProgress job={run} label="Bots are playing" stopLabel="Stop" />
        <ErrorNote fault={fault ?? run.fault ?? compared.fault} />
      </div>
    </Dialog>
  );
}
