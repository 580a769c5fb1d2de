import { directionTo, STRAIGHT_FIRST, step } from "../core/direction.js";
import { type Square, strideOf } from "../core/grid.js";
import type { Action } from "../engine/action.js";
import { isVeiled } from "../engine/effects/strike.js";
import { wornIn } from "../engine/items/pack.js";
import { isWalkable, isWater, TERRAINS, Terrain, terrainAt } from "../engine/terrain.js";
import type { View } from "../engine/view.js";
import { isActive } from "../play/travel/dangers.js";
import type { SquareTest } from "../play/travel/routes.js";
import type { Situation } from "./situation.js";

/** A square that costs this many steps or more is entered only on the way to the stairs. */
const RISKY = 12;
const BLOCKED = 0;
const OBSTACLES: Partial<Record<Terrain, number>> = {
  [Terrain.ClosedDoor]: 2,
  [Terrain.Pit]: RISKY,
  [Terrain.Hedge]: 30,
  [Terrain.Trifid]: 90,
  // A hero who is cut off by melted ice can only wade in, and hope to crawl out on the far side.
  [Terrain.Pool]: 150,
  [Terrain.Moat]: 150,
};
const GROUND_COSTS = Uint8Array.from(
  [Terrain.Unknown, ...TERRAINS],
  (terrain) => OBSTACLES[terrain] ?? Number(isWalkable(terrain)),
);

export function isFirmGround(view: View, square: Square): boolean {
  return GROUND_COSTS[terrainAt(view, square)] === 1;
}

/** A step to a neighbouring square, or a wait on the hero's own. */
export function stepTo(view: View, square: Square): Action {
  const direction = directionTo(view, view.hero.square, square);
  return direction === undefined ? { verb: "wait" } : { verb: "move", direction };
}

/** The square that an action would take the hero to, if nothing were in the way. */
export function endOfStep(view: View, action: Action): Square {
  return action.verb === "move" ? step(view, view.hero.square, action.direction) : view.hero.square;
}

/** What the monsters that the bot knows of add to the cost of each square. */
function tollsOf({ view, memory }: Situation): Uint8Array {
  const tolls = memory.scratch.tolls.fill(0);
  const stride = strideOf(view);
  const charge = (centre: Square, radius: number, toll: number): void => {
    for (let row = centre - radius * stride; row <= centre + radius * stride; row += stride)
      for (let square = row - radius; square <= row + radius; square++)
        if ((tolls[square] ?? toll) < toll) tolls[square] = toll;
  };
  for (const who of memory.monsters) {
    const { traits } = who.species;
    // Ways round moving monsters can change for ever, so a bot goes round only those that stay put or cannot be cut down.
    if (traits.swims) charge(who.square, 1, 6);
    else if (who.species.burst !== null || (isVeiled(who) && !traits.final)) charge(who.square, 0, 40);
    else if (!isActive(who)) charge(who.square, 0, traits.inert ? 40 : 20);
  }
  return tolls;
}

/** The cheapest way from the hero to the nearest goal, without the hero's own square. A bold one may be risky. */
export function wayTo(situation: Situation, isGoal: SquareTest, isBold: boolean): Square[] | undefined {
  const { view, memory } = situation;
  const start = view.hero.square;
  const tolls = tollsOf(situation);
  const { cameFrom } = memory.scratch;
  const chops = wornIn(view.hero, "hand")?.kind.gear?.chops ?? false;
  const obstacleCost = (square: Square, usual: number): number => {
    const terrain = terrainAt(view, square);
    // Monsters may hold the far bank, so each try at wading is at another place.
    if (isWater(terrain)) return usual + ((square * view.turn) % 23);
    return chops && terrain === Terrain.Hedge ? 2 : usual;
  };
  const offsets = STRAIGHT_FIRST.map((direction) => step(view, 0, direction));
  const byCost: (Square[] | undefined)[] = [[start]];
  cameFrom.fill(0)[start] = start;
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const square of byCost[cost] ?? []) {
      if (isGoal(square)) return wayBack(cameFrom, square);
      for (const offset of offsets) {
        const near = square + offset;
        const ground = cameFrom[near] === 0 ? (GROUND_COSTS[terrainAt(view, near)] ?? BLOCKED) : BLOCKED;
        if (ground === BLOCKED) continue;
        const price = (ground === 1 ? 1 : obstacleCost(near, ground)) + (tolls[near] ?? 0);
        if (price >= RISKY && !isBold) continue;
        cameFrom[near] = square;
        const later = byCost[cost + price];
        if (later === undefined) byCost[cost + price] = [near];
        else later.push(near);
      }
    }
  }
  return undefined;
}

function wayBack(cameFrom: Int32Array, goal: Square): Square[] {
  const way: Square[] = [];
  for (let square = goal; cameFrom[square] !== square; square = cameFrom[square] ?? 0) way.push(square);
  return way.reverse();
}
