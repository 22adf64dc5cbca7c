// What goes on a printed board. The Files tab chooses it, and the Export menu follows.
import { declared } from "../../engine/requests";
import { usePreference, useRemembered } from "../../state/preference";
import type { Catalogue } from "../answers";
import type { Estimate, Shifts } from "../playAnswers";
import { mapText, sameMap } from "../work";
import { counted, startVpText } from "./figures";
import type { Playtesting } from "./playtesting";

interface VpSource {
  value: string;
  label: string;
  /** Without any, the engine prints those that a fair map ships with. */
  text?: string;
}

export type Printing = ReturnType<typeof usePrinting>;

export function usePrinting(
  rows: string[],
  { result, isShipped }: Playtesting,
  estimate?: Estimate,
  catalogue?: Catalogue,
) {
  const usualSize = String(declared["terra.convert"].hex_size.default);
  const [paper, setPaper] = usePreference("terra-paper", "a4");
  const [hexSize, setHexSize] = usePreference("terra-hex-size", usualSize);
  const [chosen, chooseVp] = useRemembered("terra-printed-vp", "");

  const isOpen = (map: { rows: string[] }) => sameMap(map.rows, rows);
  const fair = catalogue?.fair.find(isOpen);
  const shipped = fair ?? catalogue?.published.find(isOpen);
  const textOf = (shifts: Shifts) => startVpText(catalogue?.factions ?? [], shifts);
  const sources: VpSource[] = [];
  if (result && !(fair && isShipped)) {
    const label = `From its play-test of ${counted(result.games, "game")}`;
    sources.push({ value: "played", label, text: textOf(result.factions) });
  }
  sources.push({ value: "plain", label: fair ? "From its stored play-test" : "None" });
  if (estimate) {
    sources.push({
      value: "estimate",
      label: "From the estimate",
      text: textOf(estimate.factions),
    });
  }
  sources.push({ value: "2017", label: "The official table of 2017", text: "2017" });
  const source = sources.find(({ value }) => value === chosen) ?? sources[0];

  return {
    ...{ paper, setPaper, hexSize, setHexSize, sources, chooseVp },
    source: source?.value ?? "",
    isPlaytested: !!result || !!fair,
    request: {
      op: "terra.convert" as const,
      // By its name, a shipped map gets its title.
      map: shipped?.name ?? mapText(rows),
      paper,
      hex_size: hexSize.trim() || usualSize,
      start_vp: source?.text,
    },
  };
}
