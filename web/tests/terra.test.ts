import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  alert,
  asReceiver,
  button,
  checkAccessibility,
  clipboard,
  dropFile,
  eventually,
  exported,
  hex,
  hexLabels,
  holdEngine,
  openFromLibrary,
  openTab,
  pageTest,
  phone,
  radio,
  releaseEngine,
  settled,
  sharedLink,
  showsHex as shows,
  showsBoard,
} from "./support/page";
import { openDesign, openDesignersSettings } from "./support/terra";

const terra = { address: "terra" };
/** A link that names no goal has the goal of an even map. */
const original = { address: "terra?map=original" };

const meetsLimits = /^Meets all \d+ limits$/;

async function limitCount(page: Page): Promise<number> {
  return Number(/(\d+) limits/.exec(await page.locator(".terra-limits").innerText())[1]);
}

/** The terrain of every hex, as a screen reader hears it. */
async function terrains(page: Page): Promise<string[]> {
  return (await hexLabels(page)).map((label) => label.split(", ")[1]);
}

async function makeEvenMap(page: Page) {
  await settled(page);
  await openDesignersSettings(page);
  await radio(page, "Evenly laid").click();
  await button(page, "New map").click();
  await button(page, meetsLimits).waitFor();
}

async function exportedLetters(page: Page): Promise<string> {
  await settled(page);
  return String(await exported(page, "Board Game Arena text")).replace(/[,\n]/g, "");
}

