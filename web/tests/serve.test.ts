import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { test } from "node:test";
import { inProject } from "../scripts/paths";

test("the server keeps its port, and says so when that is busy", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  const { port } = other.address() as AddressInfo;
  const run = spawnSync(process.execPath, ["--import", "tsx", "scripts/serve.ts"], {
    cwd: inProject("web"),
    env: { ...process.env, PORT: String(port) },
    timeout: 60_000,
  });
  other.close();
  assert.equal(run.status, 1);
  assert.match(String(run.stderr), new RegExp(`Port ${port} is busy`));
});
