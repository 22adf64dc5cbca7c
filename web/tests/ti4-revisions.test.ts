// Copies of a draft that meet again, and what a finished draft keeps.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { draftLink, turn } from "./support/drafts";
import {
  alert,
  button,
  checkAccessibility,
  hexLabels,
  openTab,
  pageTest,
  phone,
  settled,
  showsHex,
} from "./support/page";

const offer =
  "ti4-draft.1_kind.milty_board.3p-5Fhyperlanes_sets.base.pok_seed.1_player.Ann_player.Bob_player.Cy-2C.Jr" +
  "_slice.42.78.76.23.75_slice.39.67.34.74.21_slice.37.25.77.31.45_factions.hacan.keleres.sol";
const allPicks = "seat.1 seat.2 seat.3 slice.1 slice.2 slice.3 keleres sol hacan".split(" ");

function openPicks(page: Page, picks: string[]) {
  const draft = [offer, ...picks.map((pick) => `pick.${pick}`), "end"].join("_");
  return page.goto(`${page.url().split("#")[0]}#/ti4?link=2&draft=${draft}&end=1`);
}

pageTest(
  "a link is older, newer or a fork, and takes no draft back",
  { address: "ti4", ...phone },
  async (page) => {
    await settled(page);
    await openPicks(page, ["sol"]);
    await turn(page, "Pick 2 of 9").waitFor();
    await openPicks(page, ["sol", "seat.1", "seat.2"]);
    await page.getByText("That link is newer than yours").waitFor();
    await openPicks(page, ["sol"]);
    await page.getByText("That link is older than yours").waitFor();
    await turn(page, "Pick 4 of 9").waitFor();

    for (const [takeBack, left] of [
      ["Take back a pick", 3],
      ["Undo", 4],
    ] as const) {
      const before = await draftLink(page);
      await button(page, takeBack).click();
      await turn(page, `Pick ${left} of 9`).waitFor();
      await settled(page);
      await page.goto(before);
      await page.getByText("That link is older than yours").waitFor();
      await turn(page, `Pick ${left} of 9`).waitFor();
    }

    await openPicks(page, ["sol", "hacan"]);
    await alert(page, /a fork.*In it, Bob took Hacan; in yours, Bob took seat 1/).waitFor();
    await page.reload();
    await turn(page, "Pick 4 of 9").waitFor();
    await checkAccessibility(page);
    await button(page, "Go on with the other").click();
    await turn(page, "Pick 3 of 9").waitFor();
    assert.equal(await alert(page, "a fork").count(), 0);
  },
);

pageTest("a finished draft keeps its ticks, seats and picks", { address: "ti4" }, async (page) => {
  await settled(page);
  await openPicks(page, allPicks);
  await button(page, "Lay the table").click();
  await button(page.getByRole("tabpanel"), /home of seat 1 \(Ann\)/).click();
  const ticked = page.locator('.ti4-steps [aria-pressed="true"]');
  await ticked.waitFor();
  await openPicks(page, allPicks);
  await page.getByText("That link is the same as yours").waitFor();

  await openTab(page, "Check");
  await button(page, "Turn left").click();
  await showsHex(page, 19, /seat 1 \(Ann\)/);
  await button(page, "Turn left").click();
  await showsHex(page, 34, /seat 1 \(Ann\)/);
  await openTab(page, "Build");
  await ticked.filter({ hasText: "#34" }).waitFor();
  await openTab(page, "Table");
  await page.getByLabel("Seat 1", { exact: true }).selectOption("keleresm");
  await showsHex(page, 34, /tile 2, home of seat 1 \(Ann\)/);
  await showsHex(page, 28, /seat 3 \(Cy, Jr\)/);
  await openTab(page, "Draft");
  assert.match(await draftLink(page, "Send the result"), /turn\.4_.*revision\.12\..*keleresm/);
});

pageTest(
  "an unmet wish shows, and own tiles can be dropped with their faction",
  { address: "ti4" },
  async (page) => {
    await settled(page);
    // As 1.1.0 wrote it, with a planet that is named like an anomaly.
    const tiles = "ti4-tiles 1\n9001 blue: Crab Nebula 2/1\n9003 home The Fey: Elfhame 3/3\n";
    const map =
      "9001,44,33,25,35,77,19,48,29,60,70,20,63,45,30,40,34,67,56,28,43,4,38,80,9003,21,68,0,32,47,0,50,23,0,71,46";
    const query = new URLSearchParams({ link: "2", map, tiles, require: "9001", end: "1" });
    await page.goto(`${page.url().split("#")[0]}#/ti4?${query}`);
    await showsHex(page, 25, /The Fey/);
    await openTab(page, "Table");
    const wishes = page.getByRole("list", { name: "Wishes" });
    await wishes.getByText(/^Not met Empyrean/).waitFor();
    await wishes.getByText(/^Met Muaat/).waitFor();
    await page.getByText("Tiles of your own").click();
    await button(page, "Deal without them").click();
    await wishes.getByText(/^Met Empyrean/).waitFor();
    assert.doesNotMatch((await hexLabels(page)).join(), /Fey|Crab/);
  },
);
