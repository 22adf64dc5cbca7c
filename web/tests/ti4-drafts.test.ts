// Cards to choose by, and the kinds of draft beyond a plain Milty one.
import assert from "node:assert/strict";
import { offers, open, take, turn } from "./support/drafts";
import {
  asReceiver,
  button,
  checkAccessibility,
  copiedBy,
  exported,
  hex,
  openTab,
  pageTest,
  phone,
  settled,
  sharedLink,
  showsHex,
  showsInView,
} from "./support/page";

const creussNeedsSlice =
  "ti4-draft.1_kind.milty_board.3p-5Fhyperlanes_sets.base.pok_seed.1_player.Ann_player.Bob_player.Cy" +
  "_slice.42.78.76.23.75_slice.39.67.34.74.21_slice.37.25.77.31.45_factions.creuss.hacan.sol.yin" +
  "_pick.seat.1_pick.seat.2_pick.creuss_end";

pageTest(
  "a phone compares two slices and two factions, and the pick has a line for the chat",
  { address: `ti4?draft=${creussNeedsSlice}`, ...phone },
  async (page) => {
    const dialog = page.getByRole("dialog");
    const [first, second] = [offers(page, "Slices").first(), offers(page, "Slices").nth(1)];
    await first.filter({ hasText: /with Creuss.*Lacks its wish/ }).waitFor();
    await second.filter({ hasText: "Has its wish" }).waitFor();
    assert.ok(await hex(page, 0).isHidden());

    await openTab(page, "Factions");
    await offers(page, "Factions").filter({ hasText: "Creuss 4/2" }).tap();
    await dialog.getByLabel("Compare with").selectOption("faction sol");
    for (const ability of ["Slipstream", "Orbital Drop"])
      await showsInView(dialog.getByText(ability));
    const wiki = await dialog.getByRole("link", { name: "Sol on the wiki" }).getAttribute("href");
    assert.match(wiki ?? "", /^https:.*Federation_of_Sol$/);
    await button(page, "Close").click();

    await openTab(page, "Slices");
    await first.tap();
    await dialog.getByLabel("Compare with").selectOption("slice 2");
    await showsInView(dialog.getByText(/^Met: an alpha/));
    await checkAccessibility(page);
    await turn(page, "Pick 4 of 9").waitFor();
    await button(page, "Take slice 2 for Cy").tap();
    await turn(page, "Pick 5 of 9").waitFor();
    await button(page, "Pass it on").tap();
    assert.match(
      await copiedBy(page, "Copy this line and the link"),
      /^Pick 4 of 9: Cy took slice 2\. Bob is next\.\n\S+#\/ti4\?/,
    );
  },
);

pageTest(
  "allies ban, and the host renames one and adds a faction",
  { address: "ti4" },
  async (page) => {
    await settled(page);
    await openTab(page, "Draft");
    await page.getByLabel("Players' names").fill("Ann, Bob, Cy, Dee");
    await page.getByText("Factions and bans").click();
    await page.getByLabel("Bans", { exact: true }).selectOption("1");
    await page.getByLabel("Never offer").selectOption("winnu");
    await page.getByText("Order, teams and board").click();
    await page.getByLabel("Pick in the order of the names").check();
    await page.getByLabel("Teams", { exact: true }).selectOption("listed");
    await page.getByLabel("Team seats").selectOption("opposite");
    await button(page, "Start the draft").click();
    for (const name of ["Ann", "Bob", "Cy", "Dee"]) {
      await turn(page, `${name} bans a faction`).waitFor();
      await take(open(page, "Bans").first());
    }
    await turn(page, "Ann picks").waitFor();
    await page.getByText("Banned: Arborec, Argent").waitFor();
    await openTab(page, "Seats");
    await take(open(page, "Seats").first());
    await turn(page, "Bob picks").waitFor();
    assert.deepEqual(await open(page, "Seats").locator("strong").allTextContents(), ["Seat 3"]);

    await openTab(page, "Players");
    await page.getByText("Rename a player").click();
    await page.getByLabel("Player", { exact: true }).selectOption({ label: "Bob" });
    await page.getByLabel("New name").fill("Rob, Jr");
    await button(page, "Rename").click();
    await turn(page, "Rob, Jr picks").waitFor();
    await page.getByText("Add a faction", { exact: true }).click();
    await page.getByLabel("Faction to add").selectOption("winnu");
    await button(page, "Add to the pool").click();
    await openTab(page, "Factions");
    await take(open(page, "Factions").filter({ hasText: "Winnu" }));
    await turn(page, "Rob, Jr took Winnu").waitFor();
  },
);

pageTest(
  "a galaxy is drafted in one tap, and its speaker order outlasts an edit and a link",
  { address: "ti4?map=19,20,21,22,23,24,0,25,26,39,40,41,0,42,27,28,46,29" },
  async (page) => {
    await button(page, "Draft factions and seats on this galaxy").click();
    const kinds = ["Factions", "Factions", "Seats", "Seats", "Speaker order", "Speaker order"];
    for (const [i, kind] of kinds.entries()) {
      await turn(page, `Pick ${i + 1} of 6`).waitFor();
      await take(open(page, kind).first());
    }
    await button(page, "Lay the table").click();
    await page.getByText("The speaker order is Player 1 and Player 2.").waitFor();
    await showsHex(page, 13, /seat 2 \(Player 1\).*the speaker/);
    await hex(page, 1).dragTo(hex(page, 2));
    await showsHex(page, 1, /tile 20/);
    assert.match((await exported(page, "SVG")).toString(), />Speaker</);
    await asReceiver(await sharedLink(page), (receiver) => showsHex(receiver, 13, /the speaker/));
  },
);
