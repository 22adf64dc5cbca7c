// A result says what made it, stays with its map, and is what gets printed.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { launchProfile, pageAddress } from "../scripts/browser";
import { format } from "../src/terra/work";
import {
  asReceiver,
  briefSearches,
  button,
  dropFile,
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
} from "./support/page";
import { fixSeeds } from "./support/random";
import {
  ask,
  catalogue,
  chart,
  exportedWords,
  openDesignersSettings,
  openSettings,
  printedWords,
  restsOn,
  shownVp,
  startVpOf,
  tickGroup,
} from "./support/terra";

const fairMap = (name: string) => catalogue.fair.find((map) => map.name === name);
const river = fairMap("fair-river");
const fairRiver = { address: "terra?map=fair-river" };
const fjords = { address: "terra?map=fjords" };

/** Lets the first twenty games or so be played, and stops there. Gives their number. */
async function playAFew(page: Page, name: string | RegExp): Promise<number> {
  await holdEngine(page, /"part":\[([2-9]\d|\d{3,}),/);
  await button(page, name).click();
  await page.waitForFunction(() =>
    document.querySelector(".job span")?.textContent.match(/[1-9]\d games/),
  );
  await button(page, "Stop").click();
  await button(page, "Play the rest").waitFor();
  await releaseEngine(page);
  const note = await page.getByText("was stopped at").innerText();
  return Number(/stopped at ([\d,]+)/.exec(note)[1].replace(",", ""));
}

test("a fair map for three, made and played on a phone, prints the same after a restart", async () => {
  const folder = mkdtempSync(join(tmpdir(), "hexwright-profile-"));
  const session = async <T>(body: (page: Page) => Promise<T>): Promise<T> => {
    const browser = await launchProfile(folder, phone);
    try {
      browser.setDefaultTimeout(60_000);
      for (const script of [fixSeeds(1), briefSearches]) await browser.addInitScript(script);
      const page = await browser.newPage();
      await page.goto(pageAddress("terra"));
      await settled(page);
      return await body(page);
    } finally {
      await browser.close();
    }
  };
  try {
    const first = await session(async (page) => {
      await radio(page, "3").tap();
      await settled(page);
      await tickGroup(page, ["Witches", "Nomads", "Giants"]);
      await button(page, "Make a fair map").tap();
      await chart(page).waitFor();
      assert.equal((await hexLabels(page)).length, 84, "three players get 11x8");
      await openSettings(page);
      await page.getByLabel("Number of games").selectOption("200");
      await button(page, /^Play \d+ more games$/).tap();
      await restsOn(page, 200);
      const shown = await shownVp(page);
      assert.match(String(shown), /^Giants \d+,Nomads \d+,Witches \d+$/);
      const printed = await printedWords(page);
      assert.deepEqual(printed.vp, shown);
      assert.match(
        printed.text,
        /200 games of fast bots on this map, as 3 players with the Giants, Nomads/,
      );
      return printed;
    });
    assert.deepEqual(await session(printedWords), first);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});

pageTest(
  "a stopped play-test goes on after a reload, and belongs to its map",
  fjords,
  async (page) => {
    await openSettings(page);
    await radio(page, "2").click();
    await page.getByLabel("Number of games").selectOption("200");
    const estimated = await shownVp(page);
    const stoppedAt = await playAFew(page, "Play 200 games");

    await page.reload();
    assert.deepEqual(await shownVp(page), estimated, "so few games tell less than the estimate");
    await page.getByText(`stopped at ${stoppedAt} of 200 games`).waitFor();
    await button(page, "Play the rest").click();
    await restsOn(page, 200);
    const whole = await shownVp(page);
    assert.equal(await chart(page, "How each seat did").getByRole("rowheader").count(), 2);

    await hex(page, 0).press("y");
    const map = String(await exported(page, "Board Game Arena text"));
    const { fairness } = ask({ op: "terra.view", map, players: 2 });
    assert.deepEqual(await shownVp(page), startVpOf(fairness));
    assert.deepEqual((await printedWords(page)).vp, startVpOf(fairness));
    await button(page, "Undo").click();
    assert.deepEqual(await shownVp(page), whole);

    await button(page, /^Library/).click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Export all").click(),
    ]);
    await asReceiver(pageAddress("terra?map=original"), async (other) => {
      await dropFile(other, "all.hexwright", readFileSync(await download.path()));
      await button(other, /^Library/).click();
      await button(other, "Open Shared map 2").click();
      await button(other, "Library: Shared map 2").waitFor();
      assert.deepEqual(await shownVp(other), whole);
    });
  },
);

