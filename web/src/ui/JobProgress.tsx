import { useEffect, useState } from "preact/hooks";
import type { JobStatus } from "../engine/hooks";
import { Button } from "./Button";
import { useWakeLock } from "./wakeLock";

/** Quick work shows nothing, and so makes no flicker. */
const delayMs = 250;

interface ProgressProps {
  job: JobStatus;
  label: string;
  /** For work whose stop keeps what is done. */
  stopLabel?: string;
}

/** Shows while the job runs. Put it among the Workbench's `messages`, where it is always in view. */
export function JobProgress({ job, label, stopLabel = "Cancel" }: ProgressProps) {
  const { running, progress } = job;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(running), delayMs);
    return () => clearTimeout(timer);
  }, [running]);
  useWakeLock(running && isSlow);
  if (!running) return null;
  return (
    <div class="job" hidden={!isSlow}>
      <span>{label}</span>
      {progress ? (
        <progress aria-label={label} max={progress.total} value={progress.done} />
      ) : (
        <progress key="unknown" aria-label={label} />
      )}
      <Button onClick={job.cancel}>{stopLabel}</Button>
    </div>
  );
}
