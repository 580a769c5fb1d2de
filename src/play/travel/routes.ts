import { type Direction, STRAIGHT_FIRST, step } from "../../core/direction.js";
import { type Square, strideOf } from "../../core/grid.js";
import { isWayThrough } from "../../engine/passage.js";
import { Terrain, terrainAt } from "../../engine/terrain.js";
import type { View } from "../../engine/view.js";

export type SquareTest = (square: Square) => boolean;

/** Whether the hero can walk here and come to no harm. A closed door opens. */
export function isSafeGround(view: View, square: Square): boolean {
  const terrain = terrainAt(view, square);
  return isWayThrough(terrain) && terrain !== Terrain.Pit;
}

/** The first step of a shortest route from the hero to another square that is a goal. */
export function firstStep(view: View, isGoal: SquareTest, canCross: SquareTest): Direction | undefined {
  const start = view.hero.square;
  const firsts = new Map<Square, Direction | undefined>([[start, undefined]]);
  for (const [square, first] of firsts) {
    for (const direction of STRAIGHT_FIRST) {
      const next = step(view, square, direction);
      if (firsts.has(next) || !canCross(next)) continue;
      if (isGoal(next)) return first ?? direction;
      firsts.set(next, first ?? direction);
    }
  }
  return undefined;
}

export function bordersUnknown(view: View, square: Square): boolean {
  const isUnknown = (at: Square): boolean => view.terrain[at] === Terrain.Unknown;
  const stride = strideOf(view);
  for (let row = square - stride; row <= square + stride; row += stride)
    if (isUnknown(row - 1) || isUnknown(row) || isUnknown(row + 1)) return true;
  return false;
}
