import { directionTo } from "../core/direction.js";
import { distance, type Square, strideOf } from "../core/grid.js";
import type { Action } from "../engine/action.js";
import { wornIn } from "../engine/items/pack.js";
import { isWalkable, TERRAINS, Terrain, terrainAt } from "../engine/terrain.js";
import type { View } from "../engine/view.js";
import { isActive } from "../play/travel/dangers.js";
import { STRAIGHT_FIRST } from "../play/travel/routes.js";
import { isFearsome, sizeUp } from "./combat/danger.js";
import type { Memory } from "./memory.js";
import type { Situation } from "./situation.js";

/** A square that costs this many steps or more is entered only on the way to the stairs. */
const RISKY = 12;
const BLOCKED = 0;
const OBSTACLES: Partial<Record<Terrain, number>> = {
  [Terrain.ClosedDoor]: 2,
  [Terrain.Pit]: RISKY,
  [Terrain.Hedge]: 30,
  [Terrain.Trifid]: 90,
};
const GROUND_COSTS = Uint8Array.from(
  [Terrain.Unknown, ...TERRAINS],
  (terrain) => OBSTACLES[terrain] ?? Number(isWalkable(terrain)),
);
/** How wide of a fearsome sleeper the bots keep. */
const BERTH = 4;

export function isFirmGround(view: View, square: Square): boolean {
  return GROUND_COSTS[terrainAt(view, square)] === 1;
}

/** Whether the next square of a way planned earlier is still at hand, and has not melted since. */
export function isNextStep(view: View, square: Square | undefined): square is Square {
  return (
    square !== undefined &&
    distance(view, view.hero.square, square) === 1 &&
    GROUND_COSTS[terrainAt(view, square)] !== BLOCKED
  );
}

/** A step to a neighbouring square, or a wait on the hero's own. */
export function stepTo(view: View, square: Square): Action {
  const direction = directionTo(view, view.hero.square, square);
  return direction === undefined ? { verb: "wait" } : { verb: "move", direction };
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
    // Ways round moving monsters can change for ever. In the end the bot takes the straight one, and fights for it.
    if (!traits.inert && memory.hasOverstayed(view)) continue;
    charge(who.square, 0, traits.inert ? 120 : 60);
    if (traits.inert) continue;
    if (traits.swims || isActive(who)) charge(who.square, 1, 6);
    else if (who.alertness === "dozing") charge(who.square, 2, 2);
    if (who.alertness !== "awake" && isFearsome(view, sizeUp(view, who)))
      charge(who.square, Math.min(BERTH, distance(view, who.square, view.hero.square) - 1), RISKY);
  }
  return tolls;
}

/** The cheapest ways from the hero's square over what the bot knows of the level. A new one spoils the last. */
export class Routes {
  private readonly view: View;
  private readonly memory: Memory;
  private readonly tolls: Uint8Array;
  private readonly cameFrom: Int32Array;
  private readonly chops: boolean;

  constructor(situation: Situation) {
    this.view = situation.view;
    this.memory = situation.memory;
    this.tolls = tollsOf(situation);
    this.cameFrom = this.memory.scratch.cameFrom;
    this.chops = wornIn(this.view.hero, "hand")?.kind.gear?.chops ?? false;
  }

  /** The way to the nearest goal, without the hero's own square. */
  toNearest(isGoal: (square: Square) => boolean, isBold: boolean): Square[] | undefined {
    const goal = this.search(isGoal, isBold ? Infinity : RISKY);
    return goal === undefined ? undefined : this.pathTo(goal);
  }

  /** The safe squares that are a few steps away. */
  within(reach: number): { square: Square; steps: number }[] {
    const found: { square: Square; steps: number }[] = [];
    this.search((square, steps) => {
      if (steps <= reach) found.push({ square, steps });
      return steps > reach;
    }, RISKY);
    return found;
  }

  /** The way to a square that the last search reached. */
  pathTo(goal: Square): Square[] {
    const path: Square[] = [];
    for (let square = goal; square !== this.view.hero.square; square = this.cameFrom[square] ?? 0) path.push(square);
    return path.reverse();
  }

  private obstacleCost(square: Square, usual: number): number {
    if (this.memory.isForbidden(this.view, square)) return usual + 10 * RISKY;
    return this.chops && terrainAt(this.view, square) === Terrain.Hedge ? 2 : usual;
  }

  /** Visits squares in order of cost, never entering one that costs `limit` or more. */
  private search(isGoal: (square: Square, cost: number) => boolean, limit: number): Square | undefined {
    const { view, tolls, cameFrom } = this;
    const offsets = STRAIGHT_FIRST.map(({ dx, dy }) => dy * strideOf(view) + dx);
    const byCost: (Square[] | undefined)[] = [[view.hero.square]];
    cameFrom.fill(0)[view.hero.square] = view.hero.square;
    for (let cost = 0; cost < byCost.length; cost++) {
      for (const square of byCost[cost] ?? []) {
        if (isGoal(square, cost)) return square;
        for (const offset of offsets) {
          const near = square + offset;
          if (cameFrom[near] !== 0) continue;
          const terrain = terrainAt(view, near);
          const ground = GROUND_COSTS[terrain] ?? BLOCKED;
          if (ground === BLOCKED) continue;
          const price = (ground === 1 ? 1 : this.obstacleCost(near, ground)) + (tolls[near] ?? 0);
          if (price >= limit) continue;
          cameFrom[near] = square;
          const later = byCost[cost + price];
          if (later === undefined) byCost[cost + price] = [near];
          else later.push(near);
        }
      }
    }
    return undefined;
  }
}
