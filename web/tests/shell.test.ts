// What the page does alike for every game.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { pageAddress } from "../scripts/browser";
import {
  alert,
  button,
  clipboard,
  copiedBy,
  desktop,
  doubleTap,
  dropFile,
  eventually,
  exported,
  hex,
  hexLabels,
  pageTest,
  phone,
  settled,
  sharedLink,
  showsBoard,
} from "./support/page";
import { scanned } from "./support/qrCode";

async function galaxy(page: Page): Promise<string> {
  await page.locator(".stage-board .hex").first().waitFor();
  return page.locator(".stage-board .picture").innerHTML();
}

const shows = (page: Page, picture: string) =>
  eventually(async () => assert.ok((await galaxy(page)) === picture, "another galaxy shows"));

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

pageTest(
  "a picture downloads and prints, and a link and its QR code start at the set address",
  { address: "ti4" },
  async (page) => {
    await galaxy(page);
    assert.match(String(await exported(page, "SVG picture")), /^<svg/);
    assert.equal((await exported(page, "PNG picture")).toString("latin1", 1, 4), "PNG");

    await page.locator(".menu > summary").click();
    await button(page, "Link and QR code").click();
    const qrCode = page.getByRole("img", { name: "QR code" });
    await page.getByText("This link opens on this computer only").waitFor();
    await page.getByText("Address for links").click();
    for (const other of ["maps.example", "javascript:alert(1)", "https://"]) {
      await page.getByLabel("Where Hexwright is published").fill(other);
      await page.getByText("This is not a web address").waitFor();
      assert.equal(await qrCode.count(), 0);
    }
    assert.match(await copiedBy(page, "Copy the link"), /^file:/);
    await page.getByLabel("Where Hexwright is published").fill("https://maps.example/hex/");
    await page.getByRole("button", { name: "Copy the link" }).click();
    await eventually(async () =>
      assert.match(await clipboard(page), /^https:\/\/maps\.example\/hex\/#\/ti4\?.*map=\d/),
    );

    const code = await qrCode.screenshot();
    assert.equal(await scanned(page, code), await clipboard(page));
    await page.keyboard.press("Escape");

    await page.locator(".menu > summary").click();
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
    await page.goto(pageAddress("ti4?map=19+20+<i>21+22"));
    await page.getByRole("alert").filter({ hasText: "<i>21" }).waitFor();
    await shows(page, before);
  },
);

pageTest(
  "a link that is cut is refused, and one before a full stop opens",
  { address: "terra?map=original" },
  async (page) => {
    const labels = await hexLabels(page);
    const link = await sharedLink(page);
    await button(page, "New map").click();
    const made = await hexLabels(page);
    const atRowsEnd = link.slice(0, link.indexOf("GBYIIRBIRIRU."));
    for (const cut of [atRowsEnd, atRowsEnd.replace("link=2&", ""), link.slice(0, -7)]) {
      await page.goto(cut);
      await button(alert(page, "This link is cut short"), "Dismiss").click();
      await showsBoard(page, made);
    }
    await page.goto(`${link}).`);
    await showsBoard(page, labels);
  },
);

for (const address of ["terra", "ti4", "dorf"]) {
  pageTest(
    `${address}: an error covers no hex, and goes with its cause`,
    { address },
    async (page) => {
      const error = page.getByRole("alert");
      const fail = async () => {
        await dropFile(page, "notes.txt", "Buy milk!");
        await error.waitFor();
      };
      await settled(page);
      const board = await page.locator(".stage-board").boundingBox();
      await fail();
      assert.deepEqual(await page.locator(".stage-board").boundingBox(), board);
      assert.ok((await error.boundingBox()).x >= board.x + board.width);
      await button(error, "Dismiss").click();
      await error.waitFor({ state: "detached" });

      await (address === "dorf" ? page.keyboard.press("Space") : hex(page, 8).press("l"));
      await settled(page);
      await fail();
      await button(page, "Undo").click();
      await error.waitFor({ state: "detached" });
      await fail();
      await button(page, /^Library/).click();
      await button(page, /^Start another/).click();
      await error.waitFor({ state: "detached" });
    },
  );
}

pageTest("the focus stays on Redo and Export", { address: "terra?map=original" }, async (page) => {
  const focused = () => page.evaluate("document.activeElement.title");
  await hex(page, 0).press("y");
  await button(page, "Undo").press("Enter");
  await button(page, "Redo").press("Enter");
  await settled(page);
  assert.equal(await focused(), "Redo");
  await exported(page, "Full report");
  await eventually(async () => assert.equal(await focused(), "Export"));
});

pageTest(
  "a first visit by a cut link says so, beside the board made in its place",
  {},
  async (page) => {
    for (const game of ["terra", "ti4", "dorf"]) {
      await page.goto(pageAddress(`${game}?link=2&map=US`));
      await page.locator(`.app[data-game=${game}]`).waitFor();
      await settled(page);
      assert.equal(await alert(page, "This link is cut short").count(), 1, game);
    }
  },
);

for (const [device, profile] of Object.entries({ desktop, phone })) {
  const address = "dorf?board=G,0,0_G,1,0&tiles=G+G";
  pageTest(`${device}: a double tap does one thing`, { address, ...profile }, async (page) => {
    const hand = page.getByLabel("Next tiles");
    await settled(page);
    await doubleTap(button(page, "Place"), () => settled(page));
    await settled(page);
    assert.equal(await hand.inputValue(), "GGGGGG");

    await doubleTap(button(page, "F forest"));
    await eventually(async () => assert.equal(await hand.inputValue(), "GGGGGG FF"));

    // The second tap lands on the dialog or beside it, and then on the next card's button.
    await doubleTap(button(page, /^Library/), () => page.getByRole("dialog").waitFor());
    await doubleTap(button(page, "Copy Shared game"));
    const cards = page.locator(".library-card");
    await cards.nth(1).waitFor();
    await doubleTap(button(cards.first(), /^Delete/), () =>
      cards.nth(1).waitFor({ state: "detached" }),
    );
    await settled(page);
    assert.deepEqual(await cards.locator("h3").allTextContents(), ["Shared game"]);
  });
}
