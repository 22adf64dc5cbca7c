// What users stored with a release opens whole in every later one. A release that changes a stored
// form adds a file to released/, and never edits one that is there.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { inProject } from "../scripts/paths";
import { button, eventually, exported, pageTest, settled } from "./support/page";

const folder = inProject("web/tests/released");

for (const file of readdirSync(folder)) {
  const release = JSON.parse(readFileSync(`${folder}/${file}`, "utf8"));
  for (const game of Object.keys(release)) {
    const { stored, link, export: item, expected } = release[game];
    const opensWhole = async (page: Page) => {
      const text = String(await exported(page, item));
      assert.ok(text.includes(expected), text);
      assert.deepEqual(await page.getByRole("alert").allTextContents(), []);
    };
    const before = `if (location.protocol === "file:")
      localStorage["hexwright.${game}"] = ${JSON.stringify(JSON.stringify(stored))}`;
    pageTest(
      `${game}: the stored work of ${file} opens`,
      { address: game, before },
      async (page) => {
        await opensWhole(page);
        await page.reload();
        await settled(page);
        const { locked, locks = locked ?? [] } = stored.present;
        assert.equal(await page.locator(".padlock").count(), locks.length);
        await button(page, /^Library/).click();
        await eventually(async () => assert.equal(await page.locator(".library-card").count(), 1));
      },
    );
    pageTest(`${game}: the link of ${file} opens`, { address: link }, opensWhole);
  }
}
