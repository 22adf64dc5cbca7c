// A designer's tools: the swaps that help a map most, and what can be counted on it.
import { useRemembered } from "../../state/preference";
import { Segmented } from "../../ui/fields";
import { ImprovePane, type ImproveProps } from "./ImprovePane";
import { MeasuresPane } from "./MeasuresPane";

const panes = [
  { value: "improve", label: "Improve" },
  { value: "measures", label: "Measures" },
];

export const useDesignPane = () => useRemembered("terra-design-pane", "improve");

export function DesignTab(props: ImproveProps) {
  const { work, view, catalogue, light, designer } = props;
  const [pane, setPane] = useDesignPane();
  const choose = (chosen: string) => {
    light();
    setPane(chosen);
  };
  return (
    <>
      <Segmented hideLabel label="Job" choices={panes} value={pane} onChange={choose} />
      {pane === "improve" && <ImprovePane {...props} />}
      {pane === "measures" && catalogue && (
        <MeasuresPane
          {...{ view, catalogue, light }}
          style={work.wanted.settings.style}
          onStyle={(style) => designer.set({ style })}
        />
      )}
    </>
  );
}
