import type { Terrain } from "../../engine/answers/dorf";
import { corners, letterSpots } from "../board/geometry";

interface TileIconProps {
  /** Fewer than six leave the rest blank. */
  edges: string;
  terrains: Terrain[];
}

export function TileIcon({ edges, terrains }: TileIconProps) {
  return (
    <svg class="dorf-tile" viewBox="-21 -19 42 38" role="img" aria-label={edges || "No tile"}>
      {letterSpots.map((spot, edge) => {
        const terrain = terrains.find(({ letter }) => letter === edges[edge]);
        const rim = corners.slice(edge, edge + 2).map(({ x, y }) => `${x * 20},${y * 20}`);
        return (
          <g key={edge}>
            <polygon
              points={`0,0 ${rim.join(" ")}`}
              fill={terrain?.colour ?? "var(--sunken)"}
              stroke={terrain?.colour ?? "var(--line)"}
            />
            <text x={spot.x * 20} y={spot.y * 20 + 3} fill={terrain?.ink ?? "var(--error)"}>
              {edges[edge]}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
