// A league's evening: many stored drafts, many listeners, and picks at all of their tables.
import { spawnSync } from "node:child_process";
import { closeSync, fsyncSync, openSync, readFileSync, writeSync } from "node:fs";
import { Agent, type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { commandPath } from "../scripts/paths";
import { Server } from "../scripts/server";
import { median, type Row } from "./row";

const storedDrafts = 10_000;
const tables = 125;
const listenersAtATable = 8;
const picksAtATable = 8;
/** So many picks are under way at once. */
const simultaneous = 4;

interface Hosted {
  id: string;
  key: string;
}

const percentile99 = (values: number[]) =>
  [...values].sort((a, b) => a - b)[Math.ceil(values.length * 0.99) - 1] ?? Number.NaN;

/** As through a proxy, and each from another address, so that no client's limits apply. */
function clientOf({ port }: Server) {
  const agent = new Agent({ keepAlive: true });
  let count = 0;
  return (route: string, body?: object, key = "") =>
    new Promise<IncomingMessage>((resolve, reject) => {
      const headers = {
        Authorization: `Bearer ${key}`,
        "X-Forwarded-For": `10.0.${++count >> 8}.${count & 255}`,
      };
      const method = body ? "POST" : "GET";
      request({ agent, host: "127.0.0.1", port, method, headers, path: `/api/drafts${route}` })
        .on("response", (reply) =>
          (reply.statusCode ?? 0) < 300 ? resolve(reply) : reject(new Error(reply.statusMessage)),
        )
        .on("error", reject)
        .end(JSON.stringify(body));
    });
}

function hears(stream: IncomingMessage, revision: number): Promise<void> {
  return new Promise((resolve) => {
    const look = (chunk: Buffer) => {
      if (!chunk.includes(`"revision":${revision},`)) return;
      stream.off("data", look);
      resolve();
    };
    stream.on("data", look);
  });
}

/** What the disk alone takes to keep a pick. */
function flushTimes(folder: string): number[] {
  const file = openSync(join(folder, "flushed"), "w");
  const times = Array.from({ length: tables * picksAtATable }, () => {
    const start = performance.now();
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  return times;
}

async function measure(server: Server): Promise<Row[]> {
  const send = clientOf(server);
  const made = spawnSync(commandPath, ["ti4", "draft", "--players", "8", "--format", "draft"]);
  const hosted: Hosted[] = [];
  while (hosted.length < storedDrafts) {
    hosted.push(JSON.parse(await text(await send("", { draft: String(made.stdout) }))));
  }

  const turns: (() => Promise<void>)[] = [];
  const times: number[] = [];
  const streams: IncomingMessage[] = [];
  for (const { id, key } of hosted.filter((_, i) => i % (storedDrafts / tables) === 0)) {
    const table = await Promise.all(
      Array.from({ length: listenersAtATable }, () => send(`/${id}/events`)),
    );
    streams.push(...table);
    turns.push(async () => {
      for (let revision = 0; revision < picksAtATable; revision++) {
        const heard = Promise.all(table.map((stream) => hears(stream, revision + 1)));
        const start = performance.now();
        await text(await send(`/${id}/picks`, { revision, pick: `slice ${revision + 1}` }, key));
        await heard;
        times.push(performance.now() - start);
      }
    });
  }
  const play = async () => {
    for (let turn = turns.pop(); turn; turn = turns.pop()) await turn();
  };
  await Promise.all(Array.from({ length: simultaneous }, play));

  const status = readFileSync(`/proc/${server.process?.pid}/status`, "utf8");
  for (const stream of streams) stream.destroy();
  const flushes = flushTimes(server.folder);
  const job = `A pick reaches its table, with ${storedDrafts} drafts and ${streams.length} listeners`;
  const baseline = "one flush of the disk";
  return [
    { job: `${job}: median`, unit: "ms", ours: median(times), baseline, theirs: median(flushes) },
    {
      job: "The same: 99th percentile",
      unit: "ms",
      ours: percentile99(times),
      baseline,
      theirs: percentile99(flushes),
      target: "under 50",
    },
    {
      job: "The server's peak memory",
      unit: "MB",
      ours: Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024,
      target: "under 100",
    },
  ];
}

export async function serverRows(): Promise<Row[]> {
  const server = new Server();
  try {
    await server.start("--public-url", "https://league.test/");
    return await measure(server);
  } finally {
    await server.remove();
  }
}
