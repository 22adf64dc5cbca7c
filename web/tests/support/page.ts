// Browser tests run on the one-file page, opened from disk.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { launchBrowser, pageAddress } from "../../scripts/browser";
import { fixSeeds } from "./random";

export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const smallPhone = { ...phone, viewport: { width: 320, height: 568 } };
export const landscape = { ...phone, viewport: { width: 844, height: 390 } };

/** A late engine shows up the tests that read the page before it has answered. */
const lagMs = Number(process.env.HEXWRIGHT_ENGINE_LAG_MS ?? 0);

/** Lets a test hold back the requests that match `window.held`, until `release()`. */
const engineGate = `{
  const post = Worker.prototype.postMessage, waiting = [];
  Worker.prototype.postMessage = function (message) {
    const send = () => post.call(this, message);
    if (window.held?.test(message.request ?? "")) waiting.push(send);
    else if (message.request && ${lagMs}) setTimeout(send, ${lagMs});
    else send();
  };
  window.release = () => { window.held = undefined; for (const send of waiting.splice(0)) send(); };
}`;

const recentlyReminded = `if (location.protocol !== "about:")
  localStorage["hexwright.preference.backup-reminded"] = Date.now()`;

/** Shortens the searches for a fair Terra Mystica map, which take seconds each. */
export const briefSearches = `{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const request = JSON.parse(message.request ?? "{}");
    const isFair = request.op === "terra.generate" && (request.goal ?? "play") === "play";
    if (!isFair) return post.call(this, message);
    const games = request.group ? 8 : undefined;
    post.call(this, { request: JSON.stringify({ evaluations: 3000, games, ...request }) });
  };
}`;

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

interface Profile extends BrowserContextOptions {
  /** Runs in the page before its own script. */
  before?: string;
  /** Of the boards that the page makes. */
  seed?: number;
  /** Lets the page remind the user of a backup, as it does in a browser that is new to it. */
  reminds?: boolean;
  /** For a test that judges the fair maps that the page makes. */
  searchesFully?: boolean;
  /** The address of a server that the page may ask, and that may refuse or be down. */
  server?: string;
}

interface Options extends Profile {
  address?: string;
  skip?: string | false;
}

/** Long, since a busy machine may be ten times slower than an idle one. */
const patienceMs = 60_000;
const checkedScreens = new Set<string>();

/** axe-core takes as long as a whole test, so it sees each kind of screen once in a file. */
async function isNewScreen(page: Page): Promise<boolean> {
  const screen = await page.evaluate(() =>
    [
      location.hash,
      innerWidth,
      document.documentElement.dataset.theme,
      document.querySelector('[role="tab"][aria-selected="true"]')?.textContent,
      document.querySelector("dialog")?.className,
      document.querySelector(".note.error") !== null,
    ].join(),
  );
  const isNew = !checkedScreens.has(screen);
  checkedScreens.add(screen);
  return isNew;
}

