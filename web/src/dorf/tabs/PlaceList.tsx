import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import type { Position } from "../steps";

interface PlaceListProps<T> {
  items: T[];
  onChoose(item: T): void;
  isChosen?(item: T): boolean;
  children(item: T, index: number): ComponentChildren;
}

/** Each item leads to its place on the map. */
export function PlaceList<T extends { pos: Position }>(props: PlaceListProps<T>) {
  const { items, onChoose, isChosen, children } = props;
  const [shown, setShown] = useState(10);
  const more = Math.min(items.length - shown, 50);
  return (
    <>
      <ul class="dorf-list">
        {items.slice(0, shown).map((item, index) => (
          <li key={`${item.pos} ${index}`}>
            <button
              type="button"
              class="dorf-item"
              aria-pressed={isChosen?.(item)}
              onClick={() => onChoose(item)}
            >
              {children(item, index)}
            </button>
          </li>
        ))}
      </ul>
      {more > 0 && (
        <Button kind="quiet" onClick={() => setShown(shown + more)}>
          Show {more} more
        </Button>
      )}
    </>
  );
}