pageTest(
  "an even map meets every limit, and another candidate can be picked",
  terra,
  async (page) => {
    await makeEvenMap(page);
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
  original,
  async (page) => {
    const before = await exportedLetters(page);
    await page.getByRole("radio", { name: "Lock" }).click();
    const locked = [0, 1, 2, 13, 14];
    for (const id of locked) await hex(page, id).click();
    await shows(page, 14, /locked/);
    await button(page, "Fill in the rest").click();
    await button(page, meetsLimits).waitFor();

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
  "painting marks a broken requirement, and locks that clash are named until one is lifted",
  original,
  async (page) => {
    await button(page, "11 plains").click();
    await hex(page, 1).click();
    await shows(page, 1, /^A2, plains, breaks f1/);
    await page.reload();
    await shows(page, 1, /^A2, plains, breaks f1/);

    await hex(page, 0).press("l");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("l");
    await button(page, "Fill in the rest").click();
    await page
      .getByRole("alert")
      .getByText("Two plains hexes are locked side by side, at A1 and A2. Unlock one")
      .waitFor();
    await hex(page, 1).press("l");
    await page.getByRole("alert").waitFor({ state: "detached" });
  },
);

pageTest(
  "the panel lights up hexes, and a suggested swap applies with a click",
  original,
  async (page) => {
    await openDesign(page, "Measures");
    await button(page, "Far land").hover();
    await eventually(async () => assert.equal(await page.locator(".outline.lit").count(), 10));
    await checkAccessibility(page);

    const before = await terrains(page);
    await openDesign(page, "Improve");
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
    await makeEvenMap(page);
    const withoutF4 = (await limitCount(page)) - 1;
    await page.getByLabel("one-spade neighbour for every hex").click();
    await button(page, `Meets all ${withoutF4} limits`).waitFor();
    await page.getByText("Limits and weights").click();
    const limits = page.getByLabel("A line for each measure");
    await limits.fill("masess min 20");
    await button(page, "Apply").click();
    await page.getByRole("alert").getByText("'masess' is not a measure").waitFor();
    await limits.fill("masses min 20");
    await button(page, "Apply").click();
    await button(page, `Misses 1 of ${withoutF4} limits`).waitFor();
    assert.match(String(await exported(page, "Limits file")), /masses +min 20/);
  },
);

pageTest(
  "a map comes in pasted, dropped or linked, and a bad one loses nothing",
  terra,
  async (page) => {
    const first = await terrains(page);
    await openTab(page, "Files");
    await page.getByLabel("Paste a map").fill("U,S,I,K\nY,K,<b>");
    await button(page, "Load").click();
    await page.getByRole("alert").getByText("Line 2, column 5: '<b>' is not a terrain").waitFor();
    assert.deepEqual(await terrains(page), first);

    await dropFile(page, "map.txt", Buffer.from("\ufeffMy map\r\nu s\r\ny ~ k\r\n"));
    const small = ["plains", "mountain", "desert", "river", "swamp"];
    await eventually(async () => assert.deepEqual(await terrains(page), small));
    await radio(page, "Play online").click();
    await button(page, "Copy for terra.snellman.net").click();
    await eventually(async () => assert.equal(await clipboard(page), ";\nU,S;\nY,I,K;\n"));

    const link = await sharedLink(page);
    await openFromLibrary(page, "My map");
    await eventually(async () => assert.deepEqual(await terrains(page), first));
    await radio(page, "Open").click();
    await page.getByLabel("Paste a map").fill(`Look: ${link}`);
    await page.keyboard.press("Control+Enter");
    await eventually(async () => assert.deepEqual(await terrains(page), small));
  },
);

pageTest(
  "on a phone two taps swap, and the algorithms converge",
  { ...original, ...phone },
  async (page) => {
    await hex(page, 0).tap();
    await hex(page, 2).tap();
    await shows(page, 0, /^A1, forest/);
    await shows(page, 2, /^A3, plains/);
    await openDesign(page, "Measures");
    await checkAccessibility(page);

    await openDesignersSettings(page);
    await radio(page, "Four rules").tap();
    await button(page, "Race the algorithms").tap();
    await page.getByRole("row", { name: /^Annealing 0 / }).waitFor();
    await page.getByRole("img", { name: "The best total of each algorithm" }).waitFor();
    await button(page, /Stop|Race again/).click();
  },
);

pageTest(
  "a search never replaces a map that was opened or edited meanwhile",
  terra,
  async (page) => {
    await settled(page);
    await openDesignersSettings(page);
    await holdEngine(page, /terra.generate/);
    await page.getByLabel("Size", { exact: true }).selectOption("15x11");
    await openTab(page, "Files");
    await button(page, "Original").click();
    await button(page, "Library: Original").waitFor();
    await button(page, "New map").click();
    await hex(page, 0).press("y");
    await page.getByText("Your change stopped the search").waitFor();
    await releaseEngine(page);
    const labels = await hexLabels(page);
    assert.deepEqual(
      [labels.length, labels[0].slice(0, 10), labels[1].slice(0, 12)],
      [113, "A1, desert", "A2, mountain"],
    );
  },
);

pageTest("no swap, brush, candidate or change of shape touches a lock", terra, async (page) => {
  await settled(page);
  await radio(page, "Lock").click();
  for (let id = 0; id < 8; id++) await hex(page, id).click();
  const locked = await hexLabels(page);
  assert.equal(await page.locator(".terra-candidates button:disabled").count(), 5);

  const isRefused = async (reason: RegExp) => {
    await button(alert(page, reason), "Dismiss").click();
    await showsBoard(page, locked);
  };
  await radio(page, "Swap").click();
  await hex(page, 60).dragTo(hex(page, 0));
  await isRefused(/A\S*1 is locked/);
  await radio(page, "Paint").click();
  await hex(page, 0).click();
  await isRefused(/is locked/);
  await hex(page, 0).press("k");
  await isRefused(/is locked/);
  await openDesignersSettings(page);
  await page.getByLabel("Start with a short row").click();
  await isRefused(/no place for your locked hexes/);
  assert.equal(await page.getByLabel("Start with a short row").isChecked(), false);
});

pageTest("a tap on locked water leaves no hidden lock", original, async (page) => {
  const free = await hexLabels(page);
  await radio(page, "Lock").click();
  await button(page, "Lock the water").click();
  await hex(page, 14).click();
  await alert(page, "The water is locked").waitFor();
  await button(page, "Lock the water").click();
  await showsBoard(page, free);
});

pageTest("a later swap is applied with those that its text assumes", original, async (page) => {
  const before = await terrains(page);
  await openDesign(page, "Improve");
  const promise = await page.getByText("After all of them").innerText();
  await button(page, "Apply 1 to 3").press("Enter");
  const after = await terrains(page);
  assert.equal(after.filter((terrain, id) => terrain !== before[id]).length, 6);
  const verdict = await page.locator(".terra-limits button").innerText();
  assert.ok(promise.includes(verdict.toLowerCase()), `${promise} but ${verdict}`);
  assert.equal(await page.evaluate("document.activeElement.role"), "tabpanel");
});

pageTest("an opened map is judged by another style, or by the paper", original, async (page) => {
  const before = await terrains(page);
  await radio(page, "Islands").click();
  assert.match(String(await exported(page, "Full report")), /islands style/);
  await openDesign(page, "Measures");
  await radio(page, "Lakes").click();
  assert.match(String(await exported(page, "Full report")), /lakes style/);
  assert.deepEqual(await terrains(page), before);

  await openDesignersSettings(page);
  await page.getByText("More settings").click();
  await radio(page, "Four rules").click();
  await button(page, /^Breaks \d of the four rules/).waitFor();
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await page.keyboard.press("Enter");
  await button(page, "Keeps the four rules").waitFor();
});

pageTest("a link carries the limits that its map was judged by", original, async (page) => {
  const left = (await limitCount(page)) - 3;
  await page.getByText("Limits and weights").click();
  await page.getByLabel("A line for each measure").fill("twins off\ntriples off\nfar_land off");
  await button(page, "Apply").click();
  await page.getByText("More settings").click();
  await radio(page, "Equations").click();
  const labels = await hexLabels(page);
  const verdict = await button(page, RegExp(`of ${left} limits`)).innerText();
  await asReceiver(await sharedLink(page), async (receiver) => {
    await showsBoard(receiver, labels);
    await button(receiver, verdict).waitFor();
  });
});

pageTest("a pasted partial map opens locked, and is filled in", original, async (page) => {
  const rows = [
    "U S ? ? ? ? ? ? ?",
    ...[8, 9, 8, 9, 8].map((n) => "? ".repeat(n)),
    "? ? ? ? ? ? ? * I",
  ];
  await openTab(page, "Files");
  await page.getByLabel("Paste a map").fill(rows.join("\n"));
  await button(page, "Load").click();
  await page.getByText("Opened as a new map, “Pasted map”").waitFor();
  const labels = await hexLabels(page);
  assert.equal(labels.length, 60);
  assert.doesNotMatch(labels[58], /river/);
  const locked = labels.flatMap((label, id) =>
    /locked/.test(label) ? `${id} ${label.split(", ")[1]}` : [],
  );
  assert.deepEqual(locked, ["0 plains", "1 mountain", "59 river"]);
});

pageTest("a pasted river keeps its water, and gets colours", original, async (page) => {
  const river = (await exportedLetters(page)).replace(/[^I]/g, "*");
  const text = String(await exported(page, "Board Game Arena text")).replace(/[^I,\n]/g, "*");
  await dropFile(page, "river.txt", text);
  await button(page, "Library: river").waitFor();
  await shows(page, 14, /river.*locked/);
  const letters = await exportedLetters(page);
  assert.match(letters, /^[YUKBGSRI]+$/);
  assert.equal(letters.replace(/[^I]/g, "*"), river);
});
