// Builds the page as one file that needs no network and no server.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { inProject, pagePath, wasmPath } from "./paths";

const sizeLimit = 4_000_000;

function bundle(entry: string, constants: Record<string, string> = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [inProject(`web/src/${entry}`)],
    define: Object.fromEntries(Object.entries(constants).map(([k, v]) => [k, JSON.stringify(v)])),
    bundle: true,
    minify: true,
    target: ["chrome100", "firefox113", "safari16.4"],
    outdir: "unused",
    write: false,
  });
  const output = (suffix: string) => outputFiles.find((file) => file.path.endsWith(suffix))?.text;
  return { script: output(".js") ?? "", styles: output(".css") ?? "" };
}

/** Lets only our own script run, and lets it reach no server but the one that sent it. */
function securityPolicy(script: string): string {
  const hash = createHash("sha256").update(script).digest("base64");
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    "connect-src 'self'",
    "worker-src blob:",
    "img-src blob: data:",
    "style-src 'unsafe-inline'",
  ].join("; ");
}

const { script, styles } = bundle("main.tsx", {
  ENGINE_GZIP: gzipSync(readFileSync(wasmPath), { level: 9 }).toString("base64"),
  WORKER_SOURCE: bundle("engine/worker.ts").script,
  SHARE_ADDRESS: process.env.HEXWRIGHT_SHARE_ADDRESS ?? "",
});
const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(script)}" />`;
const page = readFileSync(inProject("web/src/index.html"), "utf8")
  .replace("<!-- head -->", () => `${policy}<style>${styles}</style>`)
  .replace("<!-- script -->", () => `<script>${script}</script>`);

const size = Buffer.byteLength(page);
if (size > sizeLimit) throw new Error(`The page has ${size} bytes; the limit is ${sizeLimit}.`);
mkdirSync(dirname(pagePath), { recursive: true });
writeFileSync(pagePath, page);
console.error(`Built build/web/hexwright.html (${(size / 1e6).toFixed(2)} MB)`);
