import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  checkAccessibility,
  clipboard,
  eventually,
  exported,
  pageTest,
  phone,
} from "./support/page";

const fair =
  "64 44 33 25 35 77 19 48 29 60 70 20 63 45 30 40 34 67 0 28 43 0 38 80 0 21 68 0 32 47 0 50 23 0 71 46";
/** The supernovas at positions 20 and 21 clash. */
const clashing = fair.replace("28 43 0 38 80", "80 43 0 38 28");
const fairAddress = `ti4?map=${fair.replaceAll(" ", ",")}`;

const hex = (page: Page, position: number) => page.locator(`[data-hex="${position}"]`);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const openTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const gaps = (page: Page) => page.locator(".ti4-seats tfoot td").allTextContents();

function shows(page: Page, position: number, words: RegExp): Promise<void> {
  return eventually(async () =>
    assert.match((await hex(page, position).getAttribute("aria-label")) ?? "", words),
  );
}

async function ttsString(page: Page): Promise<string> {
  await button(page, "Copy TTS string").click();
  return clipboard(page);
}

pageTest("makes a galaxy to order and hands it on", { address: "ti4" }, async (page) => {
  await shows(page, 19, /home, seat 1/);
  await page.getByText("Rules kept").waitFor();
  await page.getByRole("radio", { name: "5", exact: true }).check();
  await shows(page, 4, /85A, hyperlane/);
  await page.getByRole("radio", { name: "Conflictive" }).check();
  await eventually(async () =>
    assert.ok(Number(await page.getByLabel("Conflict", { exact: true }).inputValue()) >= 1.25),
  );
  for (const gap of (await gaps(page)).slice(0, 3)) assert.ok(Number(gap) <= 1.5);

  const tts = await ttsString(page);
  assert.equal(tts.split(" ").filter((word) => word === "0").length, 5);
  const link = await page.getByRole("link", { name: "Open in keeganw" }).getAttribute("href");
  assert.match(link ?? "", /^https:\/\/keeganw\.github\.io\/ti4\/\?tiles=18,.*85A-0/);
  assert.ok((await exported(page, "Report")).toString().includes(tts));
  assert.equal((await exported(page, "PNG")).subarray(1, 4).toString(), "PNG");

  await page.reload();
  assert.equal(await ttsString(page), tts);
});

pageTest(
  "says why a table cannot be dealt, and keeps the map",
  { address: fairAddress },
  async (page) => {
    await shows(page, 1, /tile 64/);
    await page.getByLabel("Base game").uncheck();
    await page.getByRole("alert").getByText("not enough tiles").waitFor();
    assert.equal(await ttsString(page), fair);
  },
);

pageTest(
  "swaps by drag, taps and keys, with warnings and undo",
  { address: fairAddress },
  async (page) => {
    await shows(page, 20, /tile 28/);
    await hex(page, 20).dragTo(hex(page, 24));
    await page.getByRole("tabpanel").getByText("are adjacent anomalies").waitFor();
    assert.deepEqual((await gaps(page)).slice(0, 3), ["4", "6", "10"]);
    await hex(page, 24).click();
    await hex(page, 20).click();
    await page.getByText("Rules kept").waitFor();

    await hex(page, 1).press("Enter");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await shows(page, 7, /tile 64/);
    await button(page, "Undo").click();
    await shows(page, 1, /tile 64/);
  },
);

pageTest(
  "rebalances round locked tiles, factions and exclusions",
  { address: fairAddress },
  async (page) => {
    await hex(page, 1).click();
    await page.getByLabel("Or put here").selectOption("65");
    await shows(page, 1, /Primor/);
    await button(page, "Lock tiles").click();
    await hex(page, 1).click();
    await openTab(page, "Table");
    await page.getByLabel("Seat 2", { exact: true }).selectOption({ label: "Emirates of Hacan" });
    await shows(page, 22, /Hacan/);
    await page.getByLabel("Leave out").selectOption("43");
    await checkAccessibility(page);
    await button(page, "Rebalance the rest").click();
    await eventually(async () => assert.ok(!(await ttsString(page)).split(" ").includes("43")));
    await shows(page, 1, /Primor.*locked/);
    await shows(page, 22, /Hacan/);
  },
);

pageTest("loads a template of the user's own", { address: fairAddress }, async (page) => {
  const load = (text: string) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByText("Method, template and seed").click();
  await page.getByRole("radio", { name: "Deal by tiers" }).check();
  await page.getByLabel("Template", { exact: true }).selectOption("moat");
  await page.getByText("Red tiles crowd round the centre").waitFor();
  await load("ti4-template 1\n18\nB B B\n");
  await page.getByText("mine.txt, line 3").waitFor();
  await load("ti4-template 1\n18\n35 B R B B R\nH B R B R B H B R B R B\n");
  await shows(page, 1, /tile 35/);
  await shows(page, 13, /seat 2/);
});

pageTest(
  "goes from a pasted map to its repair and build sheet on a phone",
  { address: "ti4", ...phone },
  async (page) => {
    await openTab(page, "Check");
    const box = page.getByLabel("Paste a map string or link");
    await box.fill("64 <b>44</b> 33 25");
    await button(page, "Load").tap();
    await page.getByRole("alert").getByText("'<b>44</b>' is not a tile").waitFor();

    await box.fill(`Try https://keeganw.github.io/ti4/?tiles=18,${clashing.replaceAll(" ", ",")}`);
    await button(page, "Load").tap();
    await page
      .getByRole("tabpanel")
      .getByText("tile 80 at position 20 and tile 43 at position 21")
      .waitFor();
    await button(page, "Repair").tap();
    await page.getByRole("list", { name: "Swaps made" }).getByText("ends the clash").waitFor();
    await page.getByText("No clash, and no house rule is missed.").waitFor();
    await checkAccessibility(page);

    await openTab(page, "Build");
    const reds = await page
      .getByRole("list", { name: "Red backs" })
      .getByRole("listitem")
      .allTextContents();
    assert.equal(reds.join(" "), "40 43 44 45 46 47 48 50 67 68 77 80");
    const second = page.getByRole("list", { name: "Ring 3" }).getByRole("button").nth(1);
    assert.match(await second.innerText(), /^28/);
    await second.tap();
    assert.equal(await second.getAttribute("aria-pressed"), "true");
  },
);

pageTest("drafts slices into a map", { address: fairAddress }, async (page) => {
  await shows(page, 1, /tile 64/);
  await openTab(page, "Slices");
  await button(page, "New slices").click();
  for (let seat = 1; seat <= 6; seat++)
    await page.getByLabel(`Slice ${8 - seat} goes to`).selectOption(String(seat));
  await button(page, "AsyncTI4").click();
  const last = (await clipboard(page)).split(";")[6]?.split(",") ?? [];
  await button(page, "Assemble the map").click();
  for (const [i, position] of [20, 7, 36, 8, 1].entries())
    await shows(page, position, new RegExp(`tile ${last[i]},`));
});
