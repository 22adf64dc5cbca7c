// Shows a board that the engine drew, and reports what the user does to its hexes. It knows no rules.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board, Hex } from "../engine/protocol";
import { Button } from "./Button";
import { centreOf, hexTowards, radiusOf } from "./hexGeometry";
import { type PointerHandlers, useHexPointer } from "./hexPointer";

/** An SVG document from the engine, which escapes all text in it. */
export function EnginePicture({ svg, label }: { svg: string; label?: string }) {
  const naming = label ? { role: "img" as const, "aria-label": label } : { "aria-hidden": true };
  return <div class="picture" {...naming} dangerouslySetInnerHTML={{ __html: svg }} />;
}

interface BoardViewProps extends PointerHandlers {
  board: Board;
  label: string;
  /** Outlined. */
  selected?: readonly number[];
  /** Lit up, with all others dimmed. */
  highlighted?: readonly number[];
  /** Marked with a padlock. */
  locked?: readonly number[];
  /** SVG shapes in the board's units, drawn over the picture and under the hexes that take taps. */
  children?: ComponentChildren;
  /** Any key but the arrows, Enter and Space, on the hex that has the focus. */
  onKey?(id: number, event: KeyboardEvent): void;
}

function Padlock({ hex }: { hex: Hex }) {
  const { x, y } = centreOf(hex);
  const radius = radiusOf(hex);
  return (
    <g
      class="padlock"
      transform={`translate(${x + radius / 2} ${y - radius / 2}) scale(${radius / 30})`}
    >
      <circle r="10" />
      <path d="M-4-1h8v6h-8zM-2.5-1v-2a2.5 2.5 0 0 1 5 0v2" />
    </g>
  );
}

export function BoardView(props: BoardViewProps) {
  const { board, selected = [], highlighted = [], locked = [] } = props;
  const [focused, setFocused] = useState<number>();
  const [zoomed, setZoomed] = useState(false);
  const layer = useRef<SVGSVGElement>(null);
  const { drag, listeners } = useHexPointer(props, zoomed);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = scroller.current;
    view?.scrollTo(
      (view.scrollWidth - view.clientWidth) / 2,
      (view.scrollHeight - view.clientHeight) / 2,
    );
  }, [zoomed]);
  const tabStop = board.hexes.find((hex) => hex.id === focused) ?? board.hexes[0];

  const pressKey = (hex: Hex, event: KeyboardEvent) => {
    if (event.key.startsWith("Arrow")) {
      const next = hexTowards(board.hexes, hex, event.key);
      layer.current?.querySelector<SVGElement>(`[data-hex="${next?.id}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      props.onPick?.(hex.id);
    } else {
      props.onKey?.(hex.id, event);
      return;
    }
    event.preventDefault();
  };
  const outline = (ids: readonly (number | undefined)[], kind: string) =>
    board.hexes
      .filter((hex) => ids.includes(hex.id))
      .map((hex) => (
        <g key={hex.id} class={`outline ${kind}`}>
          <polygon points={hex.corners.join(" ")} />
          <polygon points={hex.corners.join(" ")} />
        </g>
      ));

  return (
    <div class={zoomed ? "board zoomed" : "board"}>
      <div ref={scroller} class="board-scroll">
        <div class="board-layers">
          <EnginePicture svg={board.svg} />
          {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
          <svg
            ref={layer}
            class="hexes"
            role="group"
            aria-label={props.label}
            viewBox={`0 0 ${board.width} ${board.height}`}
            {...listeners}
          >
            {props.children}
            {board.hexes.map((hex) => (
              // biome-ignore lint/a11y/useSemanticElements: SVG has no button
              <polygon
                key={hex.id}
                class={
                  highlighted.length > 0 && !highlighted.includes(hex.id) ? "hex dimmed" : "hex"
                }
                data-hex={hex.id}
                points={hex.corners.join(" ")}
                role="button"
                aria-label={hex.description + (locked.includes(hex.id) ? ", locked" : "")}
                aria-pressed={selected.includes(hex.id) || undefined}
                tabindex={hex === tabStop ? 0 : -1}
                onFocus={() => setFocused(hex.id)}
                onKeyDown={(event) => pressKey(hex, event)}
              />
            ))}
            {outline(highlighted, "lit")}
            {outline([...selected, drag?.from, drag?.over], "chosen")}
            {outline([focused], "focused")}
            {board.hexes.map(
              (hex) => locked.includes(hex.id) && <Padlock key={hex.id} hex={hex} />,
            )}
          </svg>
        </div>
      </div>
      <div class="board-zoom">
        <Button
          icon={zoomed ? "zoomOut" : "zoomIn"}
          label={zoomed ? "Show the whole board" : "Enlarge the board"}
          onClick={() => setZoomed(!zoomed)}
        />
      </div>
    </div>
  );
}
