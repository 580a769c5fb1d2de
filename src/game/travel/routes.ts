import { DIRECTIONS, type Direction, step } from "../../core/direction.js";
import type { Square } from "../../core/grid.js";
import { isWalkable, Terrain, terrainAt } from "../../engine/terrain.js";
import type { View } from "../../engine/view.js";

export type SquareTest = (square: Square) => boolean;

/** Straight steps come first, so that a route does not zigzag. */
const STEPS = DIRECTIONS.toSorted((a, b) => Math.abs(a.dx * a.dy) - Math.abs(b.dx * b.dy));

/** Whether the hero can walk here and come to no harm. A closed door opens. */
export function isSafeGround(view: View, square: Square): boolean {
  const terrain = terrainAt(view, square);
  return terrain === Terrain.ClosedDoor || (isWalkable(terrain) && terrain !== Terrain.Pit);
}

/** The first step of a shortest route from the hero to another square that is a goal. */
export function firstStep(view: View, isGoal: SquareTest, canCross: SquareTest): Direction | undefined {
  const start = view.hero.square;
  const firsts = new Map<Square, Direction | undefined>([[start, undefined]]);
  for (const [square, first] of firsts) {
    for (const direction of STEPS) {
      const next = step(view, square, direction);
      if (firsts.has(next) || !canCross(next)) continue;
      if (isGoal(next)) return first ?? direction;
      firsts.set(next, first ?? direction);
    }
  }
  return undefined;
}

export function bordersUnknown(view: View, square: Square): boolean {
  return DIRECTIONS.some((direction) => view.terrain[step(view, square, direction)] === Terrain.Unknown);
}
