// Starts the machine's Chromium on the built page, for tests and benchmarks.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { pagePath } from "./paths";

/** The first of these that is on the PATH. */
export function findProgram(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findChromium(): string {
  const found =
    process.env.HEXWRIGHT_CHROMIUM ??
    findProgram(["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]);
  if (!found) throw new Error("Chromium is not on the PATH; name it in HEXWRIGHT_CHROMIUM.");
  return found;
}

export const homeNetworkName = "table.test";

const launchOptions = () => ({
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    // A made-up name for this machine is an insecure origin, as a phone sees a server at home.
    `--host-resolver-rules=MAP ${homeNetworkName} 127.0.0.1`,
  ],
});

export const launchBrowser = (): Promise<Browser> => chromium.launch(launchOptions());

/** A browser that keeps its storage in `folder`, and so finds it again after a restart. */
export const launchProfile = (folder: string, device: BrowserContextOptions) =>
  chromium.launchPersistentContext(folder, { ...launchOptions(), ...device });

/** The one-file page on disk, at an address such as "terra" or "terra?map=...". */
export function pageAddress(address = ""): string {
  return `${pathToFileURL(pagePath)}#/${address}`;
}
