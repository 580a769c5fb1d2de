import type { Dice } from "../core/dice.js";
import { distance, type Square } from "../core/grid.js";
import type { RandomStream } from "../core/random.js";
import { ranked } from "../core/ranked.js";
import { Terrain } from "../engine/terrain.js";
import type { Scenery } from "./scenery.js";
import { type Box, LEVEL_SIZE, Sketch } from "./sketch.js";

const STAIRS_APART = 3;

/** A room for one fight. */
export interface Chamber {
  readonly box: Box;
  /** Where the hero comes in. */
  readonly entrance: Square;
}

/** A level's finished terrain, with nobody in it yet. */
export interface Layout {
  readonly sketch: Sketch;
  readonly start: Square;
  readonly chambers: readonly Chamber[];
  readonly stairs: readonly Square[];
}

/** Three boxes, each one wall away from the one before. They are small enough for a ray to cross and come back. */
// biome-ignore format: a table
const PLANS: readonly ((dice: Dice) => Box[])[] = [
  (dice) => { const x = dice.between(12, 14); return [[x - 11, 1, x, 7], [x + 2, dice.between(2, 3), x + dice.between(10, 12), dice.between(13, 15)], [x - 10, 10, x, 16]]; },
  (dice) => [[1, dice.between(1, 2), 8, 12], [10, dice.between(4, 6), 17, 16], [19, dice.between(1, 3), 26, dice.between(12, 13)]],
  (dice) => { const y = dice.between(7, 8); return [[1, 1, 11, y], [13, 1, dice.between(23, 26), y], [dice.between(11, 13), y + 2, 24, 16]]; },
  (dice) => { const y = dice.between(8, 9); return [[dice.between(1, 3), 3, 10, 14], [12, 1, dice.between(22, 24), y - 1], [14, y + 1, 26, 16]]; },
];

/** One hall is three chambers with the walls between them left out. */
// biome-ignore format: a table
export const ONE_HALL: Partial<Scenery> = { plan: [[2, 3, 8, 14], [10, 3, 17, 14], [19, 3, 25, 14]], corners: 0, partition: Terrain.Floor, gate: Terrain.Floor };

/** The stretch of wall that two boxes share, short of their corners. */
function wallBetween(one: Box, other: Box): Box {
  const [left, top] = [Math.max(one[0], other[0]), Math.max(one[1], other[1])];
  const [right, bottom] = [Math.min(one[2], other[2]), Math.min(one[3], other[3])];
  return left > right ? [right + 1, top + 1, right + 1, bottom - 1] : [left + 1, bottom + 1, right - 1, bottom + 1];
}

/** A wide gap, and a narrow one where there is room, so that no doorway holds back a whole band. Returns the first. */
function openGates(sketch: Sketch, wall: readonly Square[], { gate }: Scenery): Square {
  const order = sketch.dice.oneIn(2) ? wall : wall.toReversed();
  const [main = 0, ...rest] = order.slice(0, gate === Terrain.ClosedDoor ? 1 : 3);
  sketch.paint([main, ...rest], gate ?? Terrain.Floor);
  if (order.length > 5 || gate === Terrain.ClosedDoor) sketch.paint(order.slice(-1), gate ?? Terrain.Floor);
  return main;
}

/** The floor of a box that can be walked to from `from`, farthest first. */
export function farthestIn(sketch: Sketch, box: Box, from: Square): Square[] {
  const steps = sketch.stepsFrom(from);
  const floor = sketch.squaresIn(box).filter((square) => sketch.isFloor(square) && steps[square] !== -1);
  return ranked(sketch.dice.shuffled(floor).reverse(), (square) => steps[square] ?? 0).reverse();
}

function tryLayout(dice: RandomStream, scenery: Scenery, exits: number, startsInMiddle: boolean): Layout | undefined {
  const sketch = new Sketch(dice);
  const boxes = scenery.plan ?? dice.pick(PLANS)(dice);
  for (const box of boxes) sketch.paint(sketch.squaresIn(box, scenery.corners ?? 1), Terrain.Floor);
  const walls = boxes.slice(1).map((box, index) => sketch.squaresIn(wallBetween(boxes[index] ?? box, box)));
  const gates = walls.map((wall) => openGates(sketch, wall, scenery));
  for (const box of boxes) {
    for (const optic of scenery.optics ?? []) sketch.stand(box, 1, optic);
    scenery.furnish(sketch, box);
  }
  if (scenery.partition !== undefined)
    sketch.paint(
      walls.flat().filter((square) => sketch.terrain[square] === Terrain.Stone),
      scenery.partition,
    );
  sketch.paint(sketch.rim(), scenery.wall ?? Terrain.Wall);
  const [first, last] = [boxes[0], boxes.at(-1)];
  if (first === undefined || last === undefined) return undefined;
  const open = farthestIn(sketch, first, gates[0] ?? sketch.at(first[2] - 1, first[1] + 1));
  const middle = sketch.at((first[0] + first[2]) >> 1, (first[1] + first[3]) >> 1);
  const [start] = startsInMiddle ? ranked(open, (square) => distance(LEVEL_SIZE, square, middle)) : open;
  if (start === undefined) return undefined;
  const chambers = boxes.map((box, index) => ({ box, entrance: gates[index - 1] ?? start }));
  // The stairs lie halfway in, where the last fight ends.
  const floor = farthestIn(sketch, last, gates.at(-1) ?? start);
  const ends = floor.slice(floor.length >> 1);
  const other = ends.find((square) => distance(LEVEL_SIZE, square, ends[0] ?? 0) >= STAIRS_APART);
  const stairs = [ends[0], other].filter((square) => square !== undefined).slice(0, exits);
  const steps = sketch.stepsFrom(start);
  if (stairs.length < exits || [...gates, ...stairs].some((square) => steps[square] === -1)) return undefined;
  sketch.paint(stairs, Terrain.StairsDown);
  return { sketch, start, chambers, stairs };
}

/** Draws until there is a dry way from the start to the stairs, which is nearly always at once. */
export function layOut(dice: RandomStream, scenery: Scenery, exits: number, startsInMiddle: boolean): Layout {
  for (;;) {
    const layout = tryLayout(dice, scenery, exits, startsInMiddle);
    if (layout !== undefined) return layout;
  }
}
