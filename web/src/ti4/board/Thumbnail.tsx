import { useAnswer } from "../../engine/hooks";
import { EnginePicture } from "../../ui/BoardView";
import type { Table } from "../work";

export function Thumbnail({ value }: { value: Table }) {
  const { answer } = useAnswer({ op: "ti4.convert", galaxy: value.map, view: true });
  return <EnginePicture svg={answer?.view.board.svg ?? ""} />;
}
