// Makes the pictures of docs/terra.md and docs/terra-play.md. Run it again when the bots change.
// Usage: tsx scripts/terra-pictures.ts, with pngquant on the PATH to keep them small.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { launchBrowser, pageAddress } from "./browser";
import { inProject } from "./paths";

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
page.setDefaultTimeout(120_000);
// The page draws its seeds from this, so the same maps and games come each time.
await page.addInitScript("Math.random = () => 42.5e-9");

const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
const choose = (name: string) => page.getByRole("radio", { name }).click();
const openTab = (name: string) => page.getByRole("tab", { name }).click();

async function save(name: string): Promise<void> {
  await page.locator('.workbench[aria-busy="false"]:not(:has(.job))').waitFor();
  for (const note of await page.locator(".messages .note-dismiss").all()) await note.click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(800);
  const small = execFileSync("pngquant", ["-"], { input: await page.screenshot() });
  writeFileSync(inProject(`docs/images/${name}.png`), small);
}

await page.goto(pageAddress("terra"));
await page.locator(".terra-candidates button").nth(5).waitFor();
await save("terra");

await press("Fair River");
await page.getByRole("region", { name: "How each faction did" }).waitFor();
await save("terra-fair-river");

await press("Fought over");
await page.getByText("Show on the board").evaluate((heading) => heading.scrollIntoView());
await save("terra-heat");

await choose("Watch a game");
await page.getByLabel("Go to").selectOption("Round 6");
await save("terra-game");

await openTab("Files");
await press("Original");
await page.getByRole("button", { name: "Library: Original" }).waitFor();
await openTab("Improve");
await page.getByText("Check the swaps with a play-test").waitFor();
await save("terra-improve");
await browser.close();