pageTest("games add to those that ship with a map, and come back with it", fjords, async (page) => {
  const { games } = river.playtest.fairness;
  await button(page, river.title).click();
  await restsOn(page, games);
  const total = await playAFew(page, /^Play [\d,]+ more games$/);
  assert.ok(total > games && total < games + 100, `${total} games`);
  const printed = await printedWords(page);
  assert.deepEqual(printed.vp, await shownVp(page));
  assert.ok(printed.text.includes(`${total} games`), printed.text);
  assert.ok(String(await exported(page, "Full report")).includes(`${total} games`));

  await page.goto(pageAddress("terra?map=fjords"));
  await button(page, "Library: Shared map").waitFor();
  await openTab(page, "Create");
  await button(page, river.title).click();
  await page.getByText("which you already had").waitFor();
  await restsOn(page, total);
});

pageTest("a few games do not replace a published map's thousands", fjords, async (page) => {
  const stored = await shownVp(page);
  await playAFew(page, "Play 3,500 games");
  assert.deepEqual(await shownVp(page), stored);
  assert.deepEqual((await printedWords(page)).vp, stored);
  await openTab(page, "Play-test");
  await button(page, "Fought over").waitFor();
});

pageTest("a play-test by the bots of another release is still shown", fjords, async (page) => {
  const played = ask({ op: "terra.playtest", map: "fjords", players: 3, games: 60 });
  // A record's seal covers the bots, so one with another seal is as good as another release's.
  const playtests = [{ ...played, record: played.record.replace(/^\w+/, "0") }];
  const settings = { ...format.initial.settings, players: 3 };
  const value = { ...format.initial, rows: played.rows, settings, playtests };
  const item = { game: "terra", name: "Played long ago", version: format.version, value };
  await dropFile(page, "old.hexwright", `hexwright-library 1\n${JSON.stringify(item)}\n`);
  await button(page, /^Library/).click();
  await button(page, `Open ${item.name}`).click();
  await button(page, `Library: ${item.name}`).waitFor();
  const stored = startVpOf(item.value.playtests[0].fairness);
  assert.deepEqual(await shownVp(page), stored);
  await playAFew(page, /^Play .*games$/);
  assert.deepEqual((await printedWords(page)).vp, stored);
});

pageTest(
  "every print follows the screen, and no choice outlives its map",
  fairRiver,
  async (page) => {
    const printsWhatIsShown = async (fairness) => {
      assert.deepEqual(await shownVp(page), startVpOf(fairness));
      for (const { vp, text } of [
        await printedWords(page),
        await exportedWords(page, "Board to print"),
        await exportedWords(page, "SVG picture"),
      ]) {
        assert.deepEqual(vp, startVpOf(fairness));
        assert.ok(text.includes(fairness.source.slice(0, 30)), text);
      }
    };
    await printsWhatIsShown(river.playtest.fairness);
    await page.getByLabel("Starting VP", { exact: true }).selectOption("2017");
    const official = catalogue.factions
      .filter(({ fire_and_ice }) => !fire_and_ice)
      .map(({ title, start_vp }) => `${title} ${start_vp}`)
      .sort();
    assert.deepEqual((await printedWords(page)).vp, official);

    await openSettings(page);
    await radio(page, "3").click();
    await printsWhatIsShown(ask({ op: "terra.view", map: river.name, players: 3 }).fairness);
    await page.getByLabel("Starting VP", { exact: true }).selectOption("2017");
    await page.goto(pageAddress("terra?map=fair-lakes"));
    await page.getByText("Opened as a new map").waitFor();
    await printsWhatIsShown(fairMap("fair-lakes").playtest.fairness);
  },
);

