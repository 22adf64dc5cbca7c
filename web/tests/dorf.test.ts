import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { samplePath } from "../scripts/paths";
import {
  asReceiver,
  button,
  checkAccessibility,
  copiedBy,
  doubleTap,
  dropFile,
  eventually,
  exported,
  holdEngine,
  openFromLibrary,
  openTab,
  pageTest,
  phone,
  radio,
  releaseEngine,
  settled,
  sharedLink,
} from "./support/page";

const smallSave = readFileSync(
  new URL("../../tests/fuzz/dorf-save/seeds/small.sav", import.meta.url),
);
const largestSave = samplePath("dorf/saves/classic-11407.sav");
const ringWithHole = "GGGFGG 1 0\nGGGGRG 0 1\nGGGGGD -1 1\nG -1 0\nG 0 -1\nG 1 -1\n";
const address = "dorf";

const hand = (page: Page) => page.getByLabel("Next tiles");

function shows(page: Page, selector: string, text: RegExp) {
  return eventually(async () => assert.match(await page.locator(selector).innerText(), text));
}
const counts = (page: Page, text: RegExp) => shows(page, ".dorf-counts", text);
const chosen = (page: Page, text: RegExp) => shows(page, ".dorf-chosen", text);

async function openBoard(page: Page, board: string | Buffer, placed: RegExp) {
  await counts(page, /^81 placed/);
  await dropFile(page, "game", board);
  await counts(page, placed);
}

pageTest("the left hand alone types, chooses, turns and places", { address }, async (page) => {
  await chosen(page, /Rank 1, at/);
  await page.keyboard.type("f");
  await eventually(async () => assert.equal(await hand(page).inputValue(), "F"));
  await button(page, "New game").click();
  await counts(page, /^1 placed/);
  await page.getByLabel("Dorfperfekt", { exact: true }).check();

  // With no pause, so that each key comes before the answer to the last.
  await page.keyboard.type("g rrdggx");
  await counts(page, /^2 placed/);
  assert.equal(await hand(page).inputValue(), "RRDG");
  await page.keyboard.type("gr");
  await chosen(page, /Rank 1, at.*matches both neighbours/s);
  await page.keyboard.type("e");
  await chosen(page, /ruins 2 tiles/);
  await page.keyboard.type("qzz");
  await chosen(page, /matches its 1 neighbour/);
  await page.keyboard.type("1 ");
  await counts(page, /^3 placed\s+0 perfect\s+0 ruined ✕\s+2 distinct/);
  const board = String(await exported(page, "Board file"));
  assert.match(board, /^GGGGGG 0 0\nGGGGGG -?\d -?\d\n[RDG]{6} -?\d -?\d\n$/);

  await page.keyboard.press("Control+z");
  await counts(page, /^2 placed/);
  assert.equal(await hand(page).inputValue(), "RRDGGR");
  await button(page, "Redo").click();
  await page.reload();
  await counts(page, /^3 placed/);
});

pageTest(
  "a click inspects a position, deletes a tile and sets the origin",
  { address },
  async (page) => {
    await openBoard(page, ringWithHole, /^6 placed/);
    await hand(page).fill("GGXGGG");
    await shows(page, ".dorf-hand .error", /'X' is not a terrain/);
    await hand(page).fill("GGFRDG");
    await page.locator(".dorf-map canvas").click();
    await chosen(page, /at 0, 0.*2 turns anticlockwise, it fills a hole/s);
    await page.keyboard.press("ArrowUp");
    await chosen(page, /At 1, 0.*holds GGGFGG/s);
    await page.getByText("Origin", { exact: true }).click();
    await button(page, "Set to the chosen position").click();
    await chosen(page, /At 0, 0\s+at the origin/);
    await button(page, "Reset").click();
    await chosen(page, /At 1, 0/);
    await button(page, "Delete").click();
    await counts(page, /^5 placed/);

    await hand(page).fill("T");
    await button(page, "Discard").click();
    await eventually(async () => assert.equal(await hand(page).inputValue(), ""));
    await dropFile(page, "bad.txt", "GGGGGG 0 0\nTTTTTT 1 0\n");
    await shows(page, ".messages .error", /bad\.txt, line 2: the rail/);
    await counts(page, /^5 placed/);
  },
);

