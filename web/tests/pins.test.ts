import assert from "node:assert/strict";
import { test } from "node:test";
import { pinHeight, placePins } from "../src/dorf/board/pins";
import { seeded } from "./support/random";

test("crowded pins never overlap, and all come back when there is room", () => {
  const random = seeded(1);
  const crowd = Array.from({ length: 20 }, (_, i) => ({
    label: String(i),
    x: random(100),
    y: 5 * i,
    width: 30 + random(40),
  }));
  const shown = placePins(crowd, crowd, 5);
  assert.equal(shown[0].label, "0");
  for (const [i, a] of shown.entries()) {
    for (const b of shown.slice(0, i)) {
      const apart = Math.abs(a.x - b.x) >= (a.width + b.width) / 2;
      assert.ok(apart || Math.abs(a.y - b.y) >= pinHeight, `${a.label} lies on ${b.label}`);
    }
  }
  const zoomed = crowd.map((pin) => ({ ...pin, x: 20 * pin.x, y: 20 * pin.y }));
  assert.equal(placePins(zoomed, zoomed, 20).length, crowd.length);
});
