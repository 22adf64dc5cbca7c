// Finding a move: the turned map, landmarks, staying near, and the small window.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import {
  asReceiver,
  button,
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
const smallSave = readFileSync(
  new URL("../../tests/fuzz/dorf-save/seeds/small.sav", import.meta.url),
);
/** Only the village's north edge is open. */
const village = "hexwright-dorf-game 1\nstack 400\nnext D03:3\ntile 0 0 D0:4@D52+\ntile -1 0 G\n";
const row = (tiles: number) => Array.from({ length: tiles }, (_, a) => `G ${a} 0\n`).join("");

function shows(page: Page, selector: string, text: RegExp) {
  return eventually(async () => assert.match(await page.locator(selector).innerText(), text));
}

async function open(page: Page, file: string | Buffer, tiles: number) {
  await shows(page, ".dorf-counts", /^81 placed/);
  await dropFile(page, "game", file);
  await shows(page, ".dorf-counts", RegExp(`^${tiles} placed`));
  await settled(page);
}

pageTest(
  "keys and the mouse turn the map, with its words and pictures",
  { address },
  async (page) => {
    await button(page, "Open your save").waitFor();
    await open(page, village, 2);
    await shows(page, ".dorf-plan", /1 tile above the quest that needs 48 more houses/);
    for (let press = 0; press < 6; press++) await page.keyboard.press("Shift+Q");
    await shows(page, ".dorf-plan", /1 tile left of the quest/);
    assert.match(
      String(await exported(page, "SVG picture")),
      /1 tile left of.*turned 270 degrees/s,
    );

    // The village is now to the left of the middle, and the arrow keys go by the screen.
    const map = page.locator(".dorf-map canvas");
    const { x, y, width, height } = await map.boundingBox();
    await page.mouse.click(x + width / 2 - 30, y + height / 2);
    await shows(page, ".dorf-chosen", /At 0, 0.*holds DGGGGG/s);
    await page.keyboard.press("ArrowRight");
    await shows(page, ".dorf-chosen", /At -1, 0/);

    await page.mouse.move(x + 100, y + 200);
    await page.mouse.down({ button: "right" });
    await page.mouse.move(x + 550, y + 200, { steps: 3 });
    await page.mouse.up({ button: "right" });
    await shows(page, ".dorf-plan", /1 tile right of the quest/);
    await page.reload();
    await shows(page, ".dorf-plan", /1 tile right of the quest/);
    await button(page, "Put north at the top").click();
    await shows(page, ".dorf-plan", /1 tile above the quest/);
  },
);

pageTest("two fingers turn the map", { address, ...phone }, async (page) => {
  await open(page, village, 2);
  const { x, y, width, height } = await page.locator(".dorf-map canvas").boundingBox();
  const session = await page.context().newCDPSession(page);
  const fingers = (degrees: number) =>
    [60, -60].map((reach, id) => ({
      id,
      x: x + width / 2 + reach * Math.cos((degrees * Math.PI) / 180),
      y: y + height / 2 + reach * Math.sin((degrees * Math.PI) / 180),
    }));
  for (let degrees = 0; degrees <= 100; degrees += 10) {
    const type = degrees === 0 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers(degrees) });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await shows(page, ".dorf-plan", /1 tile right of the quest/);
});

pageTest("the best five, all ranks, letters and the largest groups", { address }, async (page) => {
  await open(page, village, 2);
  await shows(page, ".dorf-best", /^Rank 1\s+10\s+0\s+best(\s+Rank [2-5][^R]+){4}$/);
  await shows(page, ".dorf-counts", /400 in the stack\s+\d+ points/);
  await button(page, /^Rank 2/).click();
  await shows(page, ".dorf-chosen h2", /^Rank 2/);
  const isPressed = (name: string) => button(page, name).getAttribute("aria-pressed");
  assert.equal(await isPressed("All ranks"), "false");
  await radio(page, "Dorfperfekt").click();
  await eventually(async () => assert.equal(await isPressed("All ranks"), "true"));
  await button(page, "Letters").click();
  await page.locator(".dorf-plan .picture text", { hasText: /^D$/ }).first().waitFor();
  await openTab(page, "Quests");
  await button(page, /^an open village of 4 houses/i).waitFor();
});

pageTest(
  "a plan keeps near a spot, also in a link, until it is let go",
  { address },
  async (page) => {
    await open(page, `${row(30)}FGGGGG 30 0\n`, 31);
    await page.getByLabel("Next tiles").fill("FFFFFF");
    await shows(page, ".dorf-chosen h2", /Rank 1, at 31, 0/);
    await button(page, "Best move here").click();
    await shows(page, ".dorf-near", /keeps near 1\d, -?1.*ranks \d+ on the whole board/s);
    await page.getByLabel("Stay near the last move").check();
    await asReceiver(await sharedLink(page), async (other) => {
      await shows(other, ".dorf-near", /keeps near 1\d/);
      assert.ok(await other.getByLabel("Stay near the last move").isChecked());
    });
    await button(page, "Plan anywhere").click();
    await shows(page, ".dorf-chosen h2", /Rank 1, at 31, 0/);
  },
);

pageTest("the left hand chooses a tile and deletes it", { address }, async (page) => {
  await open(page, row(4), 4);
  await page.keyboard.type("vzza");
  await shows(page, ".dorf-chosen", /At 2, 0.*V deletes it/s);
  await page.keyboard.type("v");
  await shows(page, ".dorf-counts", /^3 placed/);
  assert.doesNotMatch(String(await exported(page, "Board file")), / 2 0/);
});

pageTest(
  "beside the game, a save has a large map and its plan, and no keypad",
  { address, viewport: { width: 480, height: 800 } },
  async (page) => {
    await open(page, smallSave, 6);
    assert.ok((await page.locator(".dorf-map").boundingBox()).height >= 300);
    await page.locator(".messages").getByRole("button").first().click();
    await showsInView(button(page, /^Tile 1: /));
    assert.equal(await page.locator(".dorf-palette").isVisible(), false);
    await page.keyboard.type("f");
    await showsInView(page.locator(".dorf-palette"));
  },
);

/** A browser with no screen has no such window, so an ordinary one stands in. */
const standIn = `Object.defineProperty(window, "documentPictureInPicture", {
  value: { requestWindow: async ({ width, height }) => open("", "", "width=" + width + ",height=" + height) },
});`;

pageTest("the small window follows the game", { address, before: standIn }, async (page) => {
  await settled(page);
  const [small] = await Promise.all([
    page.waitForEvent("popup"),
    button(page, "Keep on top").click(),
  ]);
  await eventually(async () => assert.equal(await small.locator(".picture > svg").count(), 3));
  await dropFile(page, "game", village);
  await shows(small, "body", /400 in the stack.*the quest that needs 48 more houses/s);
  await page.getByRole("link", { name: "Twilight Imperium" }).click();
  await shows(small, "body", /^Go back to Dorfromantik/);
});
