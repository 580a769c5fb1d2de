import { areaOf, distance, type Square, strideOf } from "../../core/grid.js";
import type { Game, Level } from "../state.js";
import { Terrain } from "../terrain.js";

/** Monsters farther from the hero than this, by the shortest way, have lost the trail. */
const LONGEST_TRAIL = 30;
export const OFF_TRAIL = 255;
/** Open ground that the search has not reached. */
const UNREACHED = 254;

/** Steps to the hero from each square, shared by all monsters. It is searched only as far as they ask. */
export class Trail {
  private readonly level: Level;
  private readonly canCross: (terrain: Terrain) => boolean;
  private steps = new Uint8Array(0);
  /** The first `end` are all the squares that the search has reached, and those from `next` on are its edge. */
  private queue = new Int32Array(0);
  private next = 0;
  private end = 0;
  private origin: Square = -1;

  constructor(level: Level, canCross: (terrain: Terrain) => boolean) {
    this.level = level;
    this.canCross = canCross;
  }

  /** Call when a square's terrain changes, or an inert thing on it goes. */
  invalidate(square: Square): void {
    this.origin = -1;
    if (this.steps.length > 0) this.clear(square);
  }

  /** The steps from this square. Afterwards `known` is right for every square that is nearer. */
  from(game: Game, square: Square): number {
    if (distance(this.level, square, game.hero.square) > LONGEST_TRAIL) return OFF_TRAIL;
    if (this.origin !== game.hero.square) this.restart(game.hero.square);
    const { steps, queue } = this;
    const stride = strideOf(this.level);
    let { next, end } = this;
    while (steps[square] === UNREACHED && next < end) {
      const here = queue[next++] ?? 0;
      const farther = (steps[here] ?? 0) + 1;
      if (farther > LONGEST_TRAIL || game.occupants[here]?.species.traits.inert) continue;
      for (let row = here - stride; row <= here + stride; row += stride) {
        for (let near = row - 1; near <= row + 1; near++) {
          if (steps[near] !== UNREACHED) continue;
          steps[near] = farther;
          queue[end++] = near;
        }
      }
    }
    this.next = next;
    this.end = end;
    return this.known(square);
  }

  known(square: Square): number {
    const steps = this.steps[square] ?? OFF_TRAIL;
    return steps === UNREACHED ? OFF_TRAIL : steps;
  }

  private clear(square: Square): void {
    const ground = this.level.terrain[square] ?? Terrain.Stone;
    this.steps[square] = this.canCross(ground) || ground === Terrain.ClosedDoor ? UNREACHED : OFF_TRAIL;
  }

  private restart(origin: Square): void {
    if (this.steps.length === 0) {
      this.steps = new Uint8Array(areaOf(this.level));
      this.queue = new Int32Array(areaOf(this.level));
      for (let square = 0; square < this.steps.length; square++) this.clear(square);
    }
    const { steps, queue, end } = this;
    for (let index = 1; index < end; index++) {
      const square = queue[index] ?? 0;
      if (steps[square] !== OFF_TRAIL) steps[square] = UNREACHED;
    }
    // The hero may have stood where no monster can.
    this.clear(queue[0] ?? 0);
    this.origin = origin;
    steps[origin] = 0;
    queue[0] = origin;
    this.next = 0;
    this.end = 1;
  }
}
