// No work is lost: to a link, a restart, another tab, or a browser that refuses to store it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { pageAddress } from "../scripts/browser";
import {
  alert,
  asReceiver,
  button,
  checkAccessibility,
  dropFile,
  eventually,
  hex,
  hexLabels,
  openFromLibrary,
  pageTest,
  phone,
  settled,
  showsBoard,
} from "./support/page";

const original = { address: "terra?map=original" };

async function paint(page: Page, id: number): Promise<string[]> {
  await hex(page, id).press("i");
  return hexLabels(page);
}

const lists = (page: Page, names: string[]) =>
  eventually(async () =>
    assert.deepEqual((await page.locator(".library h3").allTextContents()).sort(), names),
  );

pageTest(
  "a link opens as a new map, and each keeps its undo and redo",
  { address: "terra" },
  async (page) => {
    await settled(page);
    await hex(page, 0).press("l");
    const own = await hexLabels(page);
    await page.goto(pageAddress("terra?map=original"));
    await page.getByText("Opened as a new map, “Shared map”. “My map” is still in").waitFor();
    const shared = await hexLabels(page);
    for (let id = 0; id < 31; id++) await hex(page, id).press("l");
    const locked = await hexLabels(page);
    for (let step = 0; step < 31; step++) await page.keyboard.press("Control+z");

    const restarted = await page.context().newPage();
    await restarted.goto(pageAddress("terra"));
    await showsBoard(restarted, shared);
    for (let step = 0; step < 31; step++) await restarted.keyboard.press("Control+y");
    await showsBoard(restarted, locked);
    await openFromLibrary(restarted, "My map");
    await showsBoard(restarted, own);
  },
);

pageTest(
  "items are copied, renamed, deleted and brought back",
  { ...original, ...phone },
  async (page) => {
    const labels = await hexLabels(page);
    await button(page, /^Library/).tap();
    await button(page, "Copy Shared map").tap();
    await button(page, "Rename Shared map (copy)").tap();
    await page.keyboard.type("<b>Final</b>\n");
    await lists(page, ["<b>Final</b>", "Shared map"]);
    await eventually(async () =>
      assert.equal(await page.locator(".library .picture svg").count(), 2),
    );
    await checkAccessibility(page);

    await button(page, "Delete Shared map").tap();
    await lists(page, ["<b>Final</b>"]);
    await button(page.getByRole("dialog"), "Undo").tap();
    await lists(page, ["<b>Final</b>", "Shared map"]);
    await page.reload();
    await button(page, "Library: <b>Final</b>").tap();
    await lists(page, ["<b>Final</b>", "Shared map"]);
    await showsBoard(page, labels);
  },
);

pageTest("all three games' work moves to another browser in one file", original, async (page) => {
  const labels = await hexLabels(page);
  for (const game of ["ti4", "dorf"]) {
    await page.goto(pageAddress(game));
    await page.locator(`[data-game=${game}] .stage-board :is(.hex, canvas)`).first().waitFor();
  }
  await button(page, /^Library/).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export all").click(),
  ]);
  const file = readFileSync(await download.path());

  await asReceiver(pageAddress("terra"), async (other) => {
    await settled(other);
    await dropFile(other, "cut.hexwright", file.subarray(0, -20));
    await alert(other, "cut.hexwright, line 4").waitFor();
    await dropFile(other, download.suggestedFilename(), file);
    await other.getByText("Added 3 items").waitFor();
    await button(other, /^Library/).click();
    await other.locator("dialog input[type=file]").setInputFiles(await download.path());
    await other.getByText("You already had the other 3").waitFor();
    await button(other, "Open Shared map").click();
    await showsBoard(other, labels);
  });
});

pageTest("two tabs keep both their versions, even through a crash", original, async (page) => {
  const first = await hexLabels(page);
  const other = await page.context().newPage();
  await other.goto(pageAddress("terra"));
  const theirs = await paint(other, 0);
  await showsBoard(page, first);
  await button(other, /^Library/).click();
  await lists(other, ["Shared map"]);

  const ours = await paint(page, 1);
  await page.getByText("Another tab changed or deleted “Shared map”").waitFor();
  const crashed = other.waitForEvent("crash");
  await other.goto("chrome://crash").catch(() => {});
  await crashed;
  await page.reload();
  await showsBoard(page, ours);
  await openFromLibrary(page, "Shared map");
  await showsBoard(page, theirs);
});

