import type { Job } from "../engine/hooks";
import { Button } from "./Button";

/** Shows while the job runs. It fades in late, so quick work makes no flicker. */
export function JobProgress({ job, label }: { job: Job; label: string }) {
  if (!job.running) return null;
  const { progress } = job;
  return (
    <div class="job">
      <span>{label}</span>
      {progress ? (
        <progress aria-label={label} max={progress.total} value={progress.done} />
      ) : (
        <progress key="unknown" aria-label={label} />
      )}
      <Button onClick={job.cancel}>Cancel</Button>
    </div>
  );
}
