import type { Fault } from "./protocol";

export class EngineError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export class Cancelled extends Error {}

/** Whatever was thrown, in the form that the page shows. */
export function faultOf(error: unknown): Fault {
  if (error instanceof EngineError) return error.fault;
  return { kind: "internal", message: error instanceof Error ? error.message : String(error) };
}

/** The page's own reason for not doing what the user asked, in full sentences. */
export function refusal(message: string): EngineError {
  return new EngineError({ kind: "input", message });
}
