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

/** Notes when the script of each frame that paints the map starts and ends, and when keys go down. */
const stopwatch = `
  window.frameTimes = [];
  let painted = false;
  const canvas = CanvasRenderingContext2D.prototype, clear = canvas.clearRect;
  canvas.clearRect = function (...area) { painted = true; clear.apply(this, area); };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (paint) => request((time) => {
    painted = false;
    const start = performance.now();
    paint(time);
    const end = performance.now();
    if (painted) frameTimes.push({ start, end, plan: document.querySelector(".dorf-list") !== null });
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
    if (!painted) throw new Error(`The page drew no heat map for ${tile}`);
    times.push(painted.end - (await page.evaluate<number>("keyTime")));
  }
  return times;
}

/** Pans at each step of a zoom from the whole board to a close view. */
async function frameTimes(page: Page): Promise<number[]> {
  await page.mouse.move(430, 400);
  await takeFrames(page);
  for (let zoom = 0; zoom < 12; zoom++) {
    await page.mouse.wheel(0, -130);
    await page.mouse.down();
    await page.mouse.move(470, 430, { steps: 4 });
    await page.mouse.move(430, 400, { steps: 4 });
    await page.mouse.up();
  }
  return (await takeFrames(page)).map(({ start, end }) => end - start).sort((a, b) => a - b);
}

export async function dorfRows(browser: Browser): Promise<Row[]> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(stopwatch);
  await page.goto(pageAddress("dorf"));
  await page.getByText("81 placed").waitFor();
  const file = { name: "board.txt", mimeType: "text/plain", buffer: largeBoard() };
  await page.locator(".toolbar input[type=file]").setInputFiles(file);
  await page.getByText(/11,\d+ placed/).waitFor();
  const keystroke = median(await keystrokeTimes(page));
  const frames = await frameTimes(page);
  await page.close();

  const job = "dorf page, 11,407 tiles";
  const slowFrame = frames[Math.floor(frames.length * 0.95)] ?? Number.NaN;
  return [
    { job: `${job}: keystroke to heat map`, unit: "ms", ours: keystroke, target: "under 100" },
    {
      job: `${job}: pan or zoom frame, median`,
      unit: "ms",
      ours: median(frames),
      target: "under 16",
    },
    {
      job: `${job}: pan or zoom frame, 95th percentile`,
      unit: "ms",
      ours: slowFrame,
      target: "under 16",
    },
  ];
}
