import { DIRECTIONS, step } from "../core/direction.js";
import { allSquares, areaOf, type Grid, type Square } from "../core/grid.js";
import type { Creature, Level, State } from "./state.js";
import { isFlyable, isWalkable, isWater, Terrain, terrainAt } from "./terrain.js";

type Mover = Pick<Creature, "isHero" | "species">;

/** Ground that anyone with hands can cross on foot. A closed door opens. */
export function isWayThrough(terrain: Terrain): boolean {
  return isWalkable(terrain) || terrain === Terrain.ClosedDoor;
}

/** Whether the hero can try a step onto this terrain, however unwisely. */
export function heroCanEnter(terrain: Terrain): boolean {
  return isWayThrough(terrain) || isFlyable(terrain) || terrain === Terrain.Hedge || terrain === Terrain.Trifid;
}

/** Whether a creature can stay on this terrain in safety. */
export function canStandOn({ species: { traits } }: Mover, terrain: Terrain): boolean {
  if (traits.swims) return isWater(terrain);
  return traits.flies ? isFlyable(terrain) : isWalkable(terrain);
}

/** Whether a creature's step onto this terrain does anything. A monster never steps into danger. */
export function canEnter(who: Mover, terrain: Terrain): boolean {
  if (who.isHero) return heroCanEnter(terrain);
  const { traits } = who.species;
  return terrain === Terrain.ClosedDoor ? traits["uses items"] && !traits.swims : canStandOn(who, terrain);
}

/** The squares that can be walked to from `start`, doors included, in reading order. */
export function regionOf(level: Grid & Pick<Level, "terrain">, start: Square): Square[] {
  const isReached = new Uint8Array(areaOf(level));
  const region = [start];
  isReached[start] = 1;
  for (const square of region) {
    for (const direction of DIRECTIONS) {
      const near = step(level, square, direction);
      if (isReached[near] === 1 || !isWayThrough(terrainAt(level, near))) continue;
      isReached[near] = 1;
      region.push(near);
    }
  }
  return allSquares(level).filter((square) => isReached[square] === 1);
}

/** Whether water now lies across every way from the hero to the stairs. It is a mercy that such a hero can swim. */
export function maySwim(
  state: Pick<State, "rules" | "sandbox">,
  level: Grid & Pick<Level, "terrain" | "exits">,
  from: Square,
): boolean {
  const [exit] = level.exits;
  return state.rules.mercies && !state.sandbox && exit !== undefined && !regionOf(level, exit.square).includes(from);
}
