// Saves every tab of each view, at desktop and phone widths, in both themes.
// Usage: tsx scripts/screenshots.ts FOLDER [ADDRESS...]
import type { Page } from "playwright-core";
import { launchBrowser, pageAddress } from "./browser";

const [folder = "screenshots", ...named] = process.argv.slice(2);
const devices = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

async function save(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(500);
  await page.locator(".job").first().waitFor({ state: "detached" });
  await page.waitForTimeout(300);
  await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
}

const browser = await launchBrowser();
for (const address of named.length > 0 ? named : ["", "terra", "ti4", "dorf"]) {
  for (const [device, options] of Object.entries(devices)) {
    for (const colorScheme of ["light", "dark"] as const) {
      const page = await browser.newPage({ ...options, colorScheme });
      const name = `${address.split("?")[0] || "home"}-${device}-${colorScheme}`;
      await page.goto(pageAddress(address));
      await save(page, name);
      for (const [index, tab] of (await page.getByRole("tab").all()).slice(1).entries()) {
        await tab.click();
        await save(page, `${name}-${index + 2}`);
      }
      await page.close();
    }
  }
}
await browser.close();
