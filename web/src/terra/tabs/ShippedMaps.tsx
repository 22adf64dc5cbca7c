import type { Shipped } from "../../engine/answers/terra";
import { useAttempt } from "../../engine/hooks";
import { ErrorNote } from "../../ui/notes";
import { Thumbnail } from "../board/Thumbnail";

/** Opens a map as a new item of the library. */
export type OpenMap<Map> = (map: Map) => Promise<unknown>;

export function ShippedMaps<Map extends Shipped>(props: { maps?: Map[]; open: OpenMap<Map> }) {
  const { maps = [], open } = props;
  const [attempt, fault] = useAttempt();
  return (
    <>
      <div class="terra-shipped">
        {maps.map((map) => (
          <button key={map.name} type="button" onClick={() => attempt(() => open(map))}>
            <Thumbnail value={map} />
            {map.title}
          </button>
        ))}
      </div>
      <ErrorNote fault={fault} />
    </>
  );
}