/** A browser that has never seen the page. A console error or a network request fails the test. */
export async function inNewBrowser(
  { before, seed = 1, reminds, searchesFully, server, ...device }: Profile,
  body: (page: Page) => Promise<void>,
) {
  browser ??= launchBrowser();
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await (await browser).newContext({ ...desktop, permissions, ...device });
  context.setDefaultTimeout(patienceMs);
  const faults: string[] = [];
  const isOfServer = (url: string) => server !== undefined && url.startsWith(server);
  context.on("console", (message) => {
    if (message.type() !== "error" || message.location().url.startsWith(`${server}api/`)) return;
    faults.push(message.text());
  });
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    const url = request.url();
    if (!/^(file|blob|data):/.test(url) && !isOfServer(url)) faults.push(`request for ${url}`);
  });
  try {
    await context.addInitScript(engineGate);
    await context.addInitScript(fixSeeds(seed));
    if (!reminds) await context.addInitScript(recentlyReminded);
    if (!searchesFully) await context.addInitScript(briefSearches);
    if (before) await context.addInitScript(before);
    await body(await context.newPage());
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** Also fails on a serious axe-core finding at the end. */
export function pageTest(name: string, options: Options, body: (page: Page) => Promise<void>) {
  const { address, skip, ...profile } = options;
  test(name, { skip }, () =>
    inNewBrowser(profile, async (page) => {
      await page.goto(pageAddress(address));
      await body(page);
      if (await isNewScreen(page)) await checkAccessibility(page);
    }),
  );
}

export async function checkAccessibility(page: Page) {
  // What is being brought up to date fades on purpose.
  await page.addStyleTag({
    content: ".stage-board, .follows-board { opacity: 1 !important; transition: none !important }",
  });
  await page.evaluate(axe.source);
  const { violations } = (await page.evaluate(
    "axe.run({ exclude: ['.picture > svg'] }, { resultTypes: ['violations'] })",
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
  const deadline = Date.now() + patienceMs;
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

/** "Copied" shows for a moment, which a test on a busy machine could miss. This notes it. */
export const watchForCopied = `(() => {
  window.saidCopied = false;
  new MutationObserver(() => {
    window.saidCopied ||= [...document.querySelectorAll("[role=status]")].some(
      (status) => status.textContent === "Copied");
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
})()`;

export async function copiedBy(page: Page, name: string): Promise<string> {
  await page.evaluate(watchForCopied);
  await button(page, name).click();
  await page.waitForFunction(() => window.saidCopied);
  return clipboard(page);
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

export const hex = (page: Page, id: number) => page.locator(`[data-hex="${id}"]`);
export const button = (page: Page | Locator, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
export const alert = (page: Page, text: string | RegExp) =>
  page.getByRole("alert").filter({ hasText: text });

export async function openTab(page: Page, name: string) {
  const tab = page.getByRole("tab", { name }).last();
  if ((await tab.getAttribute("aria-selected")) !== "true") await tab.click();
}

/** Waits until what the page shows is of its present state, and no search runs. */
export async function settled(page: Page) {
  await page.waitForFunction(() =>
    document.querySelector('.workbench[aria-busy="false"]:has(.hex, canvas):not(:has(.job))'),
  );
}

export const holdEngine = (page: Page, pattern: RegExp) =>
  page.evaluate(`window.held = ${pattern}`);
export const releaseEngine = (page: Page) => page.evaluate("release()");

/** What a screen reader says of each hex. */
export async function hexLabels(page: Page): Promise<string[]> {
  await settled(page);
  return page
    .locator("[data-hex]")
    .evaluateAll((hexes) => hexes.map((each) => each.getAttribute("aria-label") ?? ""));
}

export function showsBoard(page: Page, labels: string[]) {
  return eventually(async () => assert.deepEqual(await hexLabels(page), labels));
}

export function showsHex(page: Page, id: number, label: RegExp) {
  return eventually(async () =>
    assert.match(String(await hex(page, id).getAttribute("aria-label")), label),
  );
}

export async function sharedLink(page: Page): Promise<string> {
  await settled(page);
  await page.locator(".menu > summary").click();
  await button(page, "Link and QR code").click();
  const link = await copiedBy(page, "Copy the link");
  await button(page, "Close").click();
  return link;
}

/** With another seed, so that it cannot make the sender's board by itself. */
export function asReceiver(link: string, body: (page: Page) => Promise<void>) {
  return inNewBrowser({ seed: 2 }, async (receiver) => {
    await receiver.goto(link);
    await body(receiver);
  });
}

export async function openFromLibrary(page: Page, name: string) {
  await button(page, /^Library/).click();
  await button(page, `Open ${name}`).click();
  await button(page, `Library: ${name}`).waitFor();
}

/** Whether all of it is on the screen, with nothing over its middle. */
function isInView(locator: Locator): Promise<boolean> {
  return locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const fits = left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    return fits && element.contains(onTop);
  });
}

/** Looks again if need be, since the page may replace an element just as it is measured. */
export function showsInView(locator: Locator) {
  return eventually(async () => assert.ok(await isInView(locator), `${locator} is out of view`));
}

/** A finger goes from the middle of one thing to a point this far off, after resting on it. */
export async function swipe(from: Locator, by: { x: number; y: number }, restMs = 0) {
  const { x, y, width, height } = await from.boundingBox();
  const session = await from.page().context().newCDPSession(from.page());
  const start = Date.now() / 1000;
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", share: number) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      // The page goes by these times, so a busy machine makes no flick into a rest.
      timestamp: start + (share > 0 ? restMs / 1000 : 0) + share / 10,
      touchPoints:
        type === "touchEnd"
          ? []
          : [{ x: x + width / 2 + by.x * share, y: y + height / 2 + by.y * share }],
    });
  await touch("touchStart", 0);
  for (let step = 1; step <= 8; step++) await touch("touchMove", step / 8);
  await touch("touchEnd", 1);
  await session.detach();
}

/**
 * Taps the middle of this twice, and `between` waits for whatever the first tap should bring. The
 * page's timers stand still meanwhile, so a busy machine makes no double tap into two taps.
 */
export async function doubleTap(target: Locator, between: () => Promise<unknown> = async () => {}) {
  const page = target.page();
  await target.and(page.locator(":not([aria-disabled])")).hover();
  const { x, y, width, height } = await target.boundingBox();
  const hasTouch = await page.evaluate("navigator.maxTouchPoints > 0");
  const tap = (slip: number) => {
    const at = [x + width / 2 + slip, y + height / 2] as const;
    return hasTouch ? page.touchscreen.tap(...at) : page.mouse.click(...at);
  };
  await page.evaluate(`{
    const set = setTimeout, held = [];
    window.setTimeout = (run, ms, ...rest) => ms === 500 ? -held.push(run) : set(run, ms, ...rest);
    window.runTimers = () => { window.setTimeout = set; for (const run of held) run(); };
  } 0`);
  await tap(0);
  await between();
  await tap(3);
  await page.evaluate("runTimers()");
}
