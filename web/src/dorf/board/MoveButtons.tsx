import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import type { Play } from "../actions";

/** A second tap within this time is a slip of the finger. */
const doubleTapMs = 500;

/** What can be done at the chosen position. A phone shows them under the map. */
export function MoveButtons({ play }: { play: Play }) {
  const { closeUp, advice } = play;
  const [resting, setResting] = useState(false);
  useEffect(() => {
    const timer = resting ? setTimeout(() => setResting(false), doubleTapMs) : undefined;
    return () => clearTimeout(timer);
  }, [resting]);
  const place = () => {
    setResting(true);
    play.place();
  };
  const { reason, objection, tile } = closeUp?.inspection ?? {};
  const turns = !closeUp?.step && (reason !== undefined || objection !== undefined);

  const main = () => {
    if (closeUp?.step) return { label: "Back to tile 1", act: place };
    if (tile) return { label: "Delete", act: play.remove, isPlain: true };
    if (advice?.moves.length === 0) return { label: "Discard", act: place };
    const fails = closeUp?.inspection.quests?.some(({ outcome }) => outcome === "failed");
    return {
      label: fails ? "Place anyway" : "Place",
      act: reason === undefined ? undefined : place,
    };
  };
  const { label, act, isPlain } = main();
  return (
    <div class="dorf-actions">
      <Button
        icon="turnLeft"
        label="Turn anticlockwise"
        disabled={!turns}
        onClick={() => play.turn(-1)}
      />
      <Button
        icon="turnRight"
        label="Turn clockwise"
        disabled={!turns}
        onClick={() => play.turn(1)}
      />
      <Button
        kind={isPlain ? "plain" : "primary"}
        disabled={!act || resting}
        onClick={() => act?.()}
      >
        {label}
      </Button>
    </div>
  );
}
