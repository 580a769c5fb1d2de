import type { Creature } from "./state.js";
import { isFlyable, isWalkable, isWater, Terrain } from "./terrain.js";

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
