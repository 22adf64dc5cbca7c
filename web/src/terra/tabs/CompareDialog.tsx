// Several maps side by side: at once by the estimate, and on demand by play on the same deals.
import { useEffect, useState } from "preact/hooks";
import { useAnswer, useAttempt } from "../../engine/hooks";
import { useLongWork } from "../../engine/longWork";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/fields";
import { JobProgress } from "../../ui/JobProgress";
import { ErrorNote, Warnings } from "../../ui/notes";
import { Fold } from "../../ui/panels";
import type { Catalogue } from "../answers";
import type { Comparison, StoredPlaytest } from "../playAnswers";
import { keepsLocks, library, mapText, sameMap, type TerraWork } from "../work";
import { ComparisonTable, type Entry } from "./ComparisonTable";
import { counted } from "./figures";
import { knownPlaytest, playtestSeed } from "./playtesting";
import type { OpenMap } from "./ShippedMaps";

const mostMaps = 8;
const gamesOnEach = 2000;

interface CompareProps {
  work: TerraWork;
  catalogue: Catalogue;
  /** What the open map is first put beside. */
  against: "candidates" | "original";
  open: OpenMap;
  onClose(): void;
}

/** The open map first, and each map once. */
function useEntries({ work, catalogue, open }: CompareProps): Entry[] {
  const [stored, setStored] = useState<Entry[]>([]);
  useEffect(() => {
    void library.items().then((items) =>
      setStored(
        items.flatMap((item) => {
          const rows = library.valueOf(item)?.rows ?? [];
          return rows.length > 0 ? [{ name: item.name, rows, use: () => library.open(item) }] : [];
        }),
      ),
    );
  }, []);
  const design = work.value;
  const shipped = [...catalogue.fair, ...catalogue.published];
  // An item keeps the name of the map that it began as.
  const renamed = (entry: Entry) =>
    shipped.some(({ title, rows }) => title === entry.name && !sameMap(rows, entry.rows))
      ? { ...entry, name: `${entry.name}, changed` }
      : entry;
  const all: Entry[] = [
    renamed({ name: work.name, rows: design.rows }),
    ...design.candidates.map(({ rows }, index) => ({
      name: `Candidate ${index + 1}`,
      rows,
      use: keepsLocks(design, rows) ? () => work.change({ rows }) : undefined,
    })),
    ...shipped.map(({ name, title, rows }) => ({
      name: title,
      rows,
      use: () => open(name, title),
    })),
    ...stored.map(renamed),
  ];
  const maps = all.map(({ rows }) => mapText(rows));
  return all.filter(({ rows }, index) => maps.indexOf(mapText(rows)) === index);
}

function firstChoice({ work, catalogue, against }: CompareProps): string[] {
  const { rows, candidates } = work.value;
  const own = mapText(rows);
  const others = (against === "candidates" ? candidates : catalogue.published)
    .map((each) => mapText(each.rows))
    .filter((map) => map !== own);
  return [own, ...others.slice(0, against === "candidates" ? mostMaps - 1 : 1)];
}

/** A search makes the estimate flatter its own maps, so no map is ranked against one that was played. */
function withPlaytests<C extends Comparison>(
  estimated: C,
  known: (StoredPlaytest | undefined)[],
): C {
  if (!known.some(Boolean)) return estimated;
  const maps = estimated.maps.map((map, index) => {
    const { games, spread, factions } = known[index] ?? map;
    return { ...map, games, spread, factions };
  });
  const summary = known.every(Boolean)
    ? "These figures come from each map's own play-test."
    : "Some of these figures are only estimates. Play the maps to see which is fairest.";
  return { ...estimated, maps, summary };
}

export function CompareDialog(props: CompareProps) {
  const { work, catalogue, onClose } = props;
  const { players, reading, f4, factions } = work.value.settings;
  const entries = useEntries(props);
  const [ticked, setTicked] = useState(() => firstChoice(props));
  const [attempt, fault] = useAttempt();
  const chosen = entries.filter(({ rows }) => ticked.includes(mapText(rows)));

  const request = {
    op: "terra.compare" as const,
    maps: chosen.map(({ rows }) => mapText(rows)),
    names: chosen.map(({ name }) => name),
    seed: playtestSeed,
    ...{ players, reading, f4 },
  };
  const estimated = useAnswer(chosen.length > 1 ? { ...request, games: 0 } : undefined);
  const played = useLongWork({ ...request, games: gamesOnEach });
  const known = chosen.map(({ rows }) => knownPlaytest(rows, players, catalogue));
  const comparison =
    played.answer ?? (estimated.current && withPlaytests(estimated.current, known));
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
          {!played.isComplete && (
            <div class="row">
              <Button kind="primary" icon="play" disabled={played.running} onClick={played.start}>
                {played.answer ? "Play the rest" : `Play ${counted(gamesOnEach, "game")} on each`}
              </Button>
            </div>
          )}
          <Warnings warnings={comparison.warnings} />
          <ComparisonTable {...{ comparison, catalogue, use }} entries={chosen} group={factions} />
        </>
      )}
      <div class="messages">
        <JobProgress job={played} label="Bots are playing" stopLabel="Stop" />
        <ErrorNote fault={fault ?? played.fault ?? estimated.fault} />
      </div>
    </Dialog>
  );
}
