// What users stored with a release opens whole in every later one. A release that changes a stored
// form adds a file to released/, and never edits one that is there.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { pageAddress } from "../scripts/browser";
import { inProject } from "../scripts/paths";
import {
  button,
  dropFile,
  eventually,
  exported,
  openFromLibrary,
  pageTest,
  settled,
} from "./support/page";

const released = (version: string) =>
  JSON.parse(readFileSync(inProject(`web/tests/released/${version}.json`), "utf8"));

async function opensWhole(page: Page, work: { export: string; expected: string }) {
  await settled(page);
  const text = String(await exported(page, work.export));
  assert.ok(text.includes(work.expected), text);
  assert.deepEqual(await page.getByRole("alert").allTextContents(), []);
}

const slots = released("1.0");
for (const game of Object.keys(slots)) {
  const { stored, link } = slots[game];
  const before = `if (location.protocol === "file:")
    localStorage["hexwright.${game}"] = ${JSON.stringify(JSON.stringify(stored))}`;
  pageTest(`${game}: the stored work of 1.0 opens`, { address: game, before }, async (page) => {
    await opensWhole(page, slots[game]);
    await page.reload();
    await settled(page);
    const { locked, locks = locked ?? [] } = stored.present;
    assert.equal(await page.locator(".padlock").count(), locks.length);
    await button(page, /^Library/).click();
    await eventually(async () => assert.equal(await page.locator(".library-card").count(), 1));
  });
  pageTest(`${game}: the link of 1.0 opens`, { address: link }, (page) =>
    opensWhole(page, slots[game]),
  );
}

/** The database as 1.1 made it. The page's own request to open it waits behind this one. */
const storing = (stored: unknown[]) => `if (location.protocol === "file:") {
  const opening = indexedDB.open("hexwright", 1);
  opening.onupgradeneeded = () => {
    const items = opening.result.createObjectStore("items", { keyPath: "key" });
    items.createIndex("game", "game");
    for (const item of ${JSON.stringify(stored)}) items.put(item);
    opening.result.createObjectStore("adopted");
  };
  opening.onsuccess = () => opening.result.close();
}`;

const { works, libraryFile } = released("1.1");
for (const work of works) {
  const { game, name } = work.item;
  const before = storing([work.item]);
  pageTest(
    `${game}: the stored ${work.kind} of 1.1 opens`,
    { address: game, before },
    async (page) => {
      await button(page, `Library: ${name}`).waitFor();
      await opensWhole(page, work);
      if (work.undone) {
        await button(page, "Undo").click();
        await eventually(() => opensWhole(page, { export: work.export, expected: work.undone }));
      }
    },
  );
  pageTest(`${game}: the ${work.kind} link of 1.1 opens`, { address: work.link }, (page) =>
    opensWhole(page, work),
  );
}

pageTest("the library file of 1.1 opens", { address: "terra" }, async (page) => {
  await settled(page);
  await dropFile(page, "old.hexwright", libraryFile);
  await page.getByText("Added 5 items").waitFor();
  const [map] = works;
  await button(page, /^Library/).click();
  await button(page, `Open ${map.item.name}`).click();
  await button(page, `Library: ${map.item.name}`).waitFor();
  await opensWhole(page, map);
});

const whole = released("1.1.0-library");

async function opensEveryWork(page: Page) {
  for (const work of whole.works) {
    await page.goto(pageAddress(work.game));
    await page.locator(`.app[data-game=${work.game}] .workbench`).waitFor();
    await openFromLibrary(page, work.name);
    await opensWhole(page, work);
  }
}

pageTest(
  "a whole library of 1.1.0 opens, with its steps",
  { before: storing(whole.items) },
  async (page) => {
    await opensEveryWork(page);
    await page.goto(pageAddress("dorf"));
    await page.getByText("7 placed").waitFor();
    await page.locator(".dorf-plan").getByText("the origin").first().waitFor();
    await button(page, "Redo").click();
    await page.getByText("8 placed").waitFor();
  },
);

pageTest("the file of that library opens", { address: "terra?map=original" }, async (page) => {
  await settled(page);
  const file = readFileSync(inProject("web/tests/released/1.1.0.hexwright"));
  await dropFile(page, "library.hexwright", file);
  await page.getByText("Added 4 items").waitFor();
  await opensEveryWork(page);
});

pageTest(
  "the games of 1.2.0 open, in the middle of a turn too",
  { address: "terra-game" },
  async (page) => {
    await settled(page);
    const file = readFileSync(inProject("web/tests/released/1.2.0.hexwright"));
    await dropFile(page, "library.hexwright", file);
    await page.getByText("Added 3 items").waitFor();
    await openFromLibrary(page, "Witches on Fair Valley");
    await button(page, /^End the turn/).waitFor();
    await page.locator('[data-hex][aria-label*="trading post of the Witches"]').waitFor();
    await openFromLibrary(page, "Tonight on Shared map");
    assert.equal(await page.getByLabel("Round 1").inputValue(), "SCORE1");
  },
);
