// What the page does alike for every game.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { pageAddress } from "../scripts/browser";
import { clipboard, dropFile, eventually, exported, pageTest, phone } from "./support/page";

async function galaxy(page: Page): Promise<string> {
  await page.locator(".stage .hex").first().waitFor();
  return page.locator(".stage .picture").innerHTML();
}

const shows = (page: Page, picture: string) =>
  eventually(async () => assert.ok((await galaxy(page)) === picture, "another galaxy shows"));

async function swapTwoTiles(page: Page): Promise<string> {
  const before = await galaxy(page);
  await page.locator('[data-hex="1"]').focus();
  for (const key of ["Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await eventually(async () => assert.ok((await galaxy(page)) !== before, "nothing was swapped"));
  return galaxy(page);
}

pageTest("the opening view shows all three games, each at its own address", phone, async (page) => {
  await eventually(async () => assert.equal(await page.locator(".card .picture svg").count(), 3));
  for (const [name, id] of [
    ["Terra Mystica", "terra"],
    ["Twilight Imperium 4", "ti4"],
    ["Dorfromantik", "dorf"],
  ]) {
    await page.locator(".cards").getByRole("link", { name }).tap();
    await page.locator(".workbench").waitFor();
    assert.equal(page.url(), pageAddress(id));
    await page.goBack();
  }
  await page.locator(".cards").waitFor();
});

pageTest(
  "the theme follows the system until one is chosen",
  { colorScheme: "dark" },
  async (page) => {
    await page.getByRole("button", { name: "Use the light theme" }).click();
    await page.reload();
    await page.getByRole("button", { name: "Use the dark theme" }).waitFor();
    assert.equal(await page.locator("html").getAttribute("data-theme"), "light");
  },
);

pageTest("work survives a second tab and a crash", { address: "ti4" }, async (page) => {
  const first = await galaxy(page);
  const other = await page.context().newPage();
  await other.goto(pageAddress("ti4"));
  await shows(other, first);

  const swapped = await swapTwoTiles(other);
  await shows(page, swapped);
  await page.getByText("changed in another tab").waitFor();

  const crashed = other.waitForEvent("crash");
  await other.goto("chrome://crash").catch(() => {});
  await crashed;
  await page.reload();
  await shows(page, swapped);
  await page.keyboard.press("Control+z");
  await shows(page, first);
});

const fullStorage = "Storage.prototype.setItem = () => { throw new Error('full'); }";
pageTest(
  "the page says when it cannot keep work",
  { address: "ti4", before: fullStorage },
  async (page) => {
    await swapTwoTiles(page);
    await page.getByText("not keeping your work").waitFor();
  },
);

pageTest(
  "a picture downloads and prints, and a link starts at the set address",
  { address: "ti4" },
  async (page) => {
    await galaxy(page);
    assert.match(String(await exported(page, "SVG picture")), /^<svg/);
    assert.equal((await exported(page, "PNG picture")).toString("latin1", 1, 4), "PNG");

    await page.locator(".menu > summary").click();
    await page.getByText("Address for links").click();
    await page.getByLabel("Where Hexwright is published").fill("https://maps.example/hex/");
    await page.getByRole("button", { name: "Copy a link" }).click();
    await eventually(async () =>
      assert.match(await clipboard(page), /^https:\/\/maps\.example\/hex\/#\/ti4\?map=\d/),
    );

    await page.evaluate(
      "window.print = () => { window.printed = document.querySelector('#print img').naturalWidth; }; 0",
    );
    await page.locator(".menu").getByRole("button", { name: "Print" }).click();
    await eventually(async () => assert.ok(Number(await page.evaluate("window.printed")) > 500));
  },
);

pageTest(
  "a bad file or link is explained as text, and loses nothing",
  { address: "ti4" },
  async (page) => {
    const before = await galaxy(page);
    await dropFile(page, "<img src=x>.txt", "GGGGGG 0 0\nRRDGGR 1 0\n");
    await page.getByText("<img src=x>.txt: this is a Dorfromantik board").waitFor();
    await page.goto(pageAddress("ti4?map=19+20+<i>21</i>+22"));
    await page.getByRole("alert").filter({ hasText: "<i>21" }).waitFor();
    await shows(page, before);
  },
);
