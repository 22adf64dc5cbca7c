import { type Art, pathUnit } from "../board/art";
import { corners, letterSpots, rotated } from "../board/geometry";

export interface IconStyle {
  art: Art;
  turn: number;
  showsLetters: boolean;
}

const pointsOf = (points: typeof corners) =>
  points.map(({ x, y }) => `${x * pathUnit},${y * pathUnit}`).join(" ");

/** Fewer than six edges leave the rest blank. An unfinished or mistyped tile shows its letters. */
export function TileIcon({ edges, art, turn, showsLetters }: IconStyle & { edges: string }) {
  const patches = art.guessedPatches(edges);
  const blanks = [0, 1, 2, 3, 4, 5].filter((side) => !art.terrainOf(edges[side]));
  const paths = (coats: (typeof patches)[number]["near"]) =>
    coats.map(({ colour, path }, i) => <path key={i} d={path} fill={colour} />);
  const props = patches
    .flatMap((patch) => patch.props)
    .map((prop) => ({ ...prop, ...rotated(prop, turn) }))
    .sort((a, b) => a.y - b.y);
  return (
    <svg
      class="dorf-tile"
      viewBox="-1050 -1050 2100 2100"
      role="img"
      aria-label={edges || "No tile"}
    >
      <g transform={`rotate(${turn})`}>
        <polygon points={pointsOf(corners)} fill={art.shapes.grass} />
        {patches.map((patch) => paths(patch.near))}
        {blanks.map((side) => (
          <polygon
            key={side}
            class="dorf-blank"
            points={`0,0 ${pointsOf(corners.slice(side, side + 2))}`}
          />
        ))}
      </g>
      {props.map(({ prop, x, y, size }, i) => (
        <g key={i} transform={`translate(${x * pathUnit} ${y * pathUnit}) scale(${size})`}>
          {paths(art.coatsOf(prop))}
        </g>
      ))}
      {(showsLetters || blanks.length > 0) &&
        letterSpots.map((spot, side) => {
          const { x, y } = rotated(spot, turn);
          return (
            <text key={side} x={x * pathUnit} y={y * pathUnit + 160}>
              {edges[side]}
            </text>
          );
        })}
    </svg>
  );
}
