import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import type { Position } from "../steps";
import type { Camera } from "./camera";
import { centreOf, positionAt, positionTowards } from "./geometry";
import { listenForGestures } from "./gestures";
import { paintInset, type Stop } from "./inset";
import type { Landscape } from "./landscape";
import { turnStep } from "./look";
import { type Marks, paintMarks } from "./markLayer";

interface MapViewProps extends Marks {
  landscape: Landscape;
  camera: Camera;
  /** Kept in view, and moved by the arrow keys. */
  cursor: Position;
  route: Stop[];
  onPick(position: Position): void;
  onTap(position: Position): void;
}

/** The milliseconds that a frame spends on new parts of the landscape. */
const timeFor = { movingFrame: 3, stillFrame: 8 };

/** Gives whether the landscape was whole. */
function paintMap(canvas: HTMLCanvasElement, inset: HTMLCanvasElement, props: MapViewProps) {
  const { camera, landscape, route, look, moves } = props;
  const pen = camera.startFrame(canvas);
  camera.frame(landscape.rim);
  const isWhole = landscape.prepare(camera, timeFor.movingFrame);
  // Small tiles in full colour would drown the heat map.
  const competes = moves.length > 0 && look.showsAllRanks && look.showsTerrain;
  canvas.dataset.whole = String(isWhole);
  landscape.paint(pen, camera);
  if (competes && camera.scale < 24) {
    pen.globalCompositeOperation = "destination-out";
    pen.fillStyle = `rgb(0 0 0 / ${0.55 - camera.scale / 45})`;
    pen.fillRect(0, 0, camera.width, camera.height);
    pen.globalCompositeOperation = "source-over";
  }
  paintMarks(pen, camera, props, landscape.style);

  inset.hidden = landscape.rim.every((point) => camera.sees(point, 0));
  if (inset.hidden) return isWhole;
  const view = { route, turn: camera.turn, map: camera, milliseconds: 1 };
  return paintInset(inset, landscape, view) && isWhole;
}

/** Paints at most once a frame, and goes on until the landscape is whole. */
function framePainter(paint: () => boolean, prepare: () => boolean): () => void {
  let requested = false;
  let isStale = false;
  let waited = 0;
  const frame = () => {
    // While only the landscape is lacking, most frames spend all their time on that.
    const shows = isStale || waited >= 5 || prepare();
    waited = shows ? 0 : waited + 1;
    isStale = false;
    requested = !shows || !paint();
    if (requested) requestAnimationFrame(frame);
  };
  return () => {
    isStale = true;
    if (!requested) requestAnimationFrame(frame);
    requested = true;
  };
}

function Switches({ look }: MapViewProps) {
  const { showsAllRanks, showsLetters } = look;
  return (
    <div class="dorf-map-switches">
      <Button pressed={showsAllRanks} onClick={() => look.showAllRanks(!showsAllRanks)}>
        All ranks
      </Button>
      <Button pressed={showsLetters} onClick={() => look.showLetters(!showsLetters)}>
        Letters
      </Button>
    </div>
  );
}

function Compass({ look }: MapViewProps) {
  const turnBy = (degrees: number) => () => look.setTurn(look.turn + degrees);
  return (
    <div class="dorf-compass" data-repeats>
      <Button icon="turnLeft" label="Turn the map anticlockwise" onClick={turnBy(-turnStep)} />
      <Button label="Put north at the top" onClick={() => look.setTurn(0)}>
        <svg
          class="icon"
          viewBox="-12 -12 24 24"
          style={{ rotate: `${look.turn}deg` }}
          aria-hidden="true"
        >
          <path d="M0-11 5 0H-5z" fill="var(--error)" stroke="none" />
          <path d="M0 10 4 1H-4z" stroke-width="1.3" />
        </svg>
      </Button>
      <Button icon="turnRight" label="Turn the map clockwise" onClick={turnBy(turnStep)} />
    </div>
  );
}

/** The whole board on a canvas, with pan, zoom and turn. */
export function MapView(props: MapViewProps) {
  const { camera, cursor, look } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const inset = useRef<HTMLCanvasElement>(null);
  const newest = useRef(props);
  newest.current = props;

  const repaint = useMemo(
    () =>
      framePainter(
        () =>
          !canvas.current ||
          !inset.current ||
          paintMap(canvas.current, inset.current, newest.current),
        () => newest.current.landscape.prepare(camera, timeFor.stillFrame),
      ),
    [camera],
  );
  const [a, b] = cursor;
  useLayoutEffect(() => void Object.assign(camera, { turn: look.turn }), [camera, look.turn]);
  useLayoutEffect(() => camera.reveal(centreOf([a, b])), [camera, a, b]);
  useLayoutEffect(repaint);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const resizing = new ResizeObserver(repaint);
    resizing.observe(element);
    const stop = listenForGestures(element, camera, {
      onMove: repaint,
      onTap: (point) => newest.current.onTap(positionAt(point)),
      onTurned: () => newest.current.look.setTurn(camera.turn),
    });
    return () => {
      stop();
      resizing.disconnect();
    };
  }, [camera, repaint]);

  const moving = (move: () => unknown) => () => {
    move();
    repaint();
  };
  const zoomIn = moving(() => camera.zoom(1.6));
  const zoomOut = moving(() => camera.zoom(1 / 1.6));
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = positionTowards(cursor, event.key, look.turn);
    if (target) props.onPick(target);
    else if (event.key === "+" || event.key === "=") zoomIn();
    else if (event.key === "-") zoomOut();
    else return;
    event.preventDefault();
  };

  return (
    <>
      <div class="dorf-map">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it has keys of its own */}
        <canvas
          ref={canvas}
          role="application"
          aria-label="The board. Arrow keys choose a position; plus and minus zoom; Shift with Q or E turns it."
          tabIndex={0}
          onKeyDown={onKeyDown}
        />
        <Switches {...props} />
        <Compass {...props} />
        <div class="dorf-map-buttons" data-repeats>
          <Button icon="zoomIn" label="Zoom in" onClick={zoomIn} />
          <Button icon="zoomOut" label="Zoom out" onClick={zoomOut} />
          <Button
            icon="target"
            label="Go to the chosen position"
            onClick={moving(() => camera.closeIn(centreOf(cursor)))}
          />
          <Button
            icon="hex"
            label="Show the whole board"
            onClick={moving(() => Object.assign(camera, { showsAll: true }))}
          />
        </div>
      </div>
      <canvas
        ref={inset}
        class="dorf-inset"
        role="img"
        aria-label="The whole board, with an arrow from the last move"
      />
    </>
  );
}
