import { useEffect, useRef } from "preact/hooks";
import { useAnswer } from "../../engine/hooks";
import type { DorfState } from "../work";
import { useArt } from "./art";
import { Camera } from "./camera";
import { Landscape } from "./landscape";

const size = { width: 340, height: 216 };
const style = { showsTerrain: true, showsLetters: false, dark: false, turn: 0 };

export function Thumbnail({ value }: { value: DorfState }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const art = useArt();
  const map = useAnswer({ op: "dorf.view", board: value.board }).answer;
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || !map || !art) return;
    const landscape = new Landscape({ art, ...style });
    landscape.show(map, landscape.style);
    const camera = Object.assign(new Camera(), size);
    camera.frame(landscape.rim, 0);
    pen.clearRect(0, 0, size.width, size.height);
    landscape.prepare(camera, Infinity);
    landscape.paint(pen, camera);
  }, [map, art]);
  return <canvas ref={canvas} {...size} />;
}
