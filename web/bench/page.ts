// The engine in the browser beside its native self, and how soon the page shows a map.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { buildSync } from "esbuild";
import type { Browser } from "playwright-core";
import { pageAddress } from "../scripts/browser";
import { commandPath, inProject, wasmPath } from "../scripts/paths";
import type { Requests } from "../src/engine/requests";
import { median, type Row } from "./row";
import { patchworkBoard } from "./scaling";

type Request = { [Op in keyof Requests]: { op: Op } & Requests[Op] }[keyof Requests];

const runs = 61;

function jobs(): Record<string, (run: number) => Request> {
  const board = patchworkBoard(11_000);
  const tiles = ["GGFFRR", "DDGGGF", "FFFRRG", "GGGGRD", "RRRDDF"];
  return {
    "terra generate, a tenth of the usual search": (seed) => ({
      op: "terra.generate",
      evaluations: 7000,
      seed,
    }),
    "terra playtest, 20 games": (seed) => ({
      op: "terra.playtest",
      map: "fjords",
      games: 20,
      seed,
    }),
    "ti4 generate": (seed) => ({ op: "ti4.generate", seed }),
    "dorf suggest, three tiles on 11,000": (run) => ({
      op: "dorf.suggest",
      board,
      tiles: [0, 1, 2].map((i) => tiles[(run + i) % tiles.length] ?? ""),
    }),
  };
}

function timeOf([answer, time]: [string, number]): number {
  if (answer.startsWith('{"error"')) throw new Error(answer);
  return time;
}

export async function wasmRows(browser: Browser): Promise<Row[]> {
  const loader = buildSync({
    entryPoints: [inProject("web/src/engine/wasm.ts")],
    bundle: true,
    globalName: "wasm",
    write: false,
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: loader.outputFiles[0]?.text });
  await page.evaluate(`(async () => {
    const bytes = Uint8Array.from(atob("${readFileSync(wasmPath, "base64")}"), (c) => c.charCodeAt(0));
    globalThis.engine = await wasm.loadEngine(bytes);
  })()`);
  const askBrowser = (request: string) =>
    page.evaluate<[string, number]>(`((request, start = performance.now()) =>
      [engine(request), performance.now() - start])(${JSON.stringify(request)})`);

  const native = spawn(commandPath, ["api"]);
  const answers = createInterface(native.stdout)[Symbol.asyncIterator]();
  const askNatively = async (request: string): Promise<[string, number]> => {
    const start = performance.now();
    native.stdin.write(`${request}\n`);
    return [(await answers.next()).value, performance.now() - start];
  };

  const rows: Row[] = [];
  try {
    for (const [job, request] of Object.entries(jobs())) {
      // In turns, so that a slow spell of the machine falls on both alike.
      const inBrowser: number[] = [];
      const natively: number[] = [];
      for (let run = 0; run < runs; run++) {
        const line = JSON.stringify(request(run));
        inBrowser.push(timeOf(await askBrowser(line)));
        natively.push(timeOf(await askNatively(line)));
      }
      rows.push({
        job: `${job}, in Chromium`,
        unit: "ms",
        ours: median(inBrowser),
        baseline: "native",
        theirs: median(natively),
        target: "ratio at most 2.5",
      });
    }
  } finally {
    native.stdin.end();
    await page.close();
  }
  return rows;
}

export async function firstMapRows(browser: Browser): Promise<Row[]> {
  const firstBoard = ".stage-board .hex, .stage-board canvas";
  const rows: Row[] = [];
  for (const game of ["terra", "ti4", "dorf"]) {
    const times: number[] = [];
    for (let run = 0; run < 7; run++) {
      const page = await browser.newPage(); // With its own empty storage and caches.
      await page.addInitScript(`new MutationObserver(() => {
        if (document.querySelector("${firstBoard}")) globalThis.shownAt ??= performance.now();
      }).observe(document, { childList: true, subtree: true })`);
      await page.goto(pageAddress(game));
      await page.locator(firstBoard).first().waitFor();
      times.push(await page.evaluate<number>("shownAt"));
      await page.close();
    }
    const job = `${game}: from opening the file to the first map`;
    rows.push({ job, unit: "ms", ours: median(times), target: "under 1,500" });
  }
  return rows;
}
