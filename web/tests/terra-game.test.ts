// A person at the table: games against the bots, tonight's set-up, and reviews.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { inProject } from "../scripts/paths";
import {
  alert,
  button,
  checkAccessibility,
  copiedBy,
  eventually,
  exported,
  hexLabels,
  openTab,
  pageTest,
  phone,
  radio,
  settled,
  showsBoard,
} from "./support/page";
import { ask, catalogue } from "./support/terra";

const address = "terra-game";
const turn = (page: Page) => page.locator(".terra-turn");
const offered = (page: Page) =>
  turn(page).locator('.terra-moves button:not([aria-disabled="true"]):visible');
const openHexes = (page: Page) => page.locator('[data-hex][aria-label*="you can act here"]');
const isOver = (page: Page) => page.getByRole("list", { name: "The final scores" }).isVisible();

async function position(page: Page) {
  await settled(page);
  return `${await page.locator(".terra-prompt").innerText()} ${await turn(page).innerText()}`;
}

type Press = (target: Locator) => Promise<void>;

/** Builds if it can, and else does whatever comes first: an answer, an action, or passing. */
async function makeAMove(page: Page, press: Press, picksHexes: boolean) {
  const before = await position(page);
  const isOffered = async () => (await offered(page).count()) > 0;
  if (picksHexes && !(await isOffered()) && (await openHexes(page).count()) > 0) {
    await press(openHexes(page).first());
    await button(page, "All choices").waitFor();
  }
  if (!(await isOffered())) await press(turn(page).locator("summary").first());
  await press(offered(page).first());
  await eventually(async () => assert.notEqual(await position(page), before));
}

async function playToTheEnd(page: Page, press: Press, picksHexes: boolean) {
  for (let moves = 0; !(await isOver(page)); moves++) {
    assert.ok(moves < 400, "the game does not end");
    await makeAMove(page, press, picksHexes);
    if (moves !== 12) continue;
    const [before, board] = [await position(page), await hexLabels(page)];
    await page.reload();
    await showsBoard(page, board);
    assert.equal(await position(page), before);
  }
  const { vp, finished } = ask({
    op: "terra.replay",
    game: String(await exported(page, "The game as commands")),
  });
  assert.ok(finished);
  const shown = await page.locator(".terra-standings b").allInnerTexts();
  assert.deepEqual(
    shown.sort(),
    Object.values(vp)
      .map((each) => `${each} VP`)
      .sort(),
  );
}

async function start(page: Page, faction: string, players: number) {
  await page.getByLabel("Your faction").selectOption(faction);
  await radio(page, String(players)).click();
  await radio(page, "Gentle").click();
  await button(page, "Play against the bots").click();
  await turn(page).waitFor();
}

const tap: Press = (target) => target.tap();

pageTest("a game is played to its end by taps", { address, ...phone }, async (page) => {
  await start(page, "Witches", 3);
  await playToTheEnd(page, tap, true);
  assert.match(await copiedBy(page, "Copy the play-test report"), /Witches/);
  for (const tab of ["Players", "Table"]) {
    await openTab(page, tab);
    assert.doesNotMatch(await page.getByRole("tabpanel").innerText(), /(FAV|BON|TW|ACT|SCORE)\d/);
    await checkAccessibility(page);
  }
});

pageTest("and so is one with Fire & Ice", { address, ...phone }, async (page) => {
  await radio(page, "Both").tap();
  await start(page, "Acolytes", 2);
  await playToTheEnd(page, tap, true);
});

pageTest("a game is played by the keyboard alone", { address }, async (page) => {
  const press: Press = async (target) => {
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((each) => each.matches(":focus"))); tabs++) {
      assert.ok(tabs < 80, "Tab does not reach it");
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await press(button(page, "Play against the bots"));
  await turn(page).waitFor();
  await playToTheEnd(page, press, false);
});

pageTest(
  "a hint is shown on the board, and Undo takes it back",
  { address, ...phone },
  async (page) => {
    await start(page, "Nomads", 2);
    const before = await hexLabels(page);
    await button(page, "Hint").tap();
    const best = page.locator('[data-hex][aria-label*="hint 1"]');
    const id = Number(await best.getAttribute("data-hex"));
    await button(page, /^1\. /).dblclick();
    await eventually(async () => {
      const own = (await hexLabels(page)).flatMap((label, each) =>
        label.includes("dwelling of the Nomads") ? each : [],
      );
      assert.deepEqual(own, [id]);
    });
    await button(page, "Undo").tap();
    await eventually(async () =>
      assert.deepEqual(
        (await hexLabels(page)).map((label) => label.replace(/, hint \d/, "")),
        before,
      ),
    );
  },
);

pageTest(
  "tonight's set-up gets factions, starting VP and dwellings",
  { address, ...phone },
  async (page) => {
    await radio(page, "2").tap();
    await button(page, "Set up tonight's game").tap();
    for (let round = 1; round <= 6; round++) {
      const tile = page.getByLabel(`Round ${round}`);
      await tile.selectOption({ index: 1 });
      await eventually(async () =>
        assert.equal(
          await page.getByLabel("Round 6").locator("option").count(),
          catalogue.scoring.length + 1 - Math.min(round, 5),
        ),
      );
    }
    for (const { text } of catalogue.bonuses.slice(0, 5)) {
      await page.getByLabel(text, { exact: true }).click();
    }
    const ranking = page.locator(".terra-ranking button");
    for (const factions of [14, 12]) {
      await ranking.nth(factions - 1).waitFor();
      await eventually(async () => assert.equal(await ranking.count(), factions));
      await ranking.first().tap();
      await page.getByText(/^Seated: /).waitFor();
    }
    await page
      .getByRole("region", { name: "Starting VP and bids" })
      .getByText("0 VP", { exact: true })
      .first()
      .waitFor();
    await button(page, "Show the best first dwellings").tap();
    await page.locator('[data-hex][aria-label*="hint 3"]').waitFor();
  },
);

pageTest(
  "a pasted ledger is reviewed, and a wrong one refused",
  { address, ...phone },
  async (page) => {
    const lines = readFileSync(inProject("tests/terra/ledgers/original-2.txt"), "utf8").split("\n");
    const ledger = lines.slice(0, 70).join("\n");
    const paste = async (text: string) => {
      await page.getByLabel("Paste a ledger").fill(text);
      await button(page, "Load").tap();
    };
    await page.getByText("Review a game from terra.snellman.net").tap();
    await paste(ledger.replace(/(.*)\t\d+ VP\t/s, "$1\t99 VP\t"));
    await alert(page, "99 VP").waitFor();
    await paste(ledger);
    const { moves, caution } = ask({ op: "terra.review", game: ledger });
    await page.getByText(caution).waitFor();
    await settled(page);
    const dearest = moves.reduce((one, other) => (other.cost > one.cost ? other : one));
    const listed = page.locator(".terra-moves button").first();
    assert.ok((await listed.innerText()).includes(`Better (B): ${dearest.better_text}`));
    await listed.tap();
    await eventually(async () => {
      const marked = (await hexLabels(page)).flatMap((label, id) =>
        label.includes("better") ? id : [],
      );
      assert.deepEqual(marked, dearest.better_hexes);
    });
  },
);
