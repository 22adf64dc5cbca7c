import { useAnswer } from "../../engine/hooks";
import { EnginePicture } from "../../ui/BoardView";
import { mapText } from "../work";

export function Thumbnail({ value }: { value: { rows: string[] } }) {
  const { answer } = useAnswer({ op: "terra.sketch", map: mapText(value.rows) });
  return <EnginePicture svg={answer?.svg ?? ""} />;
}
