// What goes on a printed board or a picture. The Files tab chooses it, and the Export menu follows.
import { useState } from "preact/hooks";
import type { Catalogue } from "../../engine/answers/terra";
import { declared } from "../../engine/requests";
import { usePreference } from "../../state/preference";
import { type KeptFairness, keyOf, type Table } from "../playtests";
import { hasNewFactions, tableOf } from "../requests";
import { type Design, mapText, sameMap } from "../work";
import { counted, type StartingScore, startingScores, startVpText } from "./figures";

interface VpChoice {
  value: string;
  label: string;
  scores: StartingScore[];
  /** What they rest on. */
  source: string;
}

function choicesFor(shown: KeptFairness | undefined, table: Table, catalogue: Catalogue) {
  const { group } = table;
  const official: VpChoice = {
    value: "2017",
    label: "The official table of 2017",
    scores: catalogue.factions.filter(({ id, fire_and_ice }) =>
      group.length > 0 ? group.includes(id) : !fire_and_ice || hasNewFactions(table),
    ),
    source: "These are the official starting VP of 2017, which were made for the original map.",
  };
  if (!shown) return [official];
  const { games, source } = shown;
  const label = games > 0 ? `From its play-test of ${counted(games, "game")}` : "From the estimate";
  return [{ value: "shown", label, scores: startingScores(shown, catalogue), source }, official];
}

export type Printing = ReturnType<typeof usePrinting>;

export function usePrinting({ rows, settings }: Design, catalogue?: Catalogue) {
  const usualSize = String(declared["terra.convert"].hex_size.default);
  const [paper, setPaper] = usePreference("terra-paper", "a4");
  const [hexSize, setHexSize] = usePreference("terra-hex-size", usualSize);
  const [ink, setInk] = usePreference("terra-ink", "full");
  const table = tableOf(settings);
  const key = keyOf({ ...table, rows, bot: settings.bot });
  const [chosen, choose] = useState({ key, value: "" });
  const shipped = [...(catalogue?.fair ?? []), ...(catalogue?.published ?? [])];

  return {
    ...{ paper, setPaper, hexSize, setHexSize },
    savesInk: ink === "saved",
    saveInk: (saves: boolean) => setInk(saves ? "saved" : "full"),
    /** The choice lapses with its map and table. */
    chooseVp: (value: string) => choose({ key, value }),
    /** `shown` is what the Play-test tab shows for this very map. */
    of(shown?: KeptFairness) {
      const choices = catalogue ? choicesFor(shown, table, catalogue) : [];
      const vp = choices.find(({ value }) => chosen.key === key && value === chosen.value);
      const { value = "", scores = [], source = "" } = vp ?? choices[0] ?? {};
      const picture = {
        op: "terra.convert" as const,
        // By its name, a shipped map gets its title.
        map: shipped.find((map) => sameMap(map.rows, rows))?.name ?? mapText(rows),
        start_vp: startVpText(scores),
        start_vp_source: source,
      };
      const board = {
        ...picture,
        players: value === "shown" ? table.players : undefined,
        paper,
        save_ink: ink === "saved",
        hex_size: hexSize.trim() || usualSize,
      };
      return { choices, value, scores, source, picture, board };
    },
  };
}
