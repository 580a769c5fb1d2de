import { DIRS } from "rot-js/lib/constants.js";
import { type Grid, type Square, strideOf, xOf, yOf } from "./grid.js";

/** Clockwise from north, the order of rot-js's table. */
export const DIRECTION_NAMES = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;
export type DirectionName = (typeof DIRECTION_NAMES)[number];

export interface Heading {
  readonly dx: number;
  readonly dy: number;
}

export interface Direction extends Heading {
  readonly name: DirectionName;
}

export const DIRECTIONS: readonly Direction[] = DIRECTION_NAMES.map((name, index) => {
  const [dx = 0, dy = 0] = DIRS[8][index] ?? [];
  return { name, dx, dy };
});

/** Not diagonal. */
export function isStraight({ dx, dy }: Direction): boolean {
  return dx * dy === 0;
}

export function step(grid: Grid, square: Square, direction: Heading): Square {
  return square + direction.dy * strideOf(grid) + direction.dx;
}

/** The direction of the straight or diagonal line from one square to another, if there is one. */
export function directionTo(grid: Grid, from: Square, to: Square): Direction | undefined {
  const across = xOf(grid, to) - xOf(grid, from);
  const down = yOf(grid, to) - yOf(grid, from);
  if (across !== 0 && down !== 0 && Math.abs(across) !== Math.abs(down)) return undefined;
  return DIRECTIONS.find(({ dx, dy }) => dx === Math.sign(across) && dy === Math.sign(down));
}

/** The one step, straight or diagonal, that leads from a square toward another. */
export function headingOf(grid: Grid, from: Square, to: Square): Heading {
  return { dx: Math.sign(xOf(grid, to) - xOf(grid, from)), dy: Math.sign(yOf(grid, to) - yOf(grid, from)) };
}

/** "north-east". */
export function compassName({ dx, dy }: Direction): string {
  return [["north", "", "south"][dy + 1], ["west", "", "east"][dx + 1]].filter(Boolean).join("-");
}

/** Straight steps come first, so that a route does not zigzag. */
export const STRAIGHT_FIRST = DIRECTIONS.toSorted((a, b) => Number(isStraight(b)) - Number(isStraight(a)));
