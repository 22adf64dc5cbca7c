// An item's name follows its map, so that no other map goes by the name of one that was opened.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Catalogue } from "../engine/answers/terra";
import { unusedName } from "../state/library";
import { type Design, library, sameMap, type TerraWork } from "./work";

const changed = ", changed";

/** A map that was opened has no candidates, until a search replaces it. */
const isOpened = ({ rows, candidates }: Design) => rows.length > 0 && candidates.length === 0;

/** "Fair River" while these are its rows, and "Fair River, changed" while they are not. */
export function nameFor(name: string, rows: string[], catalogue?: Catalogue): string {
  const stem = name.replace(RegExp(`(${changed})?( \\d+)?$`), "");
  const shipped = [...(catalogue?.fair ?? []), ...(catalogue?.published ?? [])].find(
    ({ title }) => title === stem,
  );
  if (!shipped) return name;
  const wanted = sameMap(shipped.rows, rows) ? stem : stem + changed;
  return name.replace(/ \d+$/, "") === wanted ? name : wanted;
}

/** A search that replaces an opened map puts its name aside, and Undo brings it back. */
export function useNaming(work: TerraWork, catalogue?: Catalogue): void {
  const named = useRef(work.value);
  const follow = async () => {
    const others = (await library.items()).filter(({ id }) => id !== work.item.id);
    const [before, now] = [named.current, work.value];
    named.current = now;
    if (before.rows.length === 0 || sameMap(before.rows, now.rows)) return;
    let name = work.name;
    if (isOpened(before) !== isOpened(now)) {
      work.amend({ otherName: name });
      name = now.otherName || (isOpened(now) ? name : "My map");
    }
    name = nameFor(name, now.rows, catalogue);
    if (name !== work.name) work.rename(unusedName(name, others));
  };
  useLayoutEffect(() => void follow(), [work.value.rows.join()]);
}
