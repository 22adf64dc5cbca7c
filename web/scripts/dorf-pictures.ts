// Makes the pictures of docs/dorf.md, from a game that the built command plays.
// Usage: tsx scripts/dorf-pictures.ts, with pngquant on the PATH to keep them small.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { launchBrowser, pageAddress } from "./browser";
import { commandPath, inProject } from "./paths";

const options = "dorf simulate --deal classic --length 120 --seed 4 --format game";
const game = execFileSync(commandPath, options.split(" "));

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });

async function save(name: string): Promise<void> {
  await page.locator('.workbench[aria-busy="false"]:not(:has(.job))').waitFor();
  await page.waitForTimeout(500);
  await page.locator("canvas[data-whole=true]").waitFor();
  const small = execFileSync("pngquant", ["-"], { input: await page.screenshot() });
  writeFileSync(inProject(`docs/images/${name}.png`), small);
}

await page.goto(pageAddress("dorf"));
await page.getByText("81 placed").waitFor();
const file = { name: "My game.txt", mimeType: "text/plain", buffer: game };
await page.locator(".toolbar input[type=file]").setInputFiles(file);
await page.getByText("121 placed").waitFor();
await page.locator(".messages").getByRole("button").click();
await page.mouse.move(0, 0);
await save("dorf");

await page.getByRole("tab", { name: "Quests" }).click();
await page.getByText("simulated games").waitFor({ timeout: 120_000 });
await page
  .getByRole("button", { name: /at least [\d,]+ trees/ })
  .first()
  .click();
await page.getByRole("button", { name: "Show the whole board" }).click();
await page.locator(".tab-panel").getByText("The stack holds").scrollIntoViewIfNeeded();
await save("dorf-quests");
await browser.close();
