// The page's addresses: #/terra is a game, and #/terra?map=... is a link that holds a map.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { refusal } from "../engine/errors";

export type LinkFields = Record<string, string | undefined>;

export function cutShort(): Error {
  return refusal("This link is cut short. Copy the whole of it, or ask for it again.");
}

function parse(hash: string): { game: string; query: string } {
  const [, game = "", query = ""] = /^#?\/?([a-z\d-]*)\/?(?:\?(.*))?/s.exec(hash) ?? [];
  return { game, query };
}

/** Its first field says that it has a last one, so that a link which was cut anywhere is known. */
export function linkTo(base: string, game: string, fields: LinkFields): string {
  const given = Object.entries(fields).filter((field): field is [string, string] => !!field[1]);
  const query = new URLSearchParams([["link", "2"], ...given, ["end", "1"]]);
  // Commas are legal here, and make map strings readable.
  return `${base.split("#")[0]}#/${game}?${String(query).replaceAll("%2C", ",")}`;
}

/** Links of version 1.0 have no `link` field. */
export function readQuery(query: string): LinkFields {
  // What a sentence leaves on a link's end.
  const bare = query.replace(/(?:[.,;:!?)\]>"'\s]|%22|%3E|%20){1,8}$/i, "");
  const fields: LinkFields = Object.fromEntries(new URLSearchParams(bare));
  if (fields.link === undefined) return fields;
  if (fields.end !== "1") throw cutShort();
  if (fields.link !== "2") throw refusal("This link is from a newer Hexwright.");
  return fields;
}

/** The part from # of a Hexwright link among pasted text. */
export function linkIn(text: string): string | undefined {
  return /#\/(?:terra|ti4|dorf)\?\S+/.exec(text)?.[0];
}

/** Takes a secret out of any address that the page is given, before a view could show or read it. */
export function takeFromAddress(field: string, take: (value: string) => void): void {
  const look = () => {
    const { game, query } = parse(location.hash);
    const value = /^\w+/.exec(new URLSearchParams(query).get(field) ?? "")?.[0];
    if (!value) return;
    history.replaceState(null, "", `#/${game}`);
    take(value);
  };
  look();
  addEventListener("hashchange", look);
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

/**
 * Hands a link's query to `open` once, then tidies the address so that a reload keeps later edits.
 * True until the link that the view started with is open.
 */
export function useLink(game: string, open: (query: string) => Promise<unknown>): boolean {
  const linked = () => {
    const address = parse(location.hash);
    return address.game === game ? address.query : "";
  };
  const [opening, setOpening] = useState(() => linked() !== "");
  useHashChange(async () => {
    const query = linked();
    if (!query) return;
    await open(query);
    if (linked() === query) history.replaceState(null, "", `#/${game}`);
    setOpening(false);
  });
  return opening;
}
