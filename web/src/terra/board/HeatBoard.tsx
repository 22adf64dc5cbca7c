// The map with a play-test's findings on it. A tap reads a hex out, and changes nothing.
import { useAnswer } from "../../engine/hooks";
import type { Board, Hex } from "../../engine/protocol";
import { BoardView } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { centreOf } from "../../ui/hexGeometry";
import { mapText } from "../work";
import type { HeatKind, HexHeat } from "./heat";

/** With no marks of broken requirements. `notes` adds to what a screen reader says of a hex, and `terrain` is that of a frame of a game. */
export function useBareBoard(
  rows: string[],
  notes: (hex: number) => string[],
  terrain?: string,
): Board | undefined {
  const board = useAnswer({ op: "terra.sketch", map: mapText(rows), board: true, terrain }).answer
    ?.board;
  const described = (hex: Hex) => ({
    ...hex,
    description: [hex.description, ...notes(hex.id)].join(", "),
  });
  return board && { ...board, hexes: board.hexes.map(described) };
}

export function Veil({ hex, opacity }: { hex: Hex; opacity: number }) {
  return <polygon class="terra-veil" points={hex.corners.join(" ")} opacity={opacity} />;
}

/** From pale to a deep purple, which no terrain has. */
const heatColour = (heat: number) => `hsl(${310 - 25 * heat} 70% ${97 - 72 * heat}%)`;

function HeatMark({ hex, found }: { hex: Hex; found: HexHeat }) {
  const { x, y } = centreOf(hex);
  const { heat, percent } = found;
  return (
    <g class="terra-heat">
      <Veil hex={hex} opacity={0.7 * (1 - heat)} />
      {percent !== undefined && (
        <>
          <circle cx={x} cy={y - 13} r={22} fill={heatColour(heat)} />
          <text x={x} y={y - 13} fill={heat > 0.55 ? "#ffffff" : "#11131a"}>
            {percent.toFixed(0)}
          </text>
        </>
      )}
    </g>
  );
}

interface HeatProps {
  kind: HeatKind;
  hexes: HexHeat[];
  picked?: number;
}

export function HeatBoard(props: HeatProps & { rows: string[]; onPick(hex: number): void }) {
  const { kind, hexes, picked, rows, onPick } = props;
  const board = useBareBoard(rows, (id) =>
    hexes.flatMap(({ hex, text }) => (hex === id ? text : [])),
  );
  if (!board) return null;
  return (
    <BoardView
      {...{ board, onPick }}
      label={`The map: ${kind.label}`}
      selected={picked === undefined ? [] : [picked]}
    >
      {hexes.map((found) => {
        const hex = board.hexes[found.hex];
        return hex && <HeatMark key={hex.id} hex={hex} found={found} />;
      })}
    </BoardView>
  );
}

export function HeatLegend({ kind, hexes, picked, onHide }: HeatProps & { onHide(): void }) {
  const found = hexes.find(({ hex }) => hex === picked);
  return (
    <div class="terra-stage-note">
      <div class="terra-toolbar">
        <b>{kind.label}</b>
        <Button onClick={onHide}>Hide</Button>
      </div>
      <small role="status">{found ? `${found.name}: ${found.text}.` : kind.meaning}</small>
    </div>
  );
}
