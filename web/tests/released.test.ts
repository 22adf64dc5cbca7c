// What users stored with a release opens whole in every later one. A release that changes a stored
// form adds a file to released/, and never edits one that is there.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { inProject } from "../scripts/paths";
import { button, dropFile, eventually, exported, pageTest, settled } from "./support/page";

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

const { works, libraryFile } = released("1.1");
for (const work of works) {
  const { game, name } = work.item;
  // The database as 1.1 made it. The page's own request to open it waits behind this one.
  const before = `if (location.protocol === "file:") {
    const opening = indexedDB.open("hexwright", 1);
    opening.onupgradeneeded = () => {
      const items = opening.result.createObjectStore("items", { keyPath: "key" });
      items.createIndex("game", "game");
      items.put(${JSON.stringify(work.item)});
      opening.result.createObjectStore("adopted");
    };
    opening.onsuccess = () => opening.result.close();
  }`;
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
