import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { samplePath } from "../scripts/paths";
import {
  asReceiver,
  button,
  checkAccessibility,
  dropFile,
  eventually,
  exported,
  openTab,
  pageTest,
  phone,
  radio,
  settled,
  sharedLink,
  showsInView,
} from "./support/page";

const address = "dorf";
const village = (quest: string) =>
  `hexwright-dorf-game 1\nstack 400\nnext D0:3\ntile 0 0 D03:46@D${quest}\n`;

function shows(page: Page, selector: string, text: RegExp) {
  return eventually(async () => assert.match(await page.locator(selector).innerText(), text));
}

async function open(page: Page, file: string) {
  await shows(page, ".dorf-counts", /^81 placed/);
  await dropFile(page, "game.txt", file);
  await shows(page, ".dorf-counts", /^1 placed/);
  await settled(page);
}

pageTest("a planned move finishes a quest, and the game moves on", { address }, async (page) => {
  await open(page, village("48+"));
  assert.ok(await radio(page, "Survive").isChecked());
  await shows(page, ".dorf-chosen", /finishes the 48-house quest: 5 tiles/);

  await openTab(page, "Quests");
  await shows(page, ".tab-panel", /cannot run out.*2 more houses.*46 of 48\s+2 open edges/s);
  const fadedPixels = () =>
    page.locator(".dorf-map canvas").evaluate((map: HTMLCanvasElement) => {
      const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
      return data.filter((value, i) => i % 4 === 3 && Math.abs(value - 64) < 2).length;
    });
  assert.ok((await fadedPixels()) < 500);
  await button(page, /at least 48 houses/).click();
  await eventually(async () => assert.ok((await fadedPixels()) > 500, "the tile's grass is faded"));
  await checkAccessibility(page);

  await page.keyboard.type("1 ");
  await shows(page, ".messages", /You won the 48-house quest/);
  await page.reload();
  await shows(page, ".dorf-counts", /404 in the stack/);
  assert.match(String(await exported(page, "Game file")), /level 1\n/);
  assert.match(String(await exported(page, "Board file")), /^DGGDGG 0 0\n[DG]{6} -?1 0\n$/);
  await asReceiver(await sharedLink(page), (other) =>
    shows(other, ".dorf-counts", /404 in the stack/),
  );
});

pageTest(
  "a move that fails a quest is warned of first, in view",
  { address, ...phone },
  async (page) => {
    await open(page, village("=48"));
    assert.equal(await button(page, "Place anyway").count(), 0);
    // To the north of the village, with the houses turned towards it.
    await page.locator(".dorf-map canvas").click();
    await page.keyboard.press("ArrowUp");
    for (let turns = 0; turns < 6 && !(await button(page, "Place anyway").count()); turns++) {
      await page.keyboard.type("e");
      await settled(page);
    }
    await showsInView(page.getByText("This move fails the 48-house quest"));
    await button(page, "Place anyway").click();
    await shows(page, ".messages", /You failed the 48-house quest/);
  },
);

pageTest(
  "a typed game gets a stack and a quest on a phone",
  { address, ...phone },
  async (page) => {
    await open(page, "DDGGGF 0 0\n");
    await openTab(page, "Quests");
    await page.getByLabel("Stack", { exact: true }).fill("30");
    await page.getByLabel("Moves left").fill("32");
    await button(page, "Set").tap();
    await shows(page, ".tab-panel", /holds 30 tiles.*next 32 moves in \d+ of 20 simulated games/s);
    await button(page, "Use Survive").tap();

    await page.locator(".dorf-map canvas").tap();
    await page.getByText("Add or correct a quest").tap();
    await page.getByLabel("Target").fill("9");
    await page.getByLabel("Count").fill("12");
    await button(page, "Set the quest").tap();
    await shows(page, ".tab-panel .error", /group has 12, so the quest would have ended/);
    await page.getByLabel("Target").fill("14");
    await button(page, "Set the quest").tap();
    await shows(page, ".tab-panel", /12 of 14/);
    await shows(page, ".messages", /The tile at 0, 0 has its quest/);

    await button(page, /at least 14 houses/).tap();
    await button(page, "Back to the plan").tap();
    await button(page, "Place").waitFor();
    await page.getByLabel("Next tiles").fill("DDGGGG");
    await shows(page, ".tab-panel", /finishes the 14-house quest.*What the plan has to guess/s);
  },
);

