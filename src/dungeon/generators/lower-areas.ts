import { Terrain } from "../../engine/terrain.js";
import { centreOf, lattice, wallAt } from "./lattice.js";
import { type Box, SIDES, type Sketch } from "./sketch.js";

/** Three floors side by side: two filler wings, and the middle. Pillars keep breaking the line of sight. */
export function drawSheol(sketch: Sketch): void {
  const { dice, right, bottom } = sketch;
  const third = Math.floor(right / 3);
  const floors: [string, Box][] = [
    ["near wing", [1, 2, third - 1, bottom - 2]],
    ["middle", [third + 1, 1, right - third - 1, bottom - 1]],
    ["far wing", [right - third + 1, 2, right - 1, bottom - 2]],
  ];
  for (const [name, box] of floors) {
    sketch.octagon(box, 4, Terrain.Floor);
    sketch.each([box[0] + 2, box[1] + 2, box[2] - 2, box[3] - 2], (x, y) => {
      if ((x + 2 * y) % 6 === 0 && y % 2 === 0) sketch.fill([x, y, x + dice.below(2), y], Terrain.Wall);
    });
    for (const square of sketch.scatter(box, 25, Terrain.Pool))
      for (const side of SIDES) sketch.terrain[square + side] = Terrain.Ice;
    sketch.mark(name, ...sketch.squaresIn(box));
  }
  for (const x of [third, right - third]) for (const y of [6, 11]) sketch.set(x, y, Terrain.Doorway);
}

/** Orcus's ghost town: broken houses along a crooked street, with lava where some have sunk. */
export function drawGehennom(sketch: Sketch): void {
  const { dice, right, bottom } = sketch;
  sketch.octagon(sketch.inside, 3, Terrain.Floor);
  for (let left = 5, isNorthDeep = true; left < right - 9; isNorthDeep = !isNorthDeep) {
    const end = left + dice.between(5, 7);
    const street = isNorthDeep ? dice.between(9, 10) : dice.between(5, 6);
    const houses: Box[] = [
      [left, 0, end, street - 1],
      [left, street + 3, end, bottom],
    ];
    for (const house of houses) {
      if (dice.oneIn(6)) {
        sketch.octagon(house, 2, Terrain.Lava);
        continue;
      }
      const { x, y } = centreOf(house);
      const [, top, , foot] = house;
      sketch.octagon(house, 1, Terrain.Wall);
      sketch.octagon([left + 1, top + 1, end - 1, foot - 1], 1, Terrain.Floor);
      sketch.set(x, top === 0 ? foot : top, Terrain.Doorway);
      for (const wall of [left, end]) if (dice.oneIn(2)) sketch.fill([wall, y, wall, y + dice.below(2)], Terrain.Floor);
    }
    left = end + dice.between(3, 4);
  }
  sketch.scatter(sketch.inside, 30, Terrain.Lava);
  sketch.scatter(sketch.inside, 200, Terrain.Wall);
}

/** Cells divided by iron bars, which stop feet, bolts and balls, but not rays. */
export function drawDis(sketch: Sketch): void {
  const { dice } = sketch;
  const { chambers, gates } = lattice(sketch, 7, 3, 1 / 3);
  for (const cell of chambers) {
    sketch.fill(cell, Terrain.Floor);
    sketch.scatter(cell, 2, dice.pick([Terrain.Wall, Terrain.Lava]));
  }
  for (const gate of gates) {
    if (!gate.isOpen || dice.oneIn(2)) sketch.fill(wallAt(gate, 1), Terrain.Bars);
    if (gate.isOpen) sketch.set(gate.x, gate.y, Terrain.Doorway);
  }
}

const RING_PITCH = 9;

/** Slanted rings, of wall and of lava by turns, round the stairs. Their gates are at alternate ends. */
export function drawRings(sketch: Sketch): void {
  const { dice, right, bottom } = sketch;
  const heart = right - 7;
  const outermost = Math.floor(heart / RING_PITCH);
  const gates = Array.from({ length: outermost + 1 }, (_, ring) => (ring % 2 ? 2 : 11) + dice.below(4));
  sketch.each(sketch.inside, (x, y) => {
    const reach = Math.abs(x - heart) + (Math.abs(2 * y - bottom) >> 1);
    const ring = Math.floor(reach / RING_PITCH);
    const gate = gates[ring] ?? 0;
    if (reach > heart || (x > heart && ring > 0)) return;
    const isRing = reach % RING_PITCH >= RING_PITCH - 2 && (x > heart || y < gate || y > gate + 1);
    sketch.set(x, y, isRing ? (ring % 2 ? Terrain.Lava : Terrain.Wall) : Terrain.Floor);
  });
  sketch.scatter(sketch.inside, 120, Terrain.Wall);
  sketch.mark("stairs", sketch.at(heart + 6, 8));
}