const refusingStorage = "IDBFactory.prototype.open = () => { throw new Error('switched off'); }";
pageTest(
  "work that cannot be stored is reported, and stays while the page is open",
  { ...original, before: refusingStorage },
  async (page) => {
    const painted = await paint(page, 0);
    await page.getByText("not keeping your work").waitFor();
    await page.goto(pageAddress("terra?map=fjords"));
    await page.getByText("Opened as a new map").waitFor();
    await openFromLibrary(page, "Shared map");
    await showsBoard(page, painted);
    const leaves = 'dispatchEvent(new Event("beforeunload", { cancelable: true }))';
    assert.equal(await page.evaluate(leaves), false);
  },
);

const damagedSlot = `if (location.protocol === "file:") localStorage["hexwright.ti4"] ??= '{"vers'`;
pageTest(
  "an unreadable slot of version 1.0 is reported and left",
  { address: "ti4", before: damagedSlot },
  async (page) => {
    await page.getByText("could not be read").waitFor();
    await settled(page);
    assert.equal(await page.evaluate('localStorage["hexwright.ti4"]'), '{"vers');
  },
);

pageTest("an item from a newer version is listed, and left as it is", original, async (page) => {
  const item = { game: "terra", name: "Future", version: 99, value: { rows: 1 } };
  await dropFile(page, "a.hexwright", `hexwright-library 1\n${JSON.stringify(item)}\n`);
  await page.getByText("Added 1 item").waitFor();
  await page.reload();
  await button(page, "Library: Shared map").click();
  assert.ok(await button(page, "Open Future").isDisabled());
});

for (const name of ["Shared map", "Shared map (copy)"]) {
  pageTest(`“${name}” is deleted while it is being renamed`, original, async (page) => {
    await button(page, /^Library/).click();
    await button(page, "Copy Shared map").click();
    await button(page, `Rename ${name}`).click();
    await page.keyboard.type("Final");
    await button(page, `Delete ${name}`).click();
    await page.getByText("Deleted “Final”").waitFor();
    const other = name === "Shared map" ? "Shared map (copy)" : "Shared map";
    await lists(page, [other]);
    await button(page.getByRole("dialog"), "Undo").click();
    await lists(page, ["Final", other]);
  });
}

const answering = (granted: boolean) => `if (location.protocol === "file:") {
  navigator.storage.persisted = async () => false;
  navigator.storage.persist = async () => { window.asked = true; return ${granted}; };
}`;
const posingAs = (property: string, value: string) =>
  `${answering(true)}; Object.defineProperty(navigator, "${property}", { value: "${value}" })`;

for (const [browser, before, risk] of [
  ["a browser that will not promise", answering(false), "runs short of space"],
  ["Safari", posingAs("vendor", "Apple Computer, Inc."), "seven days"],
  ["Firefox, on a file,", posingAs("userAgent", "Firefox/140.0"), "this file's path"],
]) {
  const profile = { ...original, ...phone, before, reminds: true };
  pageTest(`${browser} gets a warning and the export`, profile, async (page) => {
    await paint(page, 0);
    const warning = page.getByRole("status").filter({ hasText: risk });
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(warning, "Export all").tap(),
    ]);
    assert.match(readFileSync(await download.path(), "utf8"), /"name":"Shared map"/);
    await page.reload();
    await settled(page);
    assert.equal(await warning.count(), 0);
    await button(page, /^Library/).tap();
    await warning.waitFor();
  });
}

const persisting = { ...original, before: answering(true), reminds: true };
pageTest("storage that the browser agrees to keep needs no warning", persisting, async (page) => {
  await paint(page, 0);
  await page.waitForFunction(() => window.asked);
  await button(page, /^Library/).click();
  await lists(page, ["Shared map"]);
  assert.equal(await page.getByText("erase").count(), 0);
});
