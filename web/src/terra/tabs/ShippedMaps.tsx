import type { Shipped } from "../../engine/answers/terra";
import { useAttempt } from "../../engine/hooks";
import type { Source } from "../../engine/protocol";
import { ErrorNote } from "../../ui/notes";
import { Thumbnail } from "../board/Thumbnail";

/** Opens a map as a new item of the library. */
export type OpenMap = (source: Source, name?: string) => Promise<unknown>;

export function ShippedMaps({ maps = [], open }: { maps?: Shipped[]; open: OpenMap }) {
  const [attempt, fault] = useAttempt();
  return (
    <>
      <div class="terra-shipped">
        {maps.map((map) => (
          <button
            key={map.name}
            type="button"
            onClick={() => attempt(() => open(map.name, map.title))}
          >
            <Thumbnail value={map} />
            {map.title}
          </button>
        ))}
      </div>
      <ErrorNote fault={fault} />
    </>
  );
}
