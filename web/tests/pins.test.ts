import assert from "node:assert/strict";
import { test } from "node:test";
import { type Box, overlap, spotFor } from "../src/dorf/board/pins";
import { seeded } from "./support/random";

test("pins of neighbouring hexes cover neither each other nor the hexes", () => {
  const random = seeded(1);
  const radius = 12;
  for (let trial = 0; trial < 100; trial++) {
    const hexes: Box[] = Array.from({ length: 4 }, () => ({
      x: random(60),
      y: random(60),
      width: radius,
      height: radius,
    }));
    const taken = [...hexes];
    for (const hex of hexes) {
      const pin = spotFor({ ...hex, width: 30 + random(30), height: 20 }, taken, radius);
      assert.ok(!taken.some((box) => overlap(pin, box)), `trial ${trial}`);
      assert.ok(Math.hypot(pin.x - hex.x, pin.y - hex.y) < 90, "the pin is far from its hex");
      taken.push(pin);
    }
  }
});
