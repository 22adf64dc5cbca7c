// The page's addresses: #/terra is a game, and #/terra?map=... is a link that holds a map.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "../engine/hooks";
import type { Fault } from "../engine/protocol";

export type LinkFields = Record<string, string>;

function parse(hash: string): { game: string; fields: LinkFields } {
  const [, game = "", query = ""] = /^#?\/?([^?/]*)\/?\??(.*)$/s.exec(hash) ?? [];
  return { game, fields: Object.fromEntries(new URLSearchParams(query)) };
}

function useHashChange(listener: () => void): void {
  const newest = useRef(listener);
  newest.current = listener;
  useLayoutEffect(() => {
    const notify = () => newest.current();
    notify();
    addEventListener("hashchange", notify);
    return () => removeEventListener("hashchange", notify);
  }, []);
}

export function useGameInAddress(): string {
  const [game, setGame] = useState(() => parse(location.hash).game);
  useHashChange(() => setGame(parse(location.hash).game));
  return game;
}

export function linkTo(base: string, game: string, fields: LinkFields): string {
  // Commas are legal here, and make map strings readable.
  const query = String(new URLSearchParams(fields)).replaceAll("%2C", ",");
  return `${base.split("#")[0]}#/${game}?${query}`;
}

export interface OpenedLink {
  /** A link is being opened, so the game need not make a first map. */
  opening: boolean;
  fault?: Fault;
}

/** Hands a link's fields to `open` once, then tidies the address so that a reload keeps later edits. */
export function useLink(game: string, open: (fields: LinkFields) => unknown): OpenedLink {
  const linked = () => {
    const address = parse(location.hash);
    return address.game === game && Object.keys(address.fields).length > 0 && address.fields;
  };
  const [opening, setOpening] = useState(() => linked() !== false);
  const [attempt, fault] = useAttempt();
  useHashChange(async () => {
    const fields = linked();
    if (!fields) return;
    setOpening(true);
    if (await attempt(() => open(fields))) history.replaceState(null, "", `#/${game}`);
    setOpening(false);
  });
  return { opening, fault };
}
