import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  checkAccessibility,
  clipboard,
  dropFile,
  eventually,
  exported,
  pageTest,
  phone,
} from "./support/page";

const terra = { address: "terra" };
const hex = (page: Page, id: number) => page.locator(`[data-hex="${id}"]`);
const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const openTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();

/** The terrain of every hex, as a screen reader hears it. */
async function terrains(page: Page): Promise<string[]> {
  await hex(page, 0).waitFor();
  const labels = await page
    .locator("[data-hex]")
    .evaluateAll((hexes) => hexes.map((each) => each.ariaLabel));
  return labels.map((label) => String(label).split(", ")[1]);
}

function shows(page: Page, id: number, label: RegExp) {
  return eventually(async () =>
    assert.match(String(await hex(page, id).getAttribute("aria-label")), label),
  );
}

async function openOriginal(page: Page) {
  await hex(page, 0).waitFor();
  await openTab(page, "Files");
  await button(page, "Original").click();
  await button(page, "Misses 13 of 25 limits").waitFor();
}

async function exportedLetters(page: Page): Promise<string> {
  return String(await exported(page, "Board Game Arena text")).replace(/[,\n]/g, "");
}

pageTest(
  "a first map meets every limit, and another candidate can be picked",
  terra,
  async (page) => {
    await button(page, "Meets all 25 limits").waitFor();
    const first = await terrains(page);
    assert.equal(first.length, 113);
    await page.locator(".terra-candidates button").nth(5).click();
    await eventually(async () => assert.notDeepEqual(await terrains(page), first));
    await button(page, "Undo").click();
    await eventually(async () => assert.deepEqual(await terrains(page), first));

    await page.getByRole("radio", { name: "Lakes" }).click();
    await eventually(async () => assert.notDeepEqual(await terrains(page), first));
    await page.getByLabel("Size", { exact: true }).selectOption("9x7");
    await eventually(async () => assert.equal((await terrains(page)).length, 60));
    assert.match(String(await exported(page, "Full report")), /9x7, lakes style/);
    assert.match(String(await exported(page, "SVG picture")), /^<svg.*mm"/);
  },
);

pageTest(
  "part of a map is locked, the rest filled in, and the result exported",
  terra,
  async (page) => {
    await openOriginal(page);
    const before = await exportedLetters(page);
    await page.getByRole("radio", { name: "Lock" }).click();
    const locked = [0, 1, 2, 13, 14];
    for (const id of locked) await hex(page, id).click();
    await shows(page, 14, /locked/);
    await button(page, "Fill in the rest").click();
    await button(page, "Meets all 25 limits").waitFor();

    const after = await exportedLetters(page);
    assert.notEqual(after, before);
    for (const id of locked) assert.equal(after[id], before[id]);
    assert.deepEqual([...after].sort(), [...before].sort());

    await button(page, "Unlock all").click();
    await button(page, "Lock the water").click();
    await button(page, "Fill in the rest").click();
    await eventually(async () => assert.notEqual(await exportedLetters(page), after));
    assert.equal((await exportedLetters(page)).replace(/[^I]/g, "*"), after.replace(/[^I]/g, "*"));
  },
);

pageTest(
  "painting marks a broken requirement, and pins that clash are named",
  terra,
  async (page) => {
    await openOriginal(page);
    await button(page, "11 plains").click();
    await hex(page, 1).click();
    await shows(page, 1, /^A2, plains, breaks f1/);
    await page.reload();
    await shows(page, 1, /^A2, plains, breaks f1/);

    await hex(page, 0).press("l");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("l");
    await button(page, "Fill in the rest").click();
    await page.getByRole("alert").getByText("two plains hexes are pinned side by side").waitFor();
    await hex(page, 1).press("s");
    await shows(page, 1, /^A2, mountain, locked/);
  },
);

pageTest(
  "the panel lights up hexes, and a suggested swap applies with a click",
  terra,
  async (page) => {
    await openOriginal(page);
    await openTab(page, "Panel");
    await button(page, "Far land").hover();
    await eventually(async () => assert.equal(await page.locator(".outline.lit").count(), 10));
    await checkAccessibility(page);

    const before = await terrains(page);
    await openTab(page, "Improve");
    await button(page, "Apply").first().click();
    await eventually(async () => {
      const moved = (await terrains(page)).filter((terrain, id) => terrain !== before[id]);
      assert.equal(moved.length, 2);
    });
  },
);

pageTest(
  "the f4 switch and the user's limits change what is asked of a map",
  terra,
  async (page) => {
    await page.getByLabel("one-spade neighbour for every hex").click();
    await button(page, "Meets all 24 limits").waitFor();
    await page.getByText("Limits and weights").click();
    const limits = page.getByLabel("A line for each measure");
    await limits.fill("masess min 20");
    await button(page, "Apply").click();
    await page.getByRole("alert").getByText("'masess' is not a measure").waitFor();
    await limits.fill("masses min 20");
    await button(page, "Apply").click();
    await button(page, "Misses 1 of 24 limits").waitFor();
    assert.match(String(await exported(page, "Limits file")), /masses +min 20/);
  },
);

pageTest(
  "a map comes in pasted, dropped or linked, and a bad one loses nothing",
  terra,
  async (page) => {
    const first = await terrains(page);
    await openTab(page, "Files");
    await page.getByLabel("Paste a map").fill("U,S,I\nY,<b>");
    await button(page, "Load").click();
    await page.getByRole("alert").getByText("Line 2, column 3: '<' is not a terrain").waitFor();
    assert.deepEqual(await terrains(page), first);

    await dropFile(page, "map.txt", Buffer.from("\ufeffMy map\r\nu s\r\ny ~ k\r\n", "utf16le"));
    const small = ["plains", "mountain", "desert", "river", "swamp"];
    await eventually(async () => assert.deepEqual(await terrains(page), small));
    await button(page, "Copy for terra.snellman.net").click();
    await eventually(async () => assert.equal(await clipboard(page), ";\nU,S;\nY,I,K;\n"));

    await page.locator(".menu > summary").click();
    await button(page, "Copy a link").click();
    await eventually(async () => assert.match(await clipboard(page), /#\/terra\?map=US\.YIK\./));
    await page.keyboard.press("Escape");
    await button(page, "Undo").click();
    await eventually(async () => assert.deepEqual(await terrains(page), first));
    await page.goto(await clipboard(page));
    await eventually(async () => assert.deepEqual(await terrains(page), small));
  },
);

pageTest(
  "on a phone two taps swap, and the algorithms converge",
  { ...terra, ...phone },
  async (page) => {
    await openOriginal(page);
    await hex(page, 0).tap();
    await hex(page, 2).tap();
    await shows(page, 0, /^A1, forest/);
    await shows(page, 2, /^A3, plains/);
    await openTab(page, "Panel");
    await checkAccessibility(page);

    await openTab(page, "Algorithms");
    await page.getByRole("row", { name: /^Annealing 0 / }).waitFor();
    await page.getByRole("img", { name: "The best total of each algorithm" }).waitFor();
    await button(page, /Stop|Race again/).click();
  },
);
