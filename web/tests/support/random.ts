/** Gives a function for whole numbers below its argument. It stands alone, so a page can run it. */
export function seeded(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** An expression that makes a page draw the same seeds, and so the same boards, in every run. */
export const fixSeeds = (seed: number) =>
  `void (Math.random = ((random) => () => random(1e9) / 1e9)((${seeded})(${seed})))`;
