// Quests, flags and stations on the map, each with the number that the game shows over it.
import type { Marker } from "../../engine/answers/dorf";
import { type Art, black, type Pen } from "./art";
import type { Camera } from "./camera";
import { centreOf, type Point } from "./geometry";
import { type Box, overlap, spotFor } from "./pins";
import { stamp } from "./tiles";

const icon = 14;
const padding = 3;
const digitWidth = 7.5;
/** A hex's radius in pixels, from which a station's own building shows well enough. */
const plainToSee = 18;

function boxOf({ props, text }: Marker, at: Point): Box {
  const width = icon * props.length + digitWidth * text.length + 2 * padding;
  return { ...at, width, height: icon + 2 * padding };
}

function paintBubble(pen: Pen, art: Art, { props, text }: Marker, box: Box): void {
  const left = box.x - box.width / 2;
  pen.beginPath();
  pen.roundRect(left, box.y - box.height / 2, box.width, box.height, 6);
  pen.fillStyle = "#ffffff";
  pen.fill();
  pen.stroke();
  props.forEach((prop, i) => {
    const at = { x: left + padding + icon * (i + 0.5), y: box.y };
    stamp(pen, at, icon, 0, () => art.paint(pen, art.coatsOf(prop)));
  });
  pen.fillStyle = black;
  pen.fillText(text, box.x + (icon * props.length) / 2, box.y + 0.5);
}

/** A quest is round, and a station square. */
function paintDot(pen: Pen, { kind }: Marker, { x, y }: Point, radius: number): void {
  pen.beginPath();
  if (kind === "station") pen.rect(x - radius * 0.7, y - radius * 0.7, radius * 1.4, radius * 1.4);
  else pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = "#ffffff";
  pen.fill();
  pen.stroke();
}

/**
 * Earlier markers choose first, and one with no room moves aside, or is only a dot. Adds the
 * room that they take to `taken`.
 */
export function paintMarkers(
  pen: Pen,
  camera: Camera,
  art: Art,
  { markers, showsNumbers }: { markers: Marker[]; showsNumbers: boolean },
  taken: Box[],
): void {
  Object.assign(pen, { strokeStyle: "#453f3b", lineWidth: 1 });
  pen.font = "700 12px Helvetica, Arial, sans-serif";
  const bubbles: [Marker, Box][] = [];
  for (const marker of markers) {
    const centre = centreOf(marker.pos);
    const isStation = marker.kind === "station";
    if (!camera.sees(centre, 1) || (isStation && camera.scale >= plainToSee)) continue;
    const box = boxOf(marker, camera.toScreen(centre));
    const isWanted = showsNumbers && (!isStation || camera.scale >= 7);
    const isClear = (spot: Box) => !taken.some((other) => overlap(spot, other));
    const mayMove = isWanted && !isStation && camera.scale >= 10;
    const spot = mayMove && !isClear(box) ? spotFor(box, taken, 6) : box;
    const isShown = isWanted && isClear(spot);
    if (isShown) {
      taken.push(spot);
      bubbles.push([marker, spot]);
      pen.beginPath();
      pen.moveTo(box.x, box.y);
      pen.lineTo(spot.x, spot.y);
      pen.stroke();
    }
    if (!isShown || spot !== box) paintDot(pen, marker, box, Math.min(1 + camera.scale * 0.7, 4));
  }
  for (const [marker, box] of bubbles) paintBubble(pen, art, marker, box);
}
