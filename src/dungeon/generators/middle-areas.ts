import { isWater, Terrain, terrainAt } from "../../engine/terrain.js";
import { centreOf, lattice, wallAt } from "./lattice.js";
import { growBlobs } from "./rot.js";
import { AROUND, type Box, type Sketch } from "./sketch.js";
import { stamp, vaultNamed } from "./vaults.js";

/** Ruined islets in a moat, and the Cyclops's temple between them and the far shore. */
export function drawIsle(sketch: Sketch): void {
  const { dice, right } = sketch;
  const temple = vaultNamed("temple");
  const templeLeft = right - temple.width - 9;
  sketch.fill(sketch.inside, Terrain.Moat);
  const islet = (left: number, top: number, width: number): void => {
    const box: Box = [left, top, left + width, top + dice.between(4, 5)];
    sketch.octagon(box, 2, Terrain.Floor);
    const ruin = dice.oneIn(2) ? box[1] : box[3];
    sketch.fill([left + 2, ruin, left + width - 2, ruin], Terrain.Wall);
    sketch.scatter(box, 4, dice.pick([Terrain.Wall, Terrain.Tree, Terrain.Pool]));
  };
  for (let left = 1; left + 6 < templeLeft; left += dice.between(8, 10))
    for (const top of [dice.between(1, 3), dice.between(9, 11)]) islet(left + dice.below(2), top, dice.between(6, 7));
  for (const top of [2, 10]) islet(right - 8, top, 7);
  stamp(sketch, temple, templeLeft, dice.between(2, 4));
  const shallows = sketch
    .squaresIn([10, 1, right, sketch.bottom])
    .filter((square) => isWater(terrainAt(sketch, square)))
    .filter((square) => AROUND.some((offset) => sketch.terrain[square + offset] === Terrain.Floor));
  sketch.mark("water", ...shallows);
}

/** Diamond-shaped crypts on a slanted grid, whose walls turn a ray in two ways. */
export function drawCatacombs(sketch: Sketch): void {
  const { dice, right } = sketch;
  const columns = Math.floor((right - 3) / 5);
  for (let column = 0; column < columns; column++) {
    const x = 4 + 5 * column;
    const isMiddle = column % 2 === 1;
    for (const y of isMiddle ? [dice.between(8, 9)] : [4, 13]) {
      const reach = dice.pick([2, 3, 3, isMiddle ? 4 : 3]);
      sketch.octagon([x - reach, y - reach, x + reach, y + reach], reach, Terrain.Floor);
      if (reach > 2 && dice.oneIn(2)) sketch.set(x, y, Terrain.Wall);
      if (isMiddle) continue;
      for (const way of [-1, 1]) {
        if (column + way < 0 || column + way >= columns || dice.oneIn(4)) continue;
        for (let step = 1; step < 5; step++) {
          const row = y < 8 ? y + step : y - step;
          sketch.set(x + way * step, row, Terrain.Floor);
          sketch.set(x + way * (step - 1), row, Terrain.Floor);
        }
      }
    }
  }
}

/** A cavern crossed by frozen rivers, where one fire ray drowns whatever is on the ice. */
export function drawIceRealm(sketch: Sketch): void {
  const { dice, right, bottom } = sketch;
  growBlobs(sketch, 0.56, 3, (x, y) => sketch.set(x, y, Terrain.Floor));
  for (let source = 7; source < right - 5; source += dice.between(8, 11)) {
    for (let x = source, y = 1; y < bottom; y++, x += dice.between(-1, 1))
      sketch.fill([x, y, x + dice.between(1, 2), y], Terrain.Ice);
  }
  sketch.scatter(sketch.inside, 300, Terrain.Wall);
}

/** Eight-sided halls with mirrors along their walls. */
export function drawMirrorHall(sketch: Sketch): void {
  const { dice } = sketch;
  const { chambers, gates } = lattice(sketch, 9, 2, 1 / 2);
  for (const hall of chambers) {
    const [left, top, right, bottom] = hall;
    const { x, y } = centreOf(hall);
    sketch.octagon(hall, 2, Terrain.Floor);
    for (const [column, inward] of [
      [left, 1],
      [right, -1],
    ] as const) {
      for (const square of [sketch.at(column + inward, top), sketch.at(column, bottom - 1)])
        if (!dice.oneIn(4)) sketch.standMirror(square);
    }
    if (dice.oneIn(2)) sketch.standMirror(sketch.at(x, y));
    else for (const side of [-1, 1]) sketch.set(x + side, y + side, Terrain.Wall);
  }
  for (const gate of gates) {
    if (gate.isOpen) sketch.fill(wallAt(gate, dice.below(2)), Terrain.Floor);
    else sketch.standMirror(sketch.at(gate.x, gate.y));
  }
}
