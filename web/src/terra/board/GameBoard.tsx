// A game's position on its own map, and the controls that step through it.

import type { Building, Frame, Laid, Terrain } from "../../engine/answers/terra";
import type { Hex } from "../../engine/protocol";
import { BoardView } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { centreOf } from "../../ui/hexGeometry";
import { homeTerrain } from "../tabs/figures";
import type { Viewing } from "../tabs/watching";
import { water } from "../work";
import { useBareBoard, Veil } from "./HeatBoard";

/** Each outline lies within 22 units of its origin, where a hex has a radius of 42. */
export const pieces: Record<Building["kind"], { name: string; outline: string }> = {
  D: { name: "dwelling", outline: "M-12 14V0L0-12 12 0v14z" },
  TP: { name: "trading post", outline: "M-19 15V-7l10-12L1-7v5h18v17z" },
  TE: { name: "temple", outline: "M0-16a16 16 0 1 0 .01 0z" },
  SH: { name: "stronghold", outline: "M-20 16v-33h9v7h6.5v-7h9v7H11v-7h9v33z" },
  SA: { name: "sanctuary", outline: "M-22 16V2A22 19 0 0 1 22 2v14z" },
};

export const townStar = "M0-12 3.5-4.5 11.5-3.5 5.5 2 7 10 0 6-7 10-5.5 2-11.5-3.5-3.5-4.5z";

function Piece({ hex, building, colour }: { hex: Hex; building: Building; colour?: string }) {
  const { x, y } = centreOf(hex);
  return (
    <g class="terra-piece" transform={`translate(${x} ${y - 10})`}>
      {/* It hides the terrain's symbol. */}
      <circle r={19.5} fill={colour} />
      <path d={pieces[building.kind].outline} />
      {building.town && <path class="terra-town" d={townStar} transform="translate(23 -12)" />}
    </g>
  );
}

function Bridge({ from, to, colour }: { from: Hex; to: Hex; colour?: string }) {
  const [start, end] = [centreOf(from), centreOf(to)];
  const at = (share: number) =>
    `${start.x + (end.x - start.x) * share} ${start.y + (end.y - start.y) * share}`;
  const span = `M${at(0.3)}L${at(0.7)}`;
  return (
    <g class="terra-bridge">
      <path d={span} />
      <path d={span} />
      <path d={span} stroke={colour} />
    </g>
  );
}

/** A numbered or lettered disc on a hex. */
export interface Pin {
  hex: number;
  sign: string;
  /** For a screen reader. */
  meaning: string;
  isMuted?: boolean;
}

function PinMark({ hex, pin }: { hex: Hex; pin: Pin }) {
  const { x, y } = centreOf(hex);
  return (
    <g class="terra-pin" data-muted={pin.isMuted}>
      <circle cx={x + (pin.isMuted ? 18 : -18)} cy={y + 16} r={19} />
      <text x={x + (pin.isMuted ? 18 : -18)} y={y + 16}>
        {pin.sign}
      </text>
    </g>
  );
}

interface GameBoardProps {
  game: Laid;
  frame: Frame;
  terrains: Terrain[];
  pins?: Pin[];
  /** Where the player can do something. */
  open?: number[];
  picked?: number;
  onPick?(hex: number): void;
}

export function GameBoard(props: GameBoardProps) {
  const { game, frame, terrains, pins = [], open = [], picked, onPick } = props;
  const outline = game.map.replaceAll(",", "").trim().split("\n");
  const buildingOn = (id: number) => frame.buildings.find(({ hex }) => hex === id);
  const notes = (id: number) => [
    ...piecesOn(id),
    ...(open.includes(id) ? ["you can act here"] : []),
    ...pins.flatMap(({ hex, meaning }) => (hex === id ? meaning : [])),
  ];
  const piecesOn = (id: number) => {
    const building = buildingOn(id);
    if (!building) return [];
    const bridged = frame.bridges.some(({ from, to }) => from === id || to === id);
    return [
      `${pieces[building.kind].name} of the ${game.seats[building.seat]?.title}`,
      ...(building.town ? ["in a town"] : []),
      ...(bridged ? ["with a bridge"] : []),
    ];
  };
  const board = useBareBoard(outline, notes, frame.terrain);
  if (!board) return null;
  const colourOf = (seat: number) => homeTerrain(terrains, game.seats[seat]?.home)?.colour;
  return (
    <BoardView
      {...{ board, onPick }}
      label="The game"
      selected={picked === undefined ? frame.changed : [picked]}
    >
      {board.hexes.map((hex) => {
        const building = buildingOn(hex.id);
        if (building)
          return <Piece key={hex.id} {...{ hex, building }} colour={colourOf(building.seat)} />;
        const isFaded = frame.terrain[hex.id] !== water && !open.includes(hex.id);
        return isFaded && <Veil key={hex.id} hex={hex} opacity={0.4} />;
      })}
      {frame.bridges.map((bridge) => {
        const [from, to] = [board.hexes[bridge.from], board.hexes[bridge.to]];
        const colour = colourOf(bridge.seat);
        return from && to && <Bridge key={`${from.id} ${to.id}`} {...{ from, to, colour }} />;
      })}
      {board.hexes.map(
        (hex) =>
          open.includes(hex.id) && (
            <polygon key={hex.id} class="terra-open" points={hex.corners.join(" ")} />
          ),
      )}
      {pins.map((pin) => {
        const hex = board.hexes[pin.hex];
        return hex && <PinMark key={`${pin.hex} ${pin.sign}`} {...{ hex, pin }} />;
      })}
    </BoardView>
  );
}

export function GameControls({ viewing }: { viewing: Viewing }) {
  const { frames, frame, step, goTo, isPlaying, setPlaying } = viewing;
  const last = frames.length - 1;
  return (
    <div class="terra-stage-note">
      <div class="terra-toolbar terra-transport slider">
        <Button
          repeats
          icon="left"
          label="Move back"
          disabled={step === 0}
          onClick={() => goTo(step - 1)}
        />
        <Button
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play the moves"}
          onClick={() => setPlaying(!isPlaying)}
        />
        <Button
          repeats
          icon="right"
          label="Next move"
          disabled={step === last}
          onClick={() => goTo(step + 1)}
        />
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`${step + 1} of ${frames.length}, ${frame.stage}`}
          min={0}
          max={last}
          value={step}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </div>
      <p class="terra-move" role="status">
        <b>{frame.stage}.</b> {frame.text}
      </p>
    </div>
  );
}
