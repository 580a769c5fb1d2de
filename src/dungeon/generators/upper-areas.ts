import { Terrain } from "../../engine/terrain.js";
import { centreOf, lattice, wallAt } from "./lattice.js";
import { growBlobs } from "./rot.js";
import type { Box, Sketch } from "./sketch.js";

/** Ragged hollows in bare stone. */
export function drawCaves(sketch: Sketch): void {
  growBlobs(sketch, 0.53, 2, (x, y) => sketch.set(x, y, Terrain.Floor));
  sketch.scatter(sketch.inside, 220, Terrain.Stone);
}

/** Cages on both sides of a pillared walk. The stairs are in the last two. */
export function drawZoo(sketch: Sketch): void {
  const { dice, right, bottom } = sketch;
  sketch.octagon([1, 5, 7, 12], 2, Terrain.Floor);
  sketch.fill([7, 7, right - 3, 10], Terrain.Floor);
  sketch.mark("start", sketch.at(1, 8));
  for (let x = 10; x < right - 4; x += 4) sketch.set(x, x % 8 < 4 ? 8 : 9, Terrain.Wall);
  for (const isNorth of [true, false]) {
    for (let left = 10; left < right - 4; ) {
      const wanted = left + dice.between(4, 7);
      const isLast = wanted > right - 7;
      const end = isLast ? right - 1 : wanted;
      const depth = dice.between(3, 5);
      const cage: Box = isNorth ? [left, 6 - depth, end, 5] : [left, bottom - 5, end, bottom - 6 + depth];
      const { x, y } = centreOf(cage);
      sketch.octagon(cage, depth > 3 ? 1 : 0, Terrain.Floor);
      sketch.set(x, isNorth ? 6 : bottom - 6, Terrain.ClosedDoor);
      const back = sketch.at(x, isNorth ? cage[1] : cage[3]);
      if (isLast) sketch.mark("stairs", back);
      else sketch.mark("den", sketch.at(x, y));
      left = end + 2;
    }
  }
}

/** A maze of lawns. Hedges swallow rays, so only the trees give a bounce. */
export function drawGarden(sketch: Sketch): void {
  const { dice } = sketch;
  const { chambers, gates } = lattice(sketch, 6, 3, 1 / 4);
  sketch.each(sketch.inside, (x, y) => sketch.set(x, y, dice.oneIn(10) ? Terrain.Trifid : Terrain.Hedge));
  for (const lawn of chambers) {
    const [left, top, right, bottom] = lawn;
    sketch.fill(lawn, Terrain.Floor);
    for (const x of [left - 1, right + 1]) for (const y of [top - 1, bottom + 1]) sketch.set(x, y, Terrain.Tree);
    sketch.scatter(lawn, 2, dice.oneIn(4) ? Terrain.Pool : Terrain.Tree);
  }
  for (const gate of gates) {
    if (gate.isOpen) sketch.fill(wallAt(gate, dice.below(2)), Terrain.Floor);
    else if (dice.oneIn(2)) sketch.fill(wallAt(gate, 1), Terrain.Tree);
  }
}