pageTest(
  "a phone plays by touch, and a link holds the game",
  { address, ...phone },
  async (page) => {
    await openBoard(page, ringWithHole, /^6 placed/);
    await page.getByRole("tab", { name: "Quests" }).tap();
    await shows(page, ".tab-panel", /Hole 1, at 0, 0\s+.* the last tile\s+[\d.]+% chance/);
    assert.equal(await button(page, "Place").count(), 0);
    await button(page, "Back to the plan").tap();
    for (const name of ["forest", "fields", "houses", "grass", "grass", "grass"]) {
      await page.locator(".dorf-palette").getByRole("button", { name }).tap();
    }
    await chosen(page, /fills a hole/);
    await button(page, "Place").tap();
    await counts(page, /^7 placed\s*1 perfect/);

    const link = await sharedLink(page);
    await button(page, "New").tap();
    await counts(page, /^1 placed/);
    await page.goto(link);
    await counts(page, /^7 placed\s*1 perfect/);
  },
);

pageTest("a save gives its plan, quests, forecast and review", { address }, async (page) => {
  await openBoard(page, smallSave, /^6 placed/);
  await shows(page, ".dorf-list", /Tile 1: .*Tile 2: .*Tile 3: /s);
  await shows(page, ".tab-panel", /does not know the kind of the tile at 10,0/);
  assert.match(String(await exported(page, "SVG picture")), /Tile 3, at/);
  await page.getByRole("tab", { name: "Quests" }).click();
  await shows(page, ".tab-panel", /stack holds 40 tiles.*at least 150 trees/s);
  await checkAccessibility(page);
  await page.getByRole("tab", { name: "Your save" }).click();
  assert.match(
    await copiedBy(page, "Copy the Windows path"),
    /LocalLow.Toukana Interactive.Dorfromantik.Saves$/,
  );
  await checkAccessibility(page);
  await page.getByRole("tab", { name: "Review" }).click();
  await button(page, "Review the game").click();
  await shows(page, ".tab-panel", /Move \d\s+cost about.*Played, at.*Better, at/s);
});

/** A file picker whose one file is whatever the test last put in `window.saved`. */
const pickerOfTestSave = `window.showOpenFilePicker = async () => [{
  kind: "file",
  getFile: async () => new File([new Uint8Array(window.saved)], "game.sav", { lastModified: window.savedAt }),
}];`;

pageTest(
  "a followed save is read again once it is whole, and after a visit to another game",
  { address, before: pickerOfTestSave },
  async (page) => {
    const gameSaves = (bytes: Buffer, time: number) =>
      page.evaluate(`window.saved = ${JSON.stringify([...bytes])}; window.savedAt = ${time}`);
    await counts(page, /^81 placed/);
    await gameSaves(smallSave, 1);
    await button(page, "Follow a save").click();
    await counts(page, /^6 placed/);
    await page.keyboard.type("1 ");
    await counts(page, /^7 placed/);
    await gameSaves(smallSave.subarray(0, 500), 2);
    await shows(page, ".messages", /cut short/);
    await counts(page, /^7 placed/);
    await page.getByRole("link", { name: "Terra Mystica" }).click();
    await page.getByRole("link", { name: "Dorfromantik" }).click();
    await button(page, "Following the save").waitFor();
    await gameSaves(smallSave, 3);
    await counts(page, /^6 placed/);
    await page.locator(".messages").getByRole("alert").waitFor({ state: "detached" });
  },
);

pageTest(
  "a browser that cannot follow offers a reload",
  { address, before: "window.showOpenFilePicker = undefined" },
  async (page) => {
    await openBoard(page, smallSave, /^6 placed/);
    await button(page, "Reload the save").waitFor();
  },
);

pageTest(
  "the largest save is dropped, and three advised moves are played",
  { address, skip: !largestSave && "HEXWRIGHT_SAMPLES names no folder" },
  async (page) => {
    await openBoard(page, readFileSync(largestSave), /11,407 placed\s+9,783 perfect\s+478 ruined/);
    assert.equal(await hand(page).inputValue(), "GFFFFG FCCRGG DCCGGD");
    for (const placed of [/11,408 placed/, /11,409 placed/, /11,410 placed.*478 ruined/s]) {
      await button(page, "Place").click();
      await counts(page, placed);
    }
    assert.equal(await hand(page).inputValue(), "");
  },
);

const heading = async (page: Page) => {
  await settled(page);
  return page.locator(".dorf-chosen h2").innerText();
};
const holds = (page: Page, tiles: string) =>
  eventually(async () => assert.equal(await hand(page).inputValue(), tiles));

