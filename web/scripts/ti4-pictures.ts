// Saves the two pictures of docs/ti4.md. Usage: tsx scripts/ti4-pictures.ts
import { execFileSync } from "node:child_process";
import type { BrowserContextOptions, Page } from "playwright-core";
import { launchBrowser, pageAddress } from "./browser";
import { commandPath, inProject } from "./paths";

function answerOf(args: string[]): { galaxy: string; draft: string } {
  return JSON.parse(String(execFileSync(commandPath, ["ti4", ...args, "--format", "json"])));
}

const { galaxy } = answerOf([
  "generate",
  "--seed",
  "3",
  "--factions",
  "sol,muaat,hacan,creuss,xxcha,saar",
  "--require",
  "27,74",
]);
const picks = "slice 3, sol, seat 1, seat 4, hacan, creuss";
const { draft } = answerOf([
  ...["draft", "--seed", "1", "--names", "Ann,Bob,Cy,Dee,Eli,Flo", "--keep-order"],
  ...["--factions", "sol,hacan,creuss", "--pick", picks],
]);

const browser = await launchBrowser();

async function save(name: string, query: string, device: BrowserContextOptions) {
  const page: Page = await browser.newPage(device);
  await page.goto(pageAddress(`ti4?${query}`));
  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.locator('.workbench[aria-busy="false"] .hex').first().waitFor({ state: "attached" });
  await page.screenshot({ path: inProject(`docs/images/${name}.png`), animations: "disabled" });
}

await save("ti4", `map=${galaxy.replaceAll(" ", ",")}`, { viewport: { width: 1280, height: 800 } });
await save("ti4-draft", `draft=${draft}`, {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
});
await browser.close();
