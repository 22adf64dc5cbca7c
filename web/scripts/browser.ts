// Starts the machine's Chromium on the built page, for tests and benchmarks.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { pagePath } from "./paths";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found =
    process.env.HEXWRIGHT_CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("Chromium is not on the PATH; name it in HEXWRIGHT_CHROMIUM.");
  return found;
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
}

/** The one-file page on disk, at an address such as "terra" or "terra?map=...". */
export function pageAddress(address = ""): string {
  return `${pathToFileURL(pagePath)}#/${address}`;
}