pageTest(
  "each step of the plan has its own close-up, and only the first is placed",
  { address },
  async (page) => {
    await counts(page, /^81 placed/);
    const first = await heading(page);
    const pictures = new Set([await page.locator(".dorf-chosen .picture").innerHTML()]);
    for (const number of [2, 3]) {
      const row = button(page, new RegExp(`Tile ${number}: `));
      const [, turns, reason] = /(With .*), it (.*)/.exec(await row.innerText());
      await row.click();
      assert.match(await heading(page), new RegExp(`^Tile ${number}, at`));
      assert.ok((await page.locator(".dorf-chosen").innerText()).includes(`. It ${reason}`));
      await chosen(page, new RegExp(turns));
      assert.equal(await button(page, "Place").count(), 0);
      pictures.add(await page.locator(".dorf-chosen .picture").innerHTML());
    }
    assert.equal(pictures.size, 3);
    await page.keyboard.press("Space");
    assert.equal(await heading(page), first);
    await counts(page, /^81 placed/);
  },
);

pageTest("keys typed while a tile is being placed apply in order", { address }, async (page) => {
  await chosen(page, /Rank 1/);
  await holdEngine(page, /dorf.place/);
  await page.keyboard.type("1 ddgggf");
  await releaseEngine(page);
  await holds(page, "GGWGGW DDGGGF DDGGGF");
  await counts(page, /^82 placed/);

  await doubleTap(button(page, "Place"));
  await settled(page);
  await holds(page, "DDGGGF DDGGGF");
});

pageTest(
  "a space parts tiles in the field, and places after any click",
  { address },
  async (page) => {
    await chosen(page, /Rank 1/);
    await hand(page).fill("");
    await page.keyboard.type("FFGGRR G DDGGGF ");
    await holds(page, "FFGGRR GGGGGG DDGGGF");
    await counts(page, /^81 placed/);
    await page.keyboard.press("Enter");
    await counts(page, /^82 placed/);
    await radio(page, "Bold").click();
    await page.keyboard.press("Space");
    await counts(page, /^83 placed/);
    await button(page, "Zoom in").click();
    await page.keyboard.press("Space");
    await counts(page, /^84 placed/);
  },
);

pageTest("number keys go by rank, and step through a tie", { address }, async (page) => {
  await openBoard(page, "GGGGGG 0 0\nGGGGGG 1 0\n", /^2 placed/);
  await radio(page, "Dorfperfekt").click();
  await page.keyboard.type("rrdgrr1");
  const first = await heading(page);
  await page.keyboard.type("1");
  const tied = await heading(page);
  assert.match(`${first} ${tied}`, /^Rank 1, .* Rank 1, /);
  assert.notEqual(tied, first);
  await page.keyboard.type("2");
  assert.match(await heading(page), /^Rank 2, /);
});

pageTest("Undo brings back erased tiles, and leaves the policy", { address }, async (page) => {
  await openBoard(page, smallSave, /^6 placed/);
  const tiles = await hand(page).inputValue();
  await page.keyboard.press("Escape");
  await holds(page, "");
  await button(page, "Undo").click();
  await holds(page, tiles);

  await page.keyboard.press("Space");
  await counts(page, /^7 placed/);
  await radio(page, "Bold").click();
  await button(page, "Undo").click();
  await counts(page, /^6 placed/);
  assert.ok(await radio(page, "Bold").isChecked());
});

pageTest(
  "the origin outlasts a reload of the save, and travels in a link",
  { address },
  async (page) => {
    await openBoard(page, smallSave, /^6 placed/);
    await settled(page);
    await page.getByText("Origin", { exact: true }).click();
    await button(page, "Set to the chosen position").click();
    await button(page, "Place").click();
    await counts(page, /^7 placed/);
    await dropFile(page, "later.sav", smallSave);
    await counts(page, /^6 placed/);
    await chosen(page, /at 0, 0\s+at the origin/);
    await asReceiver(await sharedLink(page), (receiver) => chosen(receiver, /at the origin/));
    await openFromLibrary(page, "Example");
    await counts(page, /^81 placed/);
  },
);

pageTest("a review is shown only for the game that asked for it", { address }, async (page) => {
  await counts(page, /^81 placed/);
  await button(page, "New game").click();
  await counts(page, /^1 placed/);
  const verdict = page.getByText("No move cost");
  const review = async () => {
    await openTab(page, "Review");
    await button(page, "Review the game").click();
    await verdict.waitFor();
  };
  const isForgotten = async (placed: RegExp) => {
    await counts(page, placed);
    await openTab(page, "Review");
    assert.equal(await verdict.count(), 0);
  };
  await review();
  await page.keyboard.type("g ");
  await isForgotten(/^2 placed/);
  await review();
  await dropFile(page, "game.sav", smallSave);
  await isForgotten(/^6 placed/);
});
