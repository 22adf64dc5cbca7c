// The page as `hexwright serve` gives it to phones at home, which see an insecure origin.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { homeNetworkName } from "../scripts/browser";
import { inProject } from "../scripts/paths";
import { Server } from "../scripts/server";
import { offers, open, startDraft, take, turn } from "./support/drafts";
import {
  alert,
  button,
  checkAccessibility,
  eventually,
  inNewBrowser,
  openTab,
  phone,
  settled,
} from "./support/page";
import { scanned } from "./support/qrCode";

interface Home {
  server: Server;
  address: string;
  saves: string;
  start(): Promise<void>;
}

function atHome(name: string, profiles: number, body: (home: Home, ...pages: Page[]) => unknown) {
  test(name, async () => {
    const server = new Server();
    try {
      await server.start(); // To learn a free port.
      await server.kill();
      const address = `http://${homeNetworkName}:${server.port}/`;
      const saves = join(server.folder, "Saves");
      mkdirSync(saves);
      const start = () => server.start("--public-url", address, "--saves", saves);
      await start();
      const withProfiles = (pages: Page[]): Promise<unknown> =>
        pages.length === profiles
          ? body({ server, address, saves, start }, ...pages)
          : inNewBrowser({ ...phone, permissions: [], server: address }, (page) =>
              withProfiles([...pages, page]),
            );
      await withProfiles([]);
    } finally {
      await server.remove();
    }
  });
}

/** As a friend's camera reads it. */
async function linkBehind(page: Page, opener: string): Promise<string> {
  await button(page, opener).click();
  const link = await scanned(page, await page.getByRole("img", { name: "QR code" }).screenshot());
  await button(page, "Close").click();
  return link;
}

