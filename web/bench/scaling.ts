// How whole commands scale with threads and with the size of their work.
import { spawnSync } from "node:child_process";
import { commandPath } from "../scripts/paths";
import { median, type Row } from "./row";

/** A Dorfromantik board file: a square of tiles whose land edges all match. */
export function patchworkBoard(tiles: number): string {
  const side = Math.ceil(Math.sqrt(tiles));
  const steps = [
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [0, -1],
    [1, -1],
  ] as const;
  // Both tiles at an edge hash its midpoint, so they agree on its terrain.
  const terrain = (a: number, b: number) =>
    "GGFFRD"[(Math.imul(Math.imul(a, 73_856_093) ^ b, 0x9e3779b1) >>> 16) % 6];
  return Array.from({ length: tiles }, (_, i) => {
    const [a, b] = [i % side, Math.floor(i / side)];
    return `${steps.map(([da, db]) => terrain(2 * a + da, 2 * b + db)).join("")} ${a} ${b}\n`;
  }).join("");
}

/** The medians of three runs. GNU time reports the peak memory. */
function measure(words: string, input = ""): { ms: number; MB: number } {
  const runs = [1, 2, 3].map(() => {
    const start = performance.now();
    const { status, stderr } = spawnSync("time", ["-f", "%M", commandPath, ...words.split(" ")], {
      input,
      encoding: "utf8",
      stdio: ["pipe", "ignore", "pipe"],
    });
    if (status !== 0 && status !== 1) throw new Error(`hexwright ${words} failed: ${stderr}`);
    return { ms: performance.now() - start, MB: Number(stderr.trim().split("\n").at(-1)) / 1024 };
  });
  return { ms: median(runs.map((run) => run.ms)), MB: median(runs.map((run) => run.MB)) };
}

export function threadRows(): Row[] {
  const commands = [
    "terra generate --count 8",
    "terra playtest fjords --games 400",
    "ti4 generate --count 100",
    "dorf simulate --count 4 --length 500",
  ];
  return commands.map((command) => ({
    job: `${command}, two threads`,
    unit: "ms",
    ours: measure(`${command} --seed 1 --threads 2`).ms,
    baseline: "one thread",
    theirs: measure(`${command} --seed 1 --threads 1`).ms,
  }));
}

export function sizeRows(): Row[] {
  const paper = "terra generate --goal paper --seed 1 --threads 1 --count 50 --size";
  const galaxies = "ti4 generate --seed 1 --threads 1 --count";
  const suggest = "dorf suggest - GGFFRR DDGGGF FFFRRG";
  const pairs = [
    {
      job: "terra generate --goal paper, 50 maps of 564 hexes",
      baseline: "of 53 hexes",
      large: measure(`${paper} 24x24`),
      small: measure(`${paper} 8x7`),
    },
    {
      job: "ti4 generate, 100 galaxies",
      baseline: "10 galaxies",
      large: measure(`${galaxies} 100`),
      small: measure(`${galaxies} 10`),
    },
    {
      job: "dorf suggest, 200,000 tiles",
      baseline: "20,000 tiles",
      large: measure(suggest, patchworkBoard(200_000)),
      small: measure(suggest, patchworkBoard(20_000)),
    },
  ];
  return pairs.flatMap(({ job, baseline, large, small }) =>
    (["ms", "MB"] as const).map((unit) => ({
      job,
      unit,
      ours: large[unit],
      baseline,
      theirs: small[unit],
    })),
  );
}
