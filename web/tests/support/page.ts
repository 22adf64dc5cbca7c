// Browser tests run on the one-file page, opened from disk.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { launchBrowser, pageAddress } from "../../scripts/browser";

export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

interface Options extends BrowserContextOptions {
  address?: string;
  /** Runs in the page before its own script. */
  before?: string;
  skip?: string | false;
}

/** Also fails on a console error, a network request, or a serious axe-core finding at the end. */
export function pageTest(name: string, options: Options, body: (page: Page) => Promise<void>) {
  const { address, before, skip, ...device } = options;
  test(name, { skip }, async () => {
    browser ??= launchBrowser();
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await (await browser).newContext({ ...desktop, permissions, ...device });
    const faults: string[] = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (!/^(file|blob|data):/.test(request.url())) faults.push(`request for ${request.url()}`);
    });
    try {
      if (before) await context.addInitScript(before);
      const page = await context.newPage();
      await page.goto(pageAddress(address));
      await body(page);
      await checkAccessibility(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export async function checkAccessibility(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = (await page.evaluate(
    "axe.run({ resultTypes: ['violations'] })",
  )) as axe.AxeResults;
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
  assert.deepEqual(serious, []);
  const overflow = await page.evaluate("document.documentElement.scrollWidth");
  assert.ok(Number(overflow) <= (page.viewportSize()?.width ?? 0), "the page scrolls sideways");
}

/** Repeats an assertion until it holds. */
export async function eventually(assertion: () => Promise<void>) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** Chooses an item of the Export menu, and gives the file that it downloads. */
export async function exported(page: Page, item: string): Promise<Buffer> {
  await page.locator(".menu > summary").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(".menu").getByRole("button", { name: item }).click(),
  ]);
  return readFileSync(await download.path());
}

export function clipboard(page: Page): Promise<string> {
  return page.evaluate("navigator.clipboard.readText()");
}

export async function dropFile(page: Page, name: string, content: Buffer | string) {
  await page.locator(".workbench").waitFor();
  await page.evaluate(
    ({ name, base64 }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name),
      );
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    { name, base64: Buffer.from(content).toString("base64") },
  );
}
