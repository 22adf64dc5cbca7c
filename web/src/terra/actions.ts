import { freshSeed } from "../engine/client";
import { type Job, useJob } from "../engine/hooks";
import { type Design, generateRequest, type TerraWork } from "./work";

const candidateCount = 6;
const longSearchMs = 1000;

export interface Generator {
  job: Job;
  /** `changes` are kept only if they give a map, and are undone with it. */
  generate(changes?: Partial<Design>, seed?: string): Promise<void>;
}

/** Shows the first map at once, then adds the other candidates as they come. */
export function useGenerator(work: TerraWork): Generator {
  const job = useJob();
  const generate: Generator["generate"] = async (changes = {}, seed = freshSeed()) => {
    const design = { ...work.value, ...changes };
    const started = Date.now();
    const first = await job.run(generateRequest(design, seed));
    if (!first) return;
    let candidates = [{ rows: first.rows, seed: first.seed }];
    const step = { ...changes, rows: first.rows, candidates };
    if (work.value.rows.length === 0) work.amend(step);
    else work.change(step);

    // A limit that is out of reach takes the whole budget, and would take it five times more.
    if (first.missed.length > 0 && Date.now() - started > longSearchMs) return;
    for (let offset = 1n; offset < candidateCount; offset++) {
      const next = String(BigInt.asUintN(64, BigInt(first.seed) + offset));
      const another = await job.run(generateRequest(design, next));
      if (!another || work.value.candidates !== candidates) return;
      candidates = [...candidates, { rows: another.rows, seed: another.seed }];
      work.amend({ candidates });
    }
  };
  return { job, generate };
}
