// Runs every benchmark, and ends with one table. Usage: tsx bench/table.ts [PART...]
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../scripts/browser";
import { inProject } from "../scripts/paths";
import { dorfRows } from "./dorf";
import { firstMapRows, wasmRows } from "./page";
import type { Row } from "./row";
import { sizeRows, threadRows } from "./scaling";
import { serverRows } from "./server";
import { terraGameRows } from "./terra";

function nativeRows(game: string): Row[] {
  const { status, stdout } = spawnSync(inProject("build/bin/hexwright_bench"), [game], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status !== 0) throw new Error(`The ${game} benchmarks failed.`);
  return stdout
    .split("\n")
    .filter(Boolean)
    .map((line): Row => JSON.parse(line));
}

async function inBrowser(...measures: ((browser: Browser) => Promise<Row[]>)[]): Promise<Row[]> {
  const browser = await launchBrowser();
  try {
    const rows: Row[] = [];
    for (const measure of measures) rows.push(...(await measure(browser)));
    return rows;
  } finally {
    await browser.close();
  }
}

const parts: Record<string, () => Row[] | Promise<Row[]>> = {
  terra: () => nativeRows("terra"),
  people: () => nativeRows("people"),
  league: () => nativeRows("league"),
  advice: () => nativeRows("advice"),
  ti4: () => nativeRows("ti4"),
  dorf: () => nativeRows("dorf"),
  threads: threadRows,
  size: sizeRows,
  wasm: () => inBrowser(wasmRows),
  server: serverRows,
  page: () => inBrowser(firstMapRows, dorfRows),
  game: () => inBrowser(terraGameRows),
};

function cellsOf({ job, unit, ours, baseline, theirs = 0, target = "" }: Row): string[] {
  const shown = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
  const withUnit = (value: number) => `${shown(value)} ${unit}`.trim();
  if (!baseline) return [job, withUnit(ours), "", "", "", target];
  const ratio = theirs === 0 ? "" : shown(ours / theirs);
  return [job, withUnit(ours), baseline, withUnit(theirs), ratio, target];
}

/** In Markdown, so that it can go into the docs as it is. */
function formatTable(rows: string[][]): string {
  const widths = rows[0]?.map((_, i) => Math.max(...rows.map((row) => row[i]?.length ?? 0))) ?? [];
  const line = (cells: string[]) =>
    `| ${widths.map((width, i) => (cells[i] ?? "").padEnd(width)).join(" | ")} |`;
  const [head = "", ...body] = rows.map(line);
  return [head, line(widths.map((width) => "-".repeat(width))), ...body].join("\n");
}

const rows = [["Job", "Result", "Baseline", "Its result", "Ratio", "Target"]];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
  const measure = parts[name];
  if (!measure) throw new Error(`'${name}' is not one of ${Object.keys(parts).join(", ")}.`);
  console.error(`Measuring ${name}`);
  rows.push([`**${name}**`], ...(await measure()).map(cellsOf));
}
console.log(`\n${cpus().length} cores of ${cpus()[0]?.model}\n\n${formatTable(rows)}`);
