/** One figure beside its baseline, from the same run. bench/report.hpp has the same fields. */
export interface Row {
  job: string;
  unit: string;
  ours: number;
  baseline?: string;
  theirs?: number;
  target?: string;
}

export function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (
    ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2
  );
}