async function claim(page: Page, link: string, name: string) {
  await page.goto(link);
  await button(page.getByRole("dialog"), name).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

async function hostDraft(host: Page, address: string, names: string): Promise<string> {
  await host.goto(`${address}#/ti4`);
  await startDraft(host, names);
  return linkBehind(host, "Invite");
}

const hasTitle = (page: Page, title: RegExp) =>
  eventually(async () => assert.match(await page.title(), title));

const libraryNames = async (page: Page) => {
  await button(page, /^Library/).click();
  const cards = button(page, /^Open /);
  await cards.first().waitFor();
  return cards.locator("> .visually-hidden").allTextContents();
};

atHome(
  "six players draft on one link, through a wrong pick, an undo and a restart",
  3,
  async ({ server, address, start }, host, bo, cy) => {
    const everyone = [host, bo, cy];
    const link = await hostDraft(host, address, "Ann, Bo, <i>Cy</i>, Dee, Eli, Flo");
    assert.equal(await host.evaluate("isSecureContext"), false);
    await button(host, "Ann").click();
    await claim(bo, link, "Bo");
    await cy.goto(link);
    assert.equal(await button(cy, "Bo (taken)").getAttribute("aria-disabled"), "true");
    await checkAccessibility(cy);
    await button(cy, "<i>Cy</i>").click();

    await hasTitle(host, /^● Your turn/);
    await offers(bo, "Slices").first().click();
    await bo.getByText("Not open to pick: it is Ann's turn").waitFor();
    await button(bo, "Close").click();
    await take(open(host, "Slices").first());
    await hasTitle(bo, /^● Your turn/);
    await hasTitle(host, /^Twilight/);

    await take(open(bo, "Slices").last());
    await turn(cy, /Your turn.*Pick 3 of 18/).waitFor();
    assert.equal(await button(bo, "Take back a pick").count(), 0);
    await button(host, "Take back a pick").click();
    await turn(cy, "Pick 2 of 18").waitFor();

    await server.kill();
    await bo.getByText("The server is out of reach").waitFor();
    await take(open(bo, "Slices").first());
    await alert(bo, "The server cannot be reached").waitFor();
    await start();
    await cy.context().setOffline(true);
    await take(open(bo, "Slices").first());
    await turn(host, "Pick 3 of 18").waitFor();
    await turn(cy, "Pick 2 of 18").waitFor();
    await cy.context().setOffline(false);

    const devices = [host, bo, cy, host, host, host];
    const order = [...devices, ...[...devices].reverse(), ...devices];
    for (let made = 2; made < order.length; made++) {
      await turn(order[made], `Pick ${made + 1} of 18`).waitFor();
      await take(order[made].locator(".ti4-offer.open").first());
      if (made === 8) await bo.reload();
    }

    const sheets = [];
    for (const page of everyone) {
      await openTab(page, "Draft");
      await button(page, "Lay the table").click();
      await settled(page);
      sheets.push(await page.getByRole("tabpanel").innerText());
    }
    assert.match(sheets[0], /<i>Cy<\/i>/);
    assert.deepEqual(sheets, [sheets[0], sheets[0], sheets[0]]);

    await server.kill();
    assert.deepEqual(await libraryNames(cy), ["Open Draft"]);
  },
);

atHome(
  "a player moves to another device, and the host releases, renames and deletes",
  3,
  async ({ address }, host, first, second) => {
    const link = await hostDraft(host, address, "Ann, Bo, Cy");
    await button(host, "None: I only host").click();
    await claim(first, link, "Ann");
    await openTab(first, "Players");
    await checkAccessibility(first);
    await second.goto(await linkBehind(first, "Use another device"));
    await turn(second, "Your turn").waitFor();
    assert.doesNotMatch(second.url(), /key=/);

    // The link again, in a second tab, is the same item.
    const twin = await first.context().newPage();
    await twin.goto(link);
    await turn(twin, "Your turn").waitFor();
    await take(open(second, "Slices").first());
    await turn(host, "Pick 2 of 9").waitFor();
    await take(open(host, "Slices").first());
    for (const tab of [first, twin]) await turn(tab, "Pick 3 of 9").waitFor();

    await openTab(host, "Players");
    await host.getByText("Rename a player").click();
    await host.getByLabel("New name").fill("Anna");
    await button(host, "Rename").click();
    await first.getByText("You are Anna.").waitFor();
    await host.getByText("Release a name").click();
    await button(host, "Release Anna").click();
    await second.getByText("The name Anna was released").waitFor();
    await button(second.getByRole("dialog"), "Cy").click();
    await turn(second, "Your turn").waitFor();

    await host.getByText("Delete it from the server").click();
    await button(host, "Delete the live draft").click();
    await second.getByText("The server no longer has this draft").waitFor();
    await turn(second, "Pick 3 of 9").waitFor();
    await hasTitle(second, /^Twilight/);
    await twin.close();
    await first.goto(link);
    await alert(first, "no such draft").waitFor();
  },
);

atHome("a phone follows two successive saves of one game", 2, async (home, player, stranger) => {
  const seeds = inProject("tests/fuzz/dorf-save/seeds");
  const save = join(home.saves, "AutoSave.sav");
  const placed = (count: number) =>
    player
      .locator(".dorf-counts")
      .filter({ hasText: RegExp(`^${count} placed`) })
      .waitFor({ state: "attached" });
  copyFileSync(`${seeds}/early.sav`, save);
  await player.goto(/http\S+save=\w+/.exec(home.server.greeting)[0]);
  await placed(6);
  assert.doesNotMatch(player.url(), /save=/);
  await button(player, "Place").click();
  await placed(7);
  await player.reload();
  await openTab(player, "Your save");
  await button(player, "Stop following").waitFor();
  await checkAccessibility(player);
  await placed(7);

  await home.server.kill();
  await home.start();
  const later = readFileSync(`${seeds}/later.sav`);
  writeFileSync(save, later.subarray(0, 500));
  await alert(player, "cut short").waitFor();
  writeFileSync(save, later);
  await placed(9);
  await openTab(player, "Play");
  await button(player, /Tile 3: /).waitFor();
  assert.deepEqual(
    (await libraryNames(player)).filter((name) => name !== "Open Example"),
    ["Open AutoSave"],
  );

  await stranger.goto(`${home.address}#/dorf?save=${"0".repeat(32)}`);
  await alert(stranger, "This is not the key to the save").waitFor();
});
