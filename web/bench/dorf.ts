// The Dorfromantik page on a board of 11,407 tiles: the real one, or else one that it plays itself.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { pageAddress } from "../scripts/browser";
import { commandPath, samplePath } from "../scripts/paths";
import { median, type Row } from "./row";

function largeBoard(): Buffer {
  const sample = samplePath("dorf/boards/classic-11407.txt");
  if (sample) return readFileSync(sample);
  const options = "--length 11406 --seed 1 --policy dorfperfekt --format board";
  return execFileSync(commandPath, ["dorf", "simulate", ...options.split(" ")]);
}

/**
 * Notes when each frame that paints starts and ends, and when keys go down. A browser puts off
 * its painting until after the script, so a frame ends only once its canvases have been copied.
 */
const stopwatch = `
  window.frameTimes = [];
  const painted = new Set();
  const canvas = CanvasRenderingContext2D.prototype, clear = canvas.clearRect;
  canvas.clearRect = function (...area) { painted.add(this.canvas); clear.apply(this, area); };
  const copy = Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("2d");
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (paint) => request((time) => {
    painted.clear();
    const start = performance.now();
    paint(time);
    for (const each of painted) copy.drawImage(each, 0, 0);
    copy.getImageData(0, 0, 1, 1);
    const end = performance.now();
    const plan = document.querySelector(".dorf-list") !== null && [...painted].some((each) => each.isConnected);
    if (painted.size > 0) frameTimes.push({ start, end, plan });
  });
  addEventListener("keydown", (event) => { window.keyTime = event.timeStamp; }, true);`;

interface Frame {
  start: number;
  end: number;
  /** Whether advice was on show. */
  plan: boolean;
}

const takeFrames = (page: Page) => page.evaluate<Frame[]>("frameTimes.splice(0)");

/** From a tile's last letter to the end of the first frame that is painted with its advice. */
async function keystrokeTimes(page: Page): Promise<number[]> {
  const times: number[] = [];
  const tiles = "rrdggr ffgggg wggwgg ddgggf tggtgg ccgffg fffrrg dgdgfg rrggff gggddr ffdfgg";
  for (const tile of tiles.split(" ")) {
    await page.keyboard.press("Escape");
    await page.keyboard.type(tile.slice(0, 5));
    await page.waitForTimeout(500);
    await takeFrames(page);
    await page.keyboard.type(tile.slice(5));
    let painted: Frame | undefined;
    for (let polls = 0; !painted && polls < 100; polls++) {
      await page.waitForTimeout(300);
      painted = (await takeFrames(page)).find((frame) => frame.plan);
    }
    if (!painted) throw new Error(`The page drew no advice for ${tile}`);
    times.push(painted.end - (await page.evaluate<number>("keyTime")));
  }
  return times;
}

const zooms = ["the whole board", "zoomed in 2 times", "5 times", "10 times", "23 times"];

/** Zooms in on the plan's first move, and pans at each step. Gives the frames of each zoom. */
async function frameTimes(page: Page): Promise<number[][]> {
  await page.getByRole("button", { name: "Go to the chosen position" }).click();
  await page.mouse.move(430, 400);
  await page.mouse.wheel(0, 1230);
  await page.locator("canvas[data-whole=true]").waitFor();
  const times: number[][] = [];
  for (const _ of zooms) {
    await takeFrames(page);
    for (let step = 0; step < 3; step++) {
      await page.mouse.down();
      await page.mouse.move(560, 480, { steps: 8 });
      await page.mouse.move(430, 400, { steps: 8 });
      await page.mouse.up();
      await page.mouse.wheel(0, -130);
    }
    times.push((await takeFrames(page)).map(({ start, end }) => end - start));
  }
  return times;
}

const slowFrame = (times: number[]) =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)] ?? Number.NaN;

export async function dorfRows(browser: Browser): Promise<Row[]> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(stopwatch);
  await page.goto(pageAddress("dorf"));
  await page.getByText("81 placed").waitFor();
  const file = { name: "board.txt", mimeType: "text/plain", buffer: largeBoard() };
  await page.locator(".toolbar input[type=file]").setInputFiles(file);
  await page.getByText(/11,\d+ placed/).waitFor();
  const keystroke = median(await keystrokeTimes(page));
  const job = "dorf page, 11,407 tiles";
  const rows: Row[] = [
    { job: `${job}: keystroke to advice`, unit: "ms", ours: keystroke, target: "under 100" },
  ];
  const save = samplePath("dorf/saves/classic-11407.sav");
  if (save) {
    await page.locator(".toolbar input[type=file]").setInputFiles(save);
    await page.locator(".dorf-plan").getByText("the quest that needs").first().waitFor();
  }
  for (const view of ["north up", "turned"]) {
    const frames = await frameTimes(page);
    const row = (name: string, ours: number) =>
      rows.push({ job: `${job}, ${view}: ${name}`, unit: "ms", ours, target: "under 16" });
    row("frame, median", median(frames.flat()));
    for (const [i, zoom] of zooms.entries()) {
      row(`95th percentile from ${zoom}`, slowFrame(frames[i] ?? []));
    }
    await page.keyboard.press("Shift+E");
    await page.keyboard.press("Shift+E");
  }
  await page.close();
  return rows;
}
