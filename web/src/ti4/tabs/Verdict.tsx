// Whether the map is even, in one plain sentence, and what each seat holds.
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Viewed } from "../seats";
import { optimal, Seats } from "./Seats";

export interface Judging {
  /** The map is made of drafted slices, and is judged by those. */
  ofSlices: boolean;
  /** Starts a draft of factions, seats and speaker order on it. */
  onDraft?(): unknown;
}

const slicesNote =
  "Judge a drafted map by its slices. Measures that split the systems between neighbours make it look less even.";

export function Verdict({ galaxy, ofSlices, onDraft }: Judging & { galaxy: Viewed }) {
  const tone = ofSlices ? "info" : galaxy.even ? "good" : "warning";
  return (
    <div class="section">
      <p class={`note ${tone} ti4-headline follows-board`}>
        <Icon name={tone === "good" ? "check" : tone} />
        <span>{ofSlices ? slicesNote : galaxy.headline}</span>
      </p>
      <Seats galaxy={galaxy} columns={optimal} />
      {onDraft && (
        <Button icon="play" onClick={onDraft}>
          Draft factions and seats on this galaxy
        </Button>
      )}
    </div>
  );
}
