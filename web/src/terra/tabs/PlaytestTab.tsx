import { useRemembered } from "../../state/preference";
import { Segmented } from "../../ui/fields";
import { terrainsInPlay } from "./figures";
import { ResultsPane, type ResultsProps } from "./ResultsPane";
import { WatchPane } from "./WatchPane";
import type { Watching } from "./watching";

const panes = [
  { value: "results", label: "Who wins here" },
  { value: "watch", label: "Watch a game" },
];

export const usePlayPane = () => useRemembered("terra-play-pane", "results");

export function PlaytestTab({ watching, ...props }: ResultsProps & { watching: Watching }) {
  const { catalogue, settings, designer } = props;
  const [pane, setPane] = usePlayPane();
  return (
    <>
      <Segmented hideLabel label="Job" choices={panes} value={pane} onChange={setPane} />
      {pane === "results" ? (
        <ResultsPane {...props} />
      ) : (
        <WatchPane
          watching={watching}
          terrains={terrainsInPlay(catalogue)}
          {...{ settings, designer }}
        />
      )}
    </>
  );
}
