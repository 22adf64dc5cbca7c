// Play-tests, games, fair maps and printing. What the page shows is held against an engine of the
// test's own, so nothing here depends on the bots' weights.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { wasmPath } from "../scripts/paths";
import { loadEngine } from "../src/engine/wasm";
import {
  alert,
  asReceiver,
  button,
  checkAccessibility,
  clipboard,
  copiedBy,
  eventually,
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
  showsBoard,
  showsHex,
  showsInView,
  smallPhone,
} from "./support/page";

const engine = await loadEngine(new Uint8Array(readFileSync(wasmPath)));
const ask = (request: object) => JSON.parse(engine(JSON.stringify(request)));
const { factions, fair } = ask({ op: "terra.catalogue" });
const fjords = { address: "terra?map=fjords" };

const startVpOf = (shifts) =>
  factions.map(({ id, title }) => `${title} ${shifts[id].start_vp}`).sort();

async function copiesStartVp(page: Page, shifts: object) {
  await button(page, "Copy the starting VP").click();
  await eventually(async () =>
    assert.deepEqual((await clipboard(page)).trim().split("\n").sort(), startVpOf(shifts)),
  );
}

const chart = (page: Page, name = "How each faction did") => page.getByRole("region", { name });

async function meanError(page: Page): Promise<number> {
  const errors = (await chart(page).innerText()).match(/(?<=±)[\d.]+/g);
  return errors.reduce((sum, each) => sum + Number(each), 0) / errors.length;
}

pageTest(
  "a fair map shows its stored play-test at once, on the board and in print",
  { address: "terra", ...smallPhone },
  async (page) => {
    const { title, playtest } = fair[0];
    await holdEngine(page, /terra.playtest/);
    await button(page, title).tap();
    await page.getByText(playtest.summary).waitFor();
    for (const tab of await page.getByRole("tab").all()) await showsInView(tab);
    await copiesStartVp(page, playtest.factions);

    const map = await hexLabels(page);
    const hottest = playtest.hexes.find(({ name }) => name === playtest.fought_over[0]);
    const fought = `fought over in ${hottest.contested_percent.toFixed(0)}% of games`;
    await button(page, "Fought over").tap();
    await showsHex(page, hottest.hex, RegExp(fought));
    await hex(page, playtest.hexes.find((each) => each !== hottest).hex).tap();
    await hex(page, hottest.hex).tap();
    await page.getByText(`${hottest.name}: ${fought}`).waitFor();
    await checkAccessibility(page);
    await button(page, "Hide").tap();
    await showsBoard(page, map);

    await button(page, "Print the board").tap();
    await page.getByLabel("Hex size").fill("500");
    await alert(page, "10 to 80").waitFor();
    await page.getByLabel("Hex size").fill("30");
    await radio(page, "Letter").tap();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download the PDF").tap(),
    ]);
    const wanted = { map: fair[0].name, paper: "letter", hex_size: 30, format: "pdf" };
    const { output } = ask({ op: "terra.convert", ...wanted });
    assert.ok(readFileSync(await download.path(), "utf8") === output, "the PDF differs");
  },
);

