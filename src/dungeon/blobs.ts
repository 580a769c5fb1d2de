import Cellular from "rot-js/lib/map/cellular.js";
import type { RandomStream } from "../core/random.js";
import type { Box } from "./sketch.js";

/** Visits the squares of smooth blobs, grown by rot-js from a random `share` of a box. */
export function growBlobs(
  dice: RandomStream,
  [left, top, right, bottom]: Box,
  share: number,
  visit: (x: number, y: number) => void,
): void {
  const cells = new Cellular(right - left + 1, bottom - top + 1, { born: [5, 6, 7, 8], survive: [3, 4, 5, 6, 7, 8] });
  // Its own `randomize` would draw on rot-js's one global source of chance.
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) cells.set(x - left, y - top, Number(dice.chance(share)));
  cells.create((x, y, isAlive) => {
    if (isAlive) visit(left + x, top + y);
  });
}
