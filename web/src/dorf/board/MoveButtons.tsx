import { Button } from "../../ui/Button";
import type { Play } from "../actions";

/** What can be done at the chosen position. A phone shows them under the map. */
export function MoveButtons({ play }: { play: Play }) {
  const { closeUp, advice, place } = play;
  const { reason, objection, tile } = closeUp ?? {};
  const turns = !closeUp?.step && (reason !== undefined || objection !== undefined);

  const main = () => {
    if (closeUp?.step) return { label: "Back to tile 1", act: place };
    if (tile) return { label: "Delete", act: play.remove, isPlain: true };
    if (advice?.moves.length === 0) return { label: "Discard", act: place };
    const fails = closeUp?.quests?.some(({ outcome }) => outcome === "failed");
    return {
      label: fails ? "Place anyway" : "Place",
      act: reason === undefined ? undefined : place,
    };
  };
  const { label, act, isPlain } = main();
  return (
    <div class="dorf-actions">
      <Button
        repeats
        icon="turnLeft"
        label="Turn anticlockwise"
        disabled={!turns}
        onClick={() => play.turn(-1)}
      />
      <Button
        repeats
        icon="turnRight"
        label="Turn clockwise"
        disabled={!turns}
        onClick={() => play.turn(1)}
      />
      <Button kind={isPlain ? "plain" : "primary"} disabled={!act} onClick={() => act?.()}>
        {label}
      </Button>
    </div>
  );
}
