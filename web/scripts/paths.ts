import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A path in the checkout. */
export function inProject(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export const commandPath = inProject("build/bin/hexwright");
export const wasmPath = inProject("build/wasm/bin/hexwright.wasm");
export const pagePath = inProject("build/web/hexwright.html");

/** A file under HEXWRIGHT_SAMPLES, if it is there. */
export function samplePath(name: string): string | undefined {
  const folder = process.env.HEXWRIGHT_SAMPLES;
  return folder && existsSync(join(folder, name)) ? join(folder, name) : undefined;
}
