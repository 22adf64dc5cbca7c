import { useEffect, useRef } from "preact/hooks";
import { useAnswer } from "../../engine/hooks";
import type { DorfState } from "../work";
import { Camera } from "./camera";
import { TileLayer } from "./tileLayer";

const size = { width: 340, height: 216 };

export function Thumbnail({ value }: { value: DorfState }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const map = useAnswer({ op: "dorf.view", board: value.board }).answer;
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || !map) return;
    const tiles = new TileLayer(map, { terrains: map.terrains, showsTerrain: true, dark: false });
    const camera = Object.assign(new Camera(), size);
    camera.frame(tiles.bounds);
    pen.clearRect(0, 0, size.width, size.height);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    tiles.paint(pen, camera);
  }, [map]);
  return <canvas ref={canvas} {...size} />;
}
