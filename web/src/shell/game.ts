import type { ComponentType } from "preact";

/** How a game offers itself to the page. */
export interface Game {
  /** Its address, #/terra, and the name of its accent colour in styles/theme.css. */
  id: string;
  name: string;
  /** For the navigation bar on a phone. */
  shortName: string;
  /** For the opening view: what it does, and a sentence or two more. */
  promise: string;
  summary: string;
  /** An SVG from the engine, with no paper, for the opening view. It should take milliseconds. */
  preview(): Promise<string>;
  /** A `Workspace`, with the game's library and view. */
  View: ComponentType;
  /** A second one, with a library and an address of its own. */
  annex?: { id: string; View: ComponentType };
}
