// Makes the pictures of the Terra Mystica guides. Run it again when the bots change.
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

const press = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
const choose = (name: string) => page.getByRole("radio", { name }).click();
const openTab = (name: string) => page.getByRole("tab", { name, exact: true }).click();

async function rest(): Promise<void> {
  await page.waitForTimeout(200);
  await page.locator('.workbench[aria-busy="false"]:not(:has(.job))').waitFor();
}

async function followHint(): Promise<void> {
  await press("Hint");
  await press(/^1\. /);
  await rest();
}

async function sideBySide(pictures: Buffer[]): Promise<Buffer> {
  const sheet = await browser.newPage();
  const images = pictures.map(
    (each) => `<img src="data:image/png;base64,${each.toString("base64")}">`,
  );
  await sheet.setContent(
    `<main style="display:inline-flex;gap:16px;background:#888">${images.join("")}</main>`,
  );
  return sheet.locator("main").screenshot();
}

async function screenshot(): Promise<Buffer> {
  await rest();
  for (const note of await page.locator(".messages .note-dismiss").all()) await note.click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(800);
  return page.screenshot();
}

async function save(name: string, picture?: Buffer): Promise<void> {
  const small = execFileSync("pngquant", ["-"], { input: picture ?? (await screenshot()) });
  writeFileSync(inProject(`docs/images/${name}.png`), small);
}

await page.goto(pageAddress("terra"));
await page.locator(".terra-candidates button").nth(5).waitFor();
await save("terra");

await press("Fair Valley");
await page.getByRole("region", { name: "How each faction did" }).waitFor();
await save("terra-fair");

await press("Fought over");
await page.getByText("Show on the board").evaluate((heading) => heading.scrollIntoView());
await save("terra-heat");

await choose("Watch a game");
await page.getByLabel("Go to").selectOption("Round 6");
await save("terra-game");

await openTab("Files");
await press("Original");
await page.getByRole("button", { name: "Library: Original" }).waitFor();
await openTab("Design");
await page.getByText("Check the swaps with a play-test").waitFor();
await save("terra-improve");

await page.goto(pageAddress("terra-game"));
await page.setViewportSize({ width: 390, height: 844 });
await press("Play against the bots");
await rest();
while (
  !(await page.getByText(/^Round 3/).isVisible()) ||
  !(await page.getByText(/^Pass$/).isVisible())
) {
  await followHint();
}
await page.locator('[data-hex][aria-label*="dwelling"][aria-label*="you can act"]').first().click();
const turn = [await screenshot()];
await press("Hint");
turn.push(await screenshot());
await openTab("Table");
await save("terra-turn", await sideBySide([...turn, await screenshot()]));

await page.setViewportSize({ width: 1280, height: 800 });
await openTab("Turn");
while (!(await page.getByText("The game is over").isVisible())) await followHint();
await press("Review the game");
await rest();
await page.getByLabel("Whose moves").selectOption("");
await page
  .locator(".terra-moves button", { hasText: /Played.*\b[A-I]\d.*Better.*\b[A-I]\d/ })
  .first()
  .click();
await save("terra-review");
await browser.close();
