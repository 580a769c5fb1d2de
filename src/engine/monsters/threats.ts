import { DIRECTIONS, type Direction, directionTo, step } from "../../core/direction.js";
import { distance, type Grid, type Square } from "../../core/grid.js";
import { isBarrier, isSolid, terrainAt } from "../terrain.js";

const FIRING_RANGE = 7;

type Ground = Grid & { readonly terrain: Uint8Array };

function lineOfFire(ground: Ground, from: Square, direction: Direction): Square[] {
  const line: Square[] = [];
  for (
    let square = step(ground, from, direction);
    line.length < FIRING_RANGE;
    square = step(ground, square, direction)
  ) {
    if (isSolid(terrainAt(ground, square))) break;
    line.push(square);
    if (isBarrier(terrainAt(ground, square))) break;
  }
  return line;
}

/** Every square on which the hero would be shot at from here. */
export function linesOfFire(ground: Ground, from: Square): Square[] {
  return DIRECTIONS.flatMap((direction) => lineOfFire(ground, from, direction));
}

/** Whether a monster on one square has the other lined up. */
export function isInLineOfFire(ground: Ground, from: Square, to: Square): boolean {
  const direction = distance(ground, from, to) > FIRING_RANGE ? undefined : directionTo(ground, from, to);
  return direction !== undefined && lineOfFire(ground, from, direction).includes(to);
}