pageTest(
  "Compare goes by the group and the user's limits, and keeps its games",
  fjords,
  async (page) => {
    await page.getByText("Limits and weights").click();
    await page.getByLabel("A line for each measure").fill("twins off\ntriples off");
    await button(page, "Apply").click();
    await page.getByText("Limits and weights (your own)").waitFor();
    await openSettings(page);
    await radio(page, "2").click();
    await tickGroup(page, ["Fakirs", "Darklings"]);
    await button(page, "Compare with other maps").click();
    const { summary, maps } = ask({
      op: "terra.compare",
      ...{ maps: ["fjords", "original"], names: ["Shared map", "Original"], games: 0 },
      ...{ players: 2, group: ["fakirs", "darklings"], limits: "twins off\ntriples off" },
    });
    const dialog = page.getByRole("dialog");
    await dialog.getByText(summary).waitFor();
    const design = `Design ${maps.map(({ panel_verdict }) => panel_verdict).join(" ")}`;
    await dialog.getByRole("row", { name: design }).waitFor();
    assert.equal(await dialog.locator(".terra-chip").count(), 2);

    await holdEngine(page, /"part":\[([2-9]\d|\d{3,}),/);
    await button(page, "Play each up to 2,000 games").click();
    await dialog.getByRole("row", { name: /^Games played \d/ }).waitFor();
    await button(dialog, "Stop").click();
    await button(dialog, "Close").click();
    await page.getByText(/stopped at \d+ of 2,000 games/).waitFor();
  },
);

pageTest("a name stays with its map, through a new map and Undo", fjords, async (page) => {
  const named = (name: string) => button(page, `Library: ${name}`).waitFor();
  await button(page, river.title).click();
  await named(river.title);
  await button(page, "New map").click();
  await named("My map");
  await page.reload();
  await button(page, "Undo").click();
  await named(river.title);
  await hex(page, 0).press(river.rows[0][0] === "Y" ? "k" : "y");
  await named(`${river.title}, changed`);
  await page.keyboard.press("Control+z");
  await named(river.title);
});

pageTest(
  "a pasted map takes nothing from the one before, and a new one follows the players",
  { ...fjords, address: "terra?map=fjords&goal=anneal&players=5&factions=witches,nomads&f4=off" },
  async (page) => {
    await dropFile(page, "mine.txt", catalogue.published[0].rows.join("\n"));
    await button(page, "Library: mine").waitFor();
    await page.getByText("Your group's factions: all").waitFor();
    await openDesignersSettings(page);
    for (const name of ["Fair in play", "4"]) assert.ok(await radio(page, name).isChecked(), name);
    assert.ok(await page.getByLabel("one-spade neighbour for every hex").isChecked());

    await openSettings(page);
    await radio(page, "3").click();
    assert.equal((await hexLabels(page)).length, 113);
    await button(page, "New map").click();
    await eventually(async () => assert.equal((await hexLabels(page)).length, 84));
  },
);

pageTest(
  "“Never built on” gives the games in which a hex stayed empty",
  fairRiver,
  async (page) => {
    await openTab(page, "Play-test");
    await button(page, "Never built on").click();
    const byUse = [...river.playtest.hexes].sort((a, b) => a.built_percent - b.built_percent);
    for (const { hex: id, name, built_percent } of [byUse[0], byUse.at(-1)]) {
      const empty = (100 - built_percent).toFixed(0);
      await hex(page, id).click();
      await page.getByText(`${name}: left empty in ${empty}% of games`).waitFor();
      const place = river.playtest.hexes.findIndex((each) => each.hex === id);
      assert.equal(await page.locator(".terra-heat text").nth(place).textContent(), empty);
    }
  },
);
