import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import {
  alert,
  asReceiver,
  button,
  checkAccessibility,
  clipboard,
  eventually,
  exported,
  hex,
  hexLabels,
  holdEngine,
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

const fair =
  "64 44 33 25 35 77 19 48 29 60 70 20 63 45 30 40 34 67 0 28 43 0 38 80 0 21 68 0 32 47 0 50 23 0 71 46";
/** The supernovas at positions 20 and 21 clash. */
const clashing = fair.replace("28 43 0 38 80", "80 43 0 38 28");
const fairAddress = `ti4?map=${fair.replaceAll(" ", ",")}`;

const gaps = (page: Page) => page.locator(".ti4-seats tfoot td").allTextContents();

async function ttsString(page: Page): Promise<string> {
  await settled(page);
  await page.evaluate("navigator.clipboard.writeText('')");
  await button(page, "Copy TTS string").click();
  await eventually(async () => assert.notEqual(await clipboard(page), ""));
  return clipboard(page);
}

async function paste(page: Page, map: string) {
  await openTab(page, "Check");
  await page.getByLabel("Paste a map string or link").fill(map);
  await page.keyboard.press("Enter");
  await page.getByText("Opened as a new galaxy, “Pasted").waitFor();
  await settled(page);
}

const loadTemplate = (page: Page, text: string) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
const ownTemplate = "ti4-template 1\n18\n35 B R B B R\nH B R B R B H B R B R B\n";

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
    await page.getByLabel("Base game").click();
    await page.getByRole("alert").getByText("not enough tiles").waitFor();
    assert.equal(await ttsString(page), fair);
    assert.ok(await page.getByLabel("Base game").isChecked());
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

pageTest(
  "keeps a template of the user's own through bad and built-in ones",
  { address: fairAddress },
  async (page) => {
    await page.getByText("Method, template and seed").click();
    await page.getByRole("radio", { name: "Deal by tiers" }).check();
    await page.getByLabel("Template", { exact: true }).selectOption("moat");
    await page.getByText("Red tiles crowd round the centre").waitFor();
    await loadTemplate(page, "ti4-template 1\n18\nB B B\n");
    await page.getByText("mine.txt, line 3").waitFor();
    await loadTemplate(page, ownTemplate);
    await shows(page, 1, /tile 35/);
    await shows(page, 13, /seat 2/);

    await button(page, "Rebalance").or(button(page, "Redeal")).click();
    await settled(page);
    await shows(page, 1, /tile 35/);
    await loadTemplate(page, ownTemplate.replace("35 B R", "35 43 80"));
    await page.getByRole("alert").waitFor();
    await radio(page, "6").check();
    await page.getByLabel("Template", { exact: true }).selectOption("moat");
    await shows(page, 19, /seat 1/);
    await page.getByLabel("Template", { exact: true }).selectOption("Your own");
    await shows(page, 13, /seat 2/);
    await shows(page, 1, /tile 35/);
  },
);

pageTest(
  "goes from a pasted map to its repair and build sheet on a phone",
  { address: "ti4", ...phone },
  async (page) => {
    await settled(page);
    await openTab(page, "Check");
    const box = page.getByLabel("Paste a map string or link");
    await box.fill("64 <b>44 33 25");
    await button(page, "Load").tap();
    await page.getByRole("alert").getByText("'<b>44' is not a tile").waitFor();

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
  await openTab(page, "Draft");
  await page.getByText("Slices alone").click();
  await button(page, "New slices").click();
  for (let seat = 1; seat <= 6; seat++)
    await page.getByLabel(`Slice ${8 - seat} goes to`).selectOption(String(seat));
  await button(page, "AsyncTI4").click();
  await eventually(async () => assert.match(await clipboard(page), /;/));
  const last = (await clipboard(page)).split(";")[6]?.split(",") ?? [];
  await button(page, "Assemble the map").click();
  for (const [i, position] of [20, 7, 36, 8, 1].entries())
    await shows(page, position, new RegExp(`tile ${last[i]},`));
});

pageTest(
  "slices alone are made for a board that one box can lay",
  { address: "ti4" },
  async (page) => {
    await radio(page, "3").check();
    await settled(page);
    await openTab(page, "Draft");
    await page.getByText("Slices alone").click();
    await page.getByLabel("Board for the slices").selectOption("3p");
    await button(page, "New slices").click();
    for (const seat of ["1", "2", "3"])
      await page.getByLabel(`Slice ${seat} goes to`).selectOption(seat);
    const before = await hexLabels(page);
    await button(page, "Assemble the map").click();
    await eventually(async () => assert.notDeepEqual(await hexLabels(page), before));
    assert.doesNotMatch((await hexLabels(page)).join(), /hyperlane/);
    assert.equal(await page.locator(".note.warning").count(), 0);
  },
);

const onFair = { address: fairAddress };

pageTest(
  "Undo during a deal takes back the choice, and no map comes late",
  onFair,
  async (page) => {
    const before = await hexLabels(page);
    await holdEngine(page, /ti4.generate/);
    await radio(page, "8").check();
    await button(page, "Undo").click();
    await releaseEngine(page);
    await showsBoard(page, before);
    assert.ok(await radio(page, "6").isChecked());

    await holdEngine(page, /ti4.generate/);
    await radio(page, "5").check();
    await radio(page, "Random").check();
    await releaseEngine(page);
    await shows(page, 4, /hyperlane/);
    await button(page, "Undo").click();
    await showsBoard(page, before);
    assert.ok((await radio(page, "6").isChecked()) && (await radio(page, "Balanced").isChecked()));
  },
);

pageTest(
  "a lock holds through every deal and edit, and turns with the map",
  onFair,
  async (page) => {
    await hex(page, 8).press("l");
    const holds = async (position = 8) => {
      await settled(page);
      await shows(page, position, /tile 48,.*locked/);
      assert.equal(await page.locator(".padlock").count(), 1);
    };
    await page.getByLabel("Thunder's Edge").check();
    await holds();
    await button(page, "New galaxy").click();
    await holds();
    await hex(page, 2).dragTo(hex(page, 8));
    await alert(page, "Tile 48 is locked").waitFor();
    await hex(page, 3).click();
    await page.getByLabel("Or put here").selectOption("48");
    await holds();
    await openTab(page, "Check");
    await button(page, "Turn right").click();
    await holds(10);
    await button(page, "Turn left").dblclick();
    await holds(18);
  },
);

pageTest("a deal round locks is made as the controls say", onFair, async (page) => {
  await hex(page, 1).press("l");
  await page.getByText("Method, template and seed").click();
  await radio(page, "Random").check();
  await radio(page, "Deal by tiers").check();
  await page.getByLabel("Template", { exact: true }).selectOption("moat");
  await settled(page);
  await page.evaluate(`window.sent = []; window.held = { test: (request) => !sent.push(request) }`);
  await button(page, "Redeal the rest").click();
  await settled(page);
  const sent = await page.evaluate<string[]>("sent");
  const { mode, method, template } = JSON.parse(sent.find((each) => each.includes("ti4.generate")));
  assert.deepEqual([mode, method, template], ["random", "tiers", "moat"]);
  await shows(page, 1, /tile 64.*locked/);
});

pageTest("choices made behind a slow edit all count, in their order", onFair, async (page) => {
  const lockSlowly = async (position: number) => {
    await settled(page);
    await holdEngine(page, /ti4.convert/);
    await hex(page, position).press("l");
  };
  const areChecked = async (...controls: Locator[]) => {
    await releaseEngine(page);
    await settled(page);
    return Promise.all(controls.map((control) => control.isChecked()));
  };
  const choices = ["Random", "Thunder's Edge", "Discordant Stars"].map((name) =>
    page.getByLabel(name, { exact: true }),
  );
  await lockSlowly(1);
  for (const choice of choices) await choice.click();
  assert.deepEqual(await areChecked(...choices), [true, true, true]);
  await shows(page, 1, /tile 64.*locked/);

  await lockSlowly(1);
  await radio(page, "Balanced").click();
  await button(page, "Undo").click();
  assert.deepEqual(await areChecked(radio(page, "Random")), [true]);
  assert.equal(await page.locator(".padlock").count(), 0);

  const rules = ["No supernova or nebula", "No alpha or beta"].map((name) => page.getByLabel(name));
  await openTab(page, "Table");
  await lockSlowly(1);
  for (const rule of rules) await rule.click();
  assert.deepEqual(await areChecked(...rules), [false, false]);

  await button(page, "Lock tiles").click();
  await lockSlowly(2);
  await button(page, "Unlock all").click();
  await releaseEngine(page);
  assert.doesNotMatch((await hexLabels(page)).join(), /locked/);
});

pageTest("a pasted map keeps the sets, its own board, and no hint", onFair, async (page) => {
  await page.getByLabel("Thunder's Edge").check();
  await settled(page);
  await openTab(page, "Check");
  await page.getByText("If the homes are not found").click();
  await page.getByLabel("Homes", { exact: true }).fill("7, 10, 14");
  await paste(page, "19 20 21 22 23 24 0 25 26 0 39 40 41 0 42 27 28 46");
  assert.equal(await page.getByLabel("Homes", { exact: true }).inputValue(), "");
  const before = await ttsString(page);

  await openTab(page, "Create");
  assert.ok(await page.getByLabel("Thunder's Edge").isChecked());
  await page.getByLabel("Conflict", { exact: true }).fill("1.5");
  const after = await ttsString(page);
  assert.notEqual(after, before);
  assert.equal(
    after.replace(/^{\d+} /, "").replace(/[1-9]\w*/g, "x"),
    before.replace(/[1-9]\w*/g, "x"),
  );
});

pageTest(
  "a faction is named, and leaves the ticks and the seed",
  { address: "ti4" },
  async (page) => {
    await page.getByText("Method, template and seed").click();
    await page.getByLabel("Seed", { exact: true }).fill("12");
    await page.keyboard.press("Enter");
    await page.getByText("Seed 12, Hexwright").waitFor();
    await openTab(page, "Build");
    await page.getByRole("list", { name: "Ring 1" }).getByRole("button").first().click();
    await openTab(page, "Table");
    await page.getByLabel("Seat 2", { exact: true }).selectOption({ label: "Emirates of Hacan" });
    await shows(page, 22, /Hacan/);
    await openTab(page, "Build");
    assert.equal(await page.locator('.ti4-steps [aria-pressed="true"]').count(), 1);
    await openTab(page, "Create");
    await page.getByRole("rowheader", { name: /2.*Hacan/ }).waitFor();
    await page.getByText("Seed 12, Hexwright").waitFor({ state: "attached" });
  },
);

pageTest("a left-out tile on the map spoils the verdict, for a link too", onFair, async (page) => {
  await openTab(page, "Table");
  await page.getByLabel("Leave out").selectOption("43");
  await page.getByText("1 tile against your lists").waitFor();
  await asReceiver(await sharedLink(page), (receiver) =>
    receiver.getByText("1 tile against your lists").waitFor(),
  );
});

pageTest("a link keeps the mode", onFair, async (page) => {
  await radio(page, "Conflictive").check();
  await asReceiver(await sharedLink(page), async (receiver) => {
    await settled(receiver);
    assert.ok(await radio(receiver, "Conflictive").isChecked());
  });
});

pageTest("a link carries the house rules that are off", onFair, async (page) => {
  await hex(page, 24).dragTo(hex(page, 11));
  await page.getByText("1 house rule missed").waitFor();
  await openTab(page, "Table");
  await page.getByLabel("No supernova or nebula").uncheck();
  await page.getByText("Rules kept").waitFor();
  await asReceiver(await sharedLink(page), (receiver) =>
    receiver.getByText("Rules kept").waitFor(),
  );
});

pageTest("slice limits outlast a change of tab and a reload", onFair, async (page) => {
  await openTab(page, "Draft");
  await page.getByText("Pool size and limits").click();
  await page.getByLabel("Least total").fill("10");
  await openTab(page, "Build");
  await page.reload();
  await openTab(page, "Draft");
  assert.equal(await page.getByLabel("Least total").inputValue(), "10");
});
