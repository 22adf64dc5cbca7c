// Shipped play-tests, watched games, fair maps and swaps for play.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import {
  alert,
  asReceiver,
  button,
  checkAccessibility,
  clipboard,
  copiedBy,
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
  showsBoard,
  showsHex,
  showsInView,
  smallPhone,
} from "./support/page";
import {
  ask,
  catalogue,
  chart,
  openDesign,
  openDesignersSettings,
  startVpOf,
  tickGroup,
} from "./support/terra";

const { fair } = catalogue;
const fjords = { address: "terra?map=fjords" };

async function copiesStartVp(page: Page, fairness: { factions: object }) {
  await button(page, "Copy the starting VP").click();
  await eventually(async () =>
    assert.deepEqual((await clipboard(page)).trim().split("\n").sort(), startVpOf(fairness)),
  );
}

pageTest(
  "the first map is a fair one, and five more follow",
  { address: "terra", searchesFully: true },
  async (page) => {
    await page.locator('.terra-fairness[data-rank="fairer"]').waitFor();
    const first = await hexLabels(page);
    const map = String(await exported(page, "Board Game Arena text"));
    await button(page, ask({ op: "terra.view", map }).fairness.verdict).waitFor();
    await page.locator(".terra-candidates button").nth(5).click();
    await eventually(async () => assert.notDeepEqual(await hexLabels(page), first));
    await button(page, "Undo").click();
    await showsBoard(page, first);
  },
);

pageTest(
  "a fair map shows its stored play-test at once, on the board and in print",
  { ...fjords, ...smallPhone },
  async (page) => {
    const { title, playtest } = fair[0];
    await holdEngine(page, /terra.playtest/);
    await button(page, title).tap();
    await page.getByText(playtest.summary).waitFor();
    await showsInView(button(page, playtest.fairness.verdict));
    for (const tab of await page.getByRole("tab").all()) await showsInView(tab);
    await copiesStartVp(page, playtest.fairness);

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

pageTest(
  "Fire & Ice is watched, play-tested and kept in a link",
  { ...fjords, ...phone },
  async (page) => {
    await openTab(page, "Play-test");
    await radio(page, "Watch a game").tap();
    await radio(page, "Both").tap();
    await page.getByText("Cults, actions and tiles").tap();
    await page.getByText("The final tile pays for").waitFor();
    assert.match(await copiedBy(page, "Copy its commands"), /\nfinal-scoring /);
    assert.match(await sharedLink(page), /fire-and-ice=all/);

    const factions = "yetis,acolytes,riverwalkers";
    const game = ask({ op: "terra.play", map: "fjords", players: 3, factions, format: "commands" });
    await page.getByText("Watch a game from").tap();
    await page.getByLabel("Paste a ledger").fill(game.output);
    await button(page, "Load").tap();
    await page.getByText("replayed, with no fault").waitFor();
    await page.getByLabel("Go to").selectOption("end");
    await eventually(async () => {
      const labels = (await hexLabels(page)).join("\n");
      assert.match(labels, /ice, [a-z ]+ of the Yetis/);
      assert.match(labels, /volcano, [a-z ]+ of the Acolytes/);
    });
    await page.getByRole("list", { name: "Scores" }).getByText("Riverwalkers").tap();
    await page.getByText("Builds on").waitFor();
    await checkAccessibility(page);

    await radio(page, "Who wins here").tap();
    await chart(page).or(page.locator(".terra-dots")).first().getByText("Shapeshifters").waitFor();
  },
);

pageTest("a fair map is sought for a group, and its link says so", fjords, async (page) => {
  const before = await hexLabels(page);
  await openDesignersSettings(page);
  await radio(page, "Fair in play").click();
  await tickGroup(page, ["Fakirs", "Darklings", "Witches"]);
  await holdEngine(page, /"part":\[\d+,[1-9]/);
  await button(page, "Search longer").click();
  await button(page, "Cancel").click();
  await showsBoard(page, before);

  // A first map comes by the estimate, and then bots play the group.
  await holdEngine(page, /^(?!.*"games":0).*terra.generate/);
  await page.getByLabel("Size", { exact: true }).selectOption("9x7");
  await page.getByText("Bots are playing your factions").waitFor();
  await eventually(async () => assert.equal(await page.locator(".hex").count(), 60));
  await releaseEngine(page);
  await chart(page).waitFor();
  await page.getByRole("heading", { name: "Spread among your 3 factions" }).waitFor();
  assert.equal((await hexLabels(page)).length, 60);
  await asReceiver(await sharedLink(page), async (receiver) => {
    await receiver.getByText("Your group's factions: 3").waitFor();
    assert.ok(await radio(receiver, "2").isChecked());
    await receiver.locator(".terra-fairness").waitFor();
    await openTab(receiver, "Files");
    await radio(receiver, "Play online").click();
    await receiver.getByText("not known whether Board Game Arena takes a board of 9x7").waitFor();
  });
});

pageTest("swaps for play are marked, and maps are compared", fjords, async (page) => {
  const { swaps, rows } = ask({ op: "terra.improve", map: "fjords", goal: "play", swaps: 1 });
  await openDesign(page, "Improve");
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
  await page.getByRole("row", { name: /^Games played Estimate \d/ }).waitFor();
  const { measures } = ask({ op: "terra.compare", maps: [rows.join("\n"), "original"], games: 0 });
  await button(page, `Show all ${measures.length} that differ`).click();
  await checkAccessibility(page);
  await button(page, "Use Original").click();
  await button(page, "Library: Original").waitFor();
});
