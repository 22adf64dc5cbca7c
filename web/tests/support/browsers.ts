// Debian's Firefox and WebKit, which Playwright cannot drive, behind the few commands that tests need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { findProgram } from "../../scripts/browser";
import { eventually } from "./page";

export interface Remote {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Waits for the expression, if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  /** By the mouse, at the middle of the first match. */
  click(selector: string): Promise<unknown>;
  paste(): Promise<unknown>;
  close(): Promise<unknown>;
}

export const firefoxPath = findProgram(["firefox-esr", "firefox"]);
export const webkitPath = findProgram(["xvfb-run"]) && findProgram(["WebKitWebDriver"]);

export async function startFirefox(): Promise<Remote> {
  // As root, Firefox refuses to start if any of these is another user's, as under sudo or in CI.
  const home = mkdtempSync(join(tmpdir(), "hexwright-firefox-"));
  const env = { ...process.env, HOME: home, XDG_RUNTIME_DIR: home, XAUTHORITY: undefined };
  const browser = await puppeteer.launch({
    env,
    browser: "firefox",
    executablePath: firefoxPath,
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    async paste() {
      await page.keyboard.down("Control");
      await page.keyboard.press("v");
      await page.keyboard.up("Control");
    },
    close: () => browser.close().finally(() => rmSync(home, { recursive: true, force: true })),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit(): Promise<Remote> {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1280x900x24", webkitPath, `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  const stopDriver = () => process.kill(-driver.pid);
  let root = `http://127.0.0.1:${port}`;
  const send = async (path: string, body?: object, method = body ? "POST" : "GET") => {
    const { value } = await (
      await fetch(root + path, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await eventually(() => send("/status"));
    root += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stopDriver();
    throw error;
  }
  const control = "\uE009";
  const keys = [
    ["keyDown", control],
    ["keyDown", "v"],
    ["keyUp", "v"],
    ["keyUp", control],
  ];
  return {
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    evaluate: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
    async click(value) {
      const [id] = Object.values(await send("/element", { using: "css selector", value }));
      await send(`/element/${id}/click`, {});
    },
    paste: () =>
      send("/actions", {
        actions: [
          { type: "key", id: "keys", actions: keys.map(([type, value]) => ({ type, value })) },
        ],
      }),
    close: () => send("", undefined, "DELETE").finally(stopDriver),
  };
}
