// Starts the built command as a server on loopback, for tests and benchmarks.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { commandPath } from "./paths";

export class Server {
  /** Its home, with its database. */
  readonly folder = mkdtempSync(join(tmpdir(), "hexwright-server-"));
  /** Chosen at the first start, and kept for the next. */
  port = 0;
  greeting = "";
  process?: ChildProcess;

  async start(...options: string[]): Promise<void> {
    const words = ["serve", "--no-open", "--listen", `127.0.0.1:${this.port}`, ...options];
    const started = spawn(commandPath, words, {
      env: { HOME: this.folder },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = started;
    this.greeting = "";
    for await (const line of createInterface(started.stdout)) {
      this.greeting += `${line}\n`;
      if (line.includes("stops the server")) break;
    }
    const port = /127\.0\.0\.1:(\d+)/.exec(this.greeting)?.[1];
    if (!port) throw new Error("The server did not start.");
    this.port = Number(port);
  }

  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
