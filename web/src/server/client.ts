// The server that sent this page, if `hexwright serve` did. docs/server.md has its routes.
import * as v from "valibot";
import { EngineError } from "../engine/errors";
import type { Fault } from "../engine/protocol";

/** A copy of the page that was saved to disk still has the mark. */
const mark = location.protocol.startsWith("http")
  ? document.querySelector<HTMLMetaElement>('meta[name="hexwright-server"]')
  : null;

export const hasServer = mark !== null;

/** Where other devices find it, as far as is known. */
export const serverAddress = mark?.content || location.origin + location.pathname;

export class ServerError extends EngineError {
  /** `status` is missing where no Hexwright answered. */
  constructor(
    fault: Fault,
    readonly status?: number,
  ) {
    super(fault);
  }
}

const refusalSchema = v.object({
  error: v.object({ message: v.string(), cause: v.string(), accepted: v.string() }),
});

const outOfReach = () =>
  new ServerError({
    kind: "input",
    message: "The server cannot be reached. Check your network, and that it is running.",
  });

export interface Call {
  /** GET, or POST if there is a body. */
  method?: "DELETE";
  key?: string;
  body?: object;
  patienceMs?: number;
}

/** Throws a ServerError unless it succeeds. */
export async function fetchFromServer(route: string, call: Call): Promise<Blob> {
  const { method, key, body, patienceMs = 10_000 } = call;
  let response: Response;
  let content: Blob;
  try {
    response = await fetch(`api/${route}`, {
      method: method ?? (body ? "POST" : "GET"),
      headers: {
        ...(key && { Authorization: `Bearer ${key}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(patienceMs),
    });
    content = await response.blob();
  } catch {
    throw outOfReach();
  }
  if (response.ok) return content;
  // A proxy has its own page for a server that is down.
  if (!content.type.includes("json")) throw outOfReach();
  const { error } = v.parse(refusalSchema, JSON.parse(await content.text()));
  throw new ServerError({ kind: "input", ...error }, response.status);
}

export async function askServer<T>(
  route: string,
  schema: v.GenericSchema<unknown, T>,
  call: Call = {},
): Promise<T> {
  return v.parse(schema, JSON.parse(await (await fetchFromServer(route, call)).text()));
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ServerError && error.status === status;
