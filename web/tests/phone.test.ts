// On a phone the board stays in view with the panel, and a finger does what it seems to.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { pageAddress } from "../scripts/browser";
import {
  button,
  dropFile,
  eventually,
  hex,
  hexLabels,
  holdEngine,
  landscape,
  openTab,
  pageTest,
  phone,
  radio,
  settled,
  showsBoard,
  showsHex,
  showsInView,
  smallPhone,
  swipe,
} from "./support/page";
import { openDesign } from "./support/terra";

const boardHeight = async (page: Page) => (await page.locator(".stage-board").boundingBox()).height;

async function nothingScrollsAway(page: Page) {
  const overflows = await page.evaluate(() =>
    [...document.querySelectorAll("html, main, .toolbar, .stage-footer, .tab-panel")]
      .filter(
        (part) =>
          part.scrollWidth > part.clientWidth + 1 ||
          (part.matches("html, main") && part.scrollHeight > part.clientHeight + 1),
      )
      .map((part) => part.className || part.tagName),
  );
  assert.deepEqual(overflows, []);
  await showsInView(page.locator(".stage-board"));
}

for (const [device, options, leastHeight] of [
  ["320 px", smallPhone, 180],
  ["390 px", phone, 230],
  ["landscape", landscape, 270],
] as const) {
  pageTest(
    `${device}: every tab, and an error, shares the screen with the board`,
    options,
    async (page) => {
      for (const game of ["terra", "ti4", "dorf"]) {
        await page.goto(pageAddress(game));
        await page.locator(`.app[data-game=${game}]`).waitFor();
        await settled(page);
        assert.ok((await boardHeight(page)) >= leastHeight, `${game}'s board is too small`);
        if (game === "dorf") await showsInView(button(page, "Place"));
        for (const name of await page.getByRole("tab").allTextContents()) {
          await openTab(page, name);
          await page.evaluate(() => {
            for (const fold of document.querySelectorAll(".fold")) fold.setAttribute("open", "");
            document.querySelector(".tab-panel").scrollTo(0, 9999);
          });
          await nothingScrollsAway(page);
        }
        await dropFile(page, "notes.txt", "Buy milk!");
        await showsInView(page.getByRole("alert"));
        await nothingScrollsAway(page);
      }
    },
  );
}

pageTest(
  "progress and Cancel are in view, wherever the panel is",
  { address: "ti4", ...phone },
  async (page) => {
    const before = await hexLabels(page);
    await holdEngine(page, /ti4.generate/);
    await radio(page, "Random").tap();
    await showsInView(button(page, "Cancel"));
    await button(page, "Lower the panel").tap();
    await showsInView(button(page, "Cancel"));
    await button(page, "Cancel").tap();
    await showsBoard(page, before);
    await button(page, "Raise the panel").tap();
    assert.ok(await radio(page, "Balanced").isChecked());
  },
);

pageTest("the sheet slides up and down", { address: "dorf", ...phone }, async (page) => {
  await settled(page);
  const half = await boardHeight(page);
  const handle = page.getByRole("tab", { name: "Play" });
  await swipe(handle, { x: 0, y: -80 });
  await eventually(async () => assert.ok((await boardHeight(page)) < half));
  await swipe(handle, { x: 0, y: 80 });
  await swipe(handle, { x: 0, y: 80 });
  await eventually(async () => assert.ok((await boardHeight(page)) > half));
});

pageTest(
  "an upright drag swaps, but scrolling neither paints nor locks",
  { address: "terra?map=original", ...phone },
  async (page) => {
    await settled(page);
    const [top, below] = [await hex(page, 2).boundingBox(), await hex(page, 27).boundingBox()];
    const down = { x: 0, y: below.y - top.y };
    await swipe(hex(page, 2), down);
    await showsHex(page, 2, /swamp/);
    await showsHex(page, 27, /forest/);

    const before = await hexLabels(page);
    for (const tool of ["Lock", "Paint"]) {
      await radio(page, tool).click();
      await swipe(hex(page, 2), down);
      await showsBoard(page, before);
    }
    await button(page, "Enlarge the board").click();
    await swipe(hex(page, 56), { x: -90, y: 0 });
    await showsBoard(page, before);
    await button(page, "Show the whole board").click();
    await swipe(hex(page, 2), down, 400);
    await showsHex(page, 27, /desert/);
  },
);

pageTest(
  "a tapped measure is explained until the next tap",
  { address: "terra?map=original", ...phone },
  async (page) => {
    await settled(page);
    await openDesign(page, "Measures");
    const panel = await page.getByRole("tabpanel").boundingBox();
    await button(page, "Far land").tap();
    await showsInView(page.getByText("Far land. "));
    assert.equal((await page.getByRole("tabpanel").boundingBox()).y, panel.y);
    await page.locator(".toolbar").tap();
    await page.locator(".outline.lit").first().waitFor({ state: "detached" });
  },
);