pageTest("the exported report has the screen's origin and forecast", { address }, async (page) => {
  await open(page, "hexwright-dorf-game 1\nstack 3\nmoves-left 12\ntile 4 2 D03:6@D9+\n");
  await page.locator(".dorf-map canvas").click();
  await page.getByText("Origin", { exact: true }).click();
  await button(page, "Set to the chosen position").click();
  await openTab(page, "Quests");
  await shows(page, ".tab-panel", /simulated games.*at the origin, at 0, 0/s);
  const [forecast] = /The stack holds.*games\./.exec(await page.locator(".tab-panel").innerText());
  const report = String(await exported(page, "Report as text"));
  assert.ok(report.includes(forecast), report);
  assert.match(report, /^0,0 +at least 9 houses/m);
});

pageTest("simulated games give a table and a chart for each policy", { address }, async (page) => {
  await openTab(page, "Simulate");
  await page.getByLabel("Number of games").selectOption("1");
  await page.getByLabel("Moves in each").selectOption("100");
  await button(page, "Play the games").click();
  await button(page, "Other deals").waitFor();
  await shows(page, ".tab-panel table", /survive\s+careful\s+Games alive\s+1 of 1/);
  assert.match(await page.locator(".dorf-chart").textContent(), /survive: alive.*careful: alive/s);
  await checkAccessibility(page);
});

pageTest(
  "the quest form loads the chosen quest, and stays on its tile",
  { address },
  async (page) => {
    await open(page, village("=60"));
    await radio(page, "Bold").click();
    await openTab(page, "Quests");
    await button(page, /exactly 60 houses/).click();
    await page.getByText("Add or correct a quest").click();
    await eventually(async () => assert.equal(await page.getByLabel("Target").inputValue(), "60"));
    assert.ok(await radio(page, "Exactly").isChecked());
    await page.getByLabel("Target").fill("61");
    for (let press = 0; press < 2; press++) {
      await button(page, "Set the quest").click();
      await settled(page);
    }
    assert.match(String(await exported(page, "Game file")), /@D=61\n.*next D0:3\n$/s);
  },
);

pageTest(
  "Set leaves the policy, and the game file has the hand on screen",
  { address },
  async (page) => {
    await open(page, "G 0 0\n");
    await radio(page, "Bold").click();
    await openTab(page, "Quests");
    await page.getByLabel("Stack", { exact: true }).fill("30");
    await button(page, "Set").click();
    await button(page, "Use Survive").waitFor();
    await openTab(page, "Play");
    assert.ok(await radio(page, "Bold").isChecked());
    await page.getByLabel("Next tiles").fill("FFGGGG RRGGGG");
    assert.match(String(await exported(page, "Game file")), /next FFGGGG\nnext RRGGGG\n$/);
    await button(page, "Place").click();
    await shows(page, ".dorf-counts", /^2 placed/);
    await page.getByLabel("Next tiles").fill("DDGGGG");
    await button(page, "Place").click();
    await shows(page, ".dorf-counts", /^3 placed/);
  },
);

const monthly = samplePath("dorf/saves/monthly-251.sav");
for (const save of monthly ? [undefined, monthly] : [undefined]) {
  pageTest(
    `Place keeps the plan of ${save ? "a save" : "the example"}`,
    { address },
    async (page) => {
      await shows(page, ".dorf-counts", /^81 placed/);
      if (save) {
        await dropFile(page, "game.sav", readFileSync(save));
        await shows(page, ".dorf-counts", /^251 placed/);
      }
      await settled(page);
      const report = async () => String(await exported(page, "Report as text"));
      const planned = [...(await report()).matchAll(/^\d\. \w+ at (\S+), with/gm)].map(
        ([, at]) => at,
      );
      assert.equal(planned.length, 3);
      for (const _ of planned) {
        await button(page, /^Place/).click();
        await settled(page);
        await page.reload();
        await settled(page);
      }
      const lines = String(await exported(page, "Board file"))
        .trim()
        .split("\n");
      assert.deepEqual(
        lines.slice(-3).map((line) => line.split(" ").slice(1).join()),
        planned,
      );
    },
  );
}