pageTest("a play-test grows, survives a stop, and belongs to its map", fjords, async (page) => {
  await openTab(page, "Play-test");
  await page.getByText("From a stored play-test").waitFor();
  await page.getByText("4 players, fast bots").click();
  await radio(page, "2").click();
  await page.getByLabel("Number of games").selectOption("200");

  await holdEngine(page, /"part":\[([2-9]\d|\d{3}),/);
  await button(page, "Play 200 games").click();
  await page.getByText(/^Played \d\d+ games/).waitFor();
  await button(page, "Stop").click();
  await page.getByText(/^From \d\d+ games of 2 bots. It was stopped early/).waitFor();
  const early = await meanError(page);
  await releaseEngine(page);
  await button(page, "Play the rest").click();
  await page.getByText("From 200 games of 2 bots.").waitFor();
  assert.ok((await meanError(page)) < early, "the error bars did not shrink");
  const whole = ask({ op: "terra.playtest", map: "fjords", players: 2, games: 200, seed: 1 });
  await copiesStartVp(page, whole.factions);
  assert.equal(await chart(page, "How each seat did").getByRole("rowheader").count(), 2);

  await hex(page, 0).press("y");
  const painted = ask({ op: "terra.convert", map: "fjords" }).rows.join("\n").replace(/./, "Y");
  const { estimate } = ask({ op: "terra.view", map: painted });
  await page.getByText(estimate.summary).waitFor();
  await page.getByText(estimate.caution).waitFor();
  assert.equal(await chart(page).count(), 0);
  await button(page, "Undo").click();
  await page.getByText(whole.summary).waitFor();
});

pageTest(
  "a bot game and a pasted record are stepped through",
  { ...fjords, ...phone },
  async (page) => {
    const map = await hexLabels(page);
    const scores = async () =>
      (await page.getByRole("list", { name: "Scores" }).innerText())
        .match(/\d+(?= VP)/g)
        .map(Number);
    await openTab(page, "Play-test");
    await radio(page, "Watch a game").tap();
    await button(page, "Next move").tap();
    await eventually(async () => {
      const built = (await hexLabels(page)).filter((label) => label.includes("dwelling of the"));
      assert.equal(built.length, 2);
    });
    await page.getByLabel("Go to").selectOption("end");
    const game = await copiedBy(page, "Copy its commands");
    const { frames, vp } = ask({ op: "terra.replay", game, frames: true });
    const { buildings, bridges } = frames.at(-1);
    assert.deepEqual(await scores(), Object.values(vp));
    const drawn = (part: string) => page.locator(`.hexes ${part}`).count();
    assert.deepEqual(
      [await drawn(".terra-piece"), await drawn(".terra-town"), await drawn(".terra-bridge")],
      [buildings.length, buildings.filter(({ town }) => town).length, bridges.length],
    );

    await page.getByText("Watch a game from").tap();
    const other = ask({ op: "terra.play", map: "fire-and-ice", players: 2, format: "commands" });
    await page.getByLabel("Paste a ledger").fill(other.output.replace(/build \w+/, "build Z9"));
    await button(page, "Load").tap();
    await alert(page, /Line \d+.*Z9/).waitFor();
    await page.getByLabel("Paste a ledger").fill(other.output);
    await button(page, "Load").tap();
    await page.getByText("replayed, with no fault").waitFor();
    await page.getByLabel("Move", { exact: true }).press("End");
    await eventually(async () => assert.deepEqual(await scores(), Object.values(other.vp)));
    await checkAccessibility(page);
    await radio(page, "Who wins here").tap();
    await showsBoard(page, map);
  },
);

pageTest("a fair map is sought for a group, and its link says so", fjords, async (page) => {
  const before = await hexLabels(page);
  await radio(page, "Fair in play").click();
  await page.getByText("Your group's factions").click();
  for (const name of ["Fakirs", "Darklings", "Witches"]) await page.getByLabel(name).check();
  await button(page, "Search longer").click();
  await button(page, "Cancel").click();
  await showsBoard(page, before);

  await holdEngine(page, /terra.playtest.*"part":\[[1-9]/);
  await page.getByLabel("Size", { exact: true }).selectOption("9x7");
  await page.getByText("From 1 game of 2 bots").waitFor();
  await button(page, "Stop").click();
  await page.getByRole("heading", { name: "Spread among your 3 factions" }).waitFor();
  assert.equal((await hexLabels(page)).length, 60);
  await asReceiver(await sharedLink(page), async (receiver) => {
    await receiver.getByText("Your group's factions: 3").waitFor();
    assert.ok(await radio(receiver, "2").isChecked());
    await button(receiver, /^Spread about/).waitFor();
    await openTab(receiver, "Files");
    await radio(receiver, "Play online").click();
    await receiver.getByText("not known whether Board Game Arena takes a board of 9x7").waitFor();
  });
});

pageTest("swaps for play are marked, and maps are compared", fjords, async (page) => {
  const { swaps, rows } = ask({ op: "terra.improve", map: "fjords", goal: "play", swaps: 1 });
  await openTab(page, "Improve");
  await radio(page, "1").click();
  await radio(page, "Fairer in play").click();
  await page.getByText(swaps[0].effect).waitFor();
  const marks = page.locator(".board .picture text", { hasText: /^1$/ });
  await eventually(async () => assert.equal(await marks.count(), 2));
  await button(page, "Apply").click();
  await openTab(page, "Play-test");
  await settled(page);
  assert.equal(await marks.count(), 0);

  await button(page, "Compare with other maps").click();
  await page.getByText("Some of these figures are only estimates").waitFor();
  const { measures } = ask({ op: "terra.compare", maps: [rows.join("\n"), "original"], games: 0 });
  await button(page, `Show all ${measures.length} that differ`).click();
  await holdEngine(page, /"part":\[[1-9]/);
  await button(page, "Play 2,000 games on each").click();
  await page.getByRole("row", { name: "Games played 1 1" }).waitFor();
  await button(page, "Stop").click();
  await checkAccessibility(page);
  await button(page, "Use Original").click();
  await button(page, "Library: Original").waitFor();
});
