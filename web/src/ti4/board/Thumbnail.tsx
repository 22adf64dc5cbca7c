import { useAnswer } from "../../engine/hooks";
import { EnginePicture } from "../../ui/BoardView";
import { convertRequest } from "../requests";
import type { Table } from "../work";

export function Thumbnail({ value }: { value: Table }) {
  const map = useAnswer(value.map ? { ...convertRequest(value), view: true } : undefined);
  const draft = useAnswer(
    value.map ? undefined : { op: "ti4.draft", draft: value.draft, view: true },
  );
  return <EnginePicture svg={(map.answer ?? draft.answer)?.view.board.svg ?? ""} />;
}
