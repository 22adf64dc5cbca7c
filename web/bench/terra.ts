// How long a person waits in a game of Terra Mystica, against four strong bots.
import type { Browser, Locator } from "playwright-core";
import { pageAddress } from "../scripts/browser";
import { median, type Row } from "./row";

/** From the press until the page is at rest again, by the page's own clock. */
function timeOfPress(target: Locator, shows: string): Promise<number> {
  return target.evaluate(async (button: HTMLElement, selector) => {
    const start = performance.now();
    const before = document.querySelector(".workbench")?.textContent;
    button.click();
    for (;;) {
      await new Promise(requestAnimationFrame);
      const bench = document.querySelector('.workbench[aria-busy="false"]:not(:has(.job))');
      if (bench?.querySelector(selector) && bench.textContent !== before) break;
    }
    return performance.now() - start;
  }, shows);
}

export async function terraGameRows(browser: Browser): Promise<Row[]> {
  const page = await browser.newPage();
  const button = (name: string | RegExp) => page.getByRole("button", { name });
  await page.goto(pageAddress("terra-game"));
  for (const name of ["5", "Strong"]) await page.getByRole("radio", { name }).click();
  await button("Play against the bots").click();
  await page.locator(".terra-turn").waitFor();
  const hints: number[] = [];
  const replies: number[] = [];
  while (!(await button("Review the game").isVisible())) {
    hints.push(await timeOfPress(button("Hint"), ".terra-turn"));
    replies.push(await timeOfPress(button(/^1\. /), ".terra-turn"));
  }
  const review = await timeOfPress(button("Review the game"), ".terra-chart");
  await page.close();
  const row = (job: string, ours: number, limit: string): Row => ({
    job: `terra: ${job}`,
    unit: "ms",
    ours,
    target: `under ${limit}`,
  });
  return [
    row(`the bots' reply, the median of ${replies.length}`, median(replies), "1,000"),
    row("the slowest reply", Math.max(...replies), "1,000"),
    row("a hint, the median", median(hints), "2,000"),
    row("the slowest hint", Math.max(...hints), "2,000"),
    row("a review of the whole game", review, "30,000"),
  ];
}
