import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TileMap } from "../../engine/answers/dorf";
import { Button } from "../../ui/Button";
import type { Position } from "../steps";
import { type Camera, listenForGestures } from "./camera";
import { centreOf, positionAt, positionTowards } from "./geometry";
import { type Marks, paintMarks } from "./markLayer";
import { TileLayer } from "./tileLayer";

interface MapViewProps extends Marks {
  map: TileMap;
  camera: Camera;
  showsTerrain: boolean;
  /** Kept in view, and moved by the arrow keys. */
  cursor: Position;
  onPick(position: Position): void;
  onTap(position: Position): void;
}

function useDarkTheme(): boolean {
  const isDark = () => document.documentElement.dataset.theme === "dark";
  const [dark, setDark] = useState(isDark);
  useEffect(() => {
    const follow = () => setDark(isDark());
    addEventListener("themechange", follow);
    return () => removeEventListener("themechange", follow);
  }, []);
  return dark;
}

function paintMap(canvas: HTMLCanvasElement, camera: Camera, tiles: TileLayer, marks: Marks) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  camera.width = canvas.clientWidth;
  camera.height = canvas.clientHeight;
  camera.frame(tiles.bounds);
  const width = Math.round(camera.width * devicePixelRatio);
  const height = Math.round(camera.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, camera.width, camera.height);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  // Small tiles in full colour would drown the heat map.
  const competes = marks.moves.length > 0 && tiles.look.showsTerrain;
  pen.globalAlpha = competes ? Math.min(0.4 + camera.scale / 45, 1) : 1;
  tiles.paint(pen, camera);
  pen.globalAlpha = 1;
  paintMarks(pen, camera, marks, tiles.look);
}

/** The whole board on a canvas, with pan and zoom. It is painted at most once a frame. */
export function MapView(props: MapViewProps) {
  const { map, camera, showsTerrain, cursor } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = useDarkTheme();
  const tiles = useMemo(
    () => new TileLayer(map, { terrains: map.terrains, showsTerrain, dark }),
    [map, showsTerrain, dark],
  );
  const newest = useRef({ props, tiles });
  newest.current = { props, tiles };

  const repaint = useMemo(() => {
    let requested = false;
    return () => {
      if (requested) return;
      requested = true;
      requestAnimationFrame(() => {
        requested = false;
        const shown = newest.current;
        if (canvas.current) paintMap(canvas.current, camera, shown.tiles, shown.props);
      });
    };
  }, [camera]);
  const [a, b] = cursor;
  useLayoutEffect(() => camera.reveal(centreOf([a, b])), [camera, a, b]);
  useLayoutEffect(repaint);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const resizing = new ResizeObserver(repaint);
    resizing.observe(element);
    const stop = listenForGestures(element, camera, {
      onMove: repaint,
      onTap: (point) => newest.current.props.onTap(positionAt(point)),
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
    const target = positionTowards(cursor, event.key);
    if (target) props.onPick(target);
    else if (event.key === "+" || event.key === "=") zoomIn();
    else if (event.key === "-") zoomOut();
    else return;
    event.preventDefault();
  };

  return (
    <div class="dorf-map">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it has keys of its own */}
      <canvas
        ref={canvas}
        role="application"
        aria-label="The board. Arrow keys choose a position; plus and minus zoom."
        tabIndex={0}
        onKeyDown={onKeyDown}
      />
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
  );
}
