// Two copies of a draft that went different ways. Neither replaces the other until the user says so.
import { useAnswer } from "../../engine/hooks";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { changedDraft } from "../arrival";
import type { Ti4Work } from "../work";

export function ForkNote({ work }: { work: Ti4Work }) {
  const { draft, fork } = work.value;
  const comparison = useAnswer(
    draft && fork ? { op: "ti4.draft", draft, compare: fork } : undefined,
  ).answer?.comparison;
  if (comparison?.relation !== "fork") return null;
  const follow = () =>
    work.inTurn(async (step) =>
      step({ ...(await changedDraft(work.value, { draft: fork })), fork: "" }),
    );
  return (
    <div class="note warning ti4-fork" role="alert">
      <Icon name="warning" />
      <span>{comparison.summary} Yours is shown. Agree with the others on one of the two.</span>
      <div class="row">
        <Button onClick={() => work.amend({ fork: "" })}>Keep mine</Button>
        <Button onClick={follow}>Go on with the other</Button>
      </div>
    </div>
  );
}
