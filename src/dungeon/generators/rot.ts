import Cellular from "rot-js/lib/map/cellular.js";
import EllerMaze from "rot-js/lib/map/ellermaze.js";
import RNG from "rot-js/lib/rng.js";
import type { RandomStream } from "../../core/random.js";
import type { Sketch } from "./sketch.js";

type Visit = (x: number, y: number) => void;

/** rot-js's generators share one global source of chance. While `draw` runs, that is the level's own stream. */
function drawingFrom(dice: RandomStream, draw: () => void): void {
  const { getUniform } = RNG;
  RNG.getUniform = dice.uniform;
  try {
    draw();
  } finally {
    RNG.getUniform = getUniform;
  }
}

/** Visits the squares of smooth blobs, grown from a random `share` of the area. */
export function growBlobs(sketch: Sketch, share: number, rounds: number, visit: Visit): void {
  const cells = new Cellular(sketch.right - 1, sketch.bottom - 1);
  drawingFrom(sketch.dice, () => cells.randomize(share));
  for (let round = 1; round < rounds; round++) cells.create();
  cells.create((x, y, isAlive) => {
    if (isAlive) visit(x + 1, y + 1);
  });
}

/** Visits the open squares of a maze. Cell (c, r) is square (2c + 1, 2r + 1), and the squares between are gates. */
export function traceMaze(dice: RandomStream, columns: number, rows: number, visit: Visit): void {
  drawingFrom(dice, () =>
    new EllerMaze(2 * columns + 1, 2 * rows + 1).create((x, y, isWall) => {
      if (!isWall) visit(x, y);
    }),
  );
}
