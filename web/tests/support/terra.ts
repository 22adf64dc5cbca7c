// For the Terra Mystica tests. What the page shows is held against an engine of the test's own, so
// nothing in them depends on the bots' weights.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { wasmPath } from "../../scripts/paths";
import { loadEngine } from "../../src/engine/wasm";
import { button, exported, openTab, radio, settled } from "./page";

const engine = await loadEngine(new Uint8Array(readFileSync(wasmPath)));
export const ask = (request: object) => JSON.parse(engine(JSON.stringify(request)));
export const catalogue = ask({ op: "terra.catalogue" });

export const chart = (page: Page, name = "How each faction did") =>
  page.getByRole("region", { name });

/** Such as "Witches 19", for each faction that has starting VP. */
export const startVpOf = ({ factions }): string[] =>
  catalogue.factions
    .filter(({ id }) => typeof factions[id]?.start_vp === "number")
    .map(({ id, title }) => `${title} ${factions[id].start_vp}`)
    .sort();

/** As the chart of the Play-test tab has them. */
export async function shownVp(page: Page): Promise<string[]> {
  await openTab(page, "Play-test");
  await settled(page);
  const rows = page.locator(".terra-dots").first().locator("tbody tr");
  const read = await rows.evaluateAll((all) =>
    all.map((row) => `${row.firstChild.lastChild.textContent} ${row.lastChild.textContent}`),
  );
  return read.sort();
}

/** The words of a PDF or an SVG, and the starting VP among them, for the players that it names. */
function wordsOf(file: Buffer) {
  const found = String(file).matchAll(/\(((?:\\.|[^\\)])*)\) Tj|<text[^>]*>([^<]*)</g);
  const text = [...found].map(([, inPdf, inSvg]) => inPdf ?? inSvg).join(" ");
  const titles = catalogue.factions.map(({ title }) => title).join("|");
  const players = /(\d) players/.exec(text)?.[1];
  const column = text.includes("under the number of players") ? `(?:\\d \\d+ )*?${players} ` : "";
  const scores = text.matchAll(RegExp(`(${titles}) ${column}(\\d+)`, "g"));
  return { text, vp: [...scores].map(([, title, vp]) => `${title} ${vp}`).sort() };
}

export const exportedWords = async (page: Page, item: string) =>
  wordsOf(await exported(page, item));

export async function printedWords(page: Page) {
  await openTab(page, "Files");
  await radio(page, "Print").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the PDF").click(),
  ]);
  return wordsOf(readFileSync(await download.path()));
}

export async function openSettings(page: Page) {
  await openTab(page, "Play-test");
  await page.getByText(/^Settings: /).click();
}

export async function tickGroup(page: Page, titles: string[]) {
  await page.getByText("Your group's factions").click();
  for (const title of titles) await page.getByLabel(title, { exact: true }).check();
}

/** Waits until the figures of the Play-test tab rest on so many games, and nothing runs. */
export async function restsOn(page: Page, games: number) {
  const counted = `come from ${games} games`;
  await page.locator(".terra-findings small").filter({ hasText: counted }).waitFor();
  await settled(page);
}

export async function openDesign(page: Page, pane: "Improve" | "Measures") {
  await openTab(page, "Design");
  await radio(page, pane).click();
}

export async function openDesignersSettings(page: Page) {
  await openTab(page, "Create");
  const closed = page.locator("details:not([open]) > summary", { hasText: "For designers" });
  await page.getByText("For designers and researchers").waitFor();
  if (await closed.isVisible()) await closed.click();
}
