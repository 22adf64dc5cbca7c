// The text in which a player types the next tiles. The engine says whether a word is a tile.

const edgeCount = 6;
const knownTiles = 3;

/** A seventh letter starts the next word, so that no key is needed between tiles. */
export function wordsOf(hand: string): string[] {
  return hand.toUpperCase().match(/[^\s,;]{1,6}/g) ?? [];
}

/** One letter stands for six alike. */
export function spelledOut(word: string): string {
  return word.length === 1 ? word.repeat(edgeCount) : word;
}

/** The words to ask about: all but a last one that is still being typed. */
export function typedTiles(hand: string): string[] {
  const words = wordsOf(hand).map(spelledOut);
  return words.at(-1)?.length === edgeCount ? words : words.slice(0, -1);
}

/** Nothing if the hand is full. */
export function withLetter(hand: string, letter: string): string | undefined {
  const words = wordsOf(hand + letter);
  return words.length > knownTiles ? undefined : words.join(" ");
}

/** For a space: a single letter before it becomes a whole tile. */
export function withTileEnded(hand: string): string {
  return wordsOf(hand).map(spelledOut).join(" ");
}

export function withoutLastLetter(hand: string): string {
  return hand.trimEnd().slice(0, -1).trimEnd();
}

export function withoutFirstTile(hand: string): string {
  return wordsOf(hand).slice(1).map(spelledOut).join(" ");
}

/** Clockwise, by sixths of a circle. */
export function turned(edges: string, turns: number): string {
  const cut = edgeCount - (((turns % edgeCount) + edgeCount) % edgeCount);
  return edges.slice(cut) + edges.slice(0, cut);
}

export const isTurnOf = (one: string, other: string): boolean =>
  one.length === other.length && (one + one).includes(other);

/** How to get from the tile as dealt to the tile as it lies. */
export function turnsInWords(dealt: string, lying: string): string {
  const turns = [0, 1, -1, 2, -2].find((count) => turned(dealt, count) === lying) ?? 3;
  if (turns === 0) return "no turn";
  const count = Math.abs(turns) === 1 ? "1 turn" : `${Math.abs(turns)} turns`;
  return `${count} ${turns > 0 ? "clockwise" : "anticlockwise"}`;
}
