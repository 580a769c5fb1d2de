import { areaOf, distance, type Square, strideOf } from "../../core/grid.js";
import type { Game, Level } from "../state.js";
import { Terrain, terrainAt } from "../terrain.js";

/** Monsters farther from the hero than this, by the shortest way, have lost the trail. */
const LONGEST_TRAIL = 30;
export const OFF_TRAIL = 255;
/** Open ground that the search has not reached. */
const UNREACHED = 254;

/** Most trails are never searched, such as a preview's, so each gets its arrays on first use. */
const NO_STEPS = new Uint8Array(0);
const NO_QUEUE = new Int32Array(0);

/** Steps to the hero from each square, shared by all monsters. It is searched only as far as they ask. */
export class Trail {
  /** The steps as they are before a search. */
  private ground = NO_STEPS;
  private steps = NO_STEPS;
  /** The first `end` are all the squares that the search has reached, and those from `next` on are its edge. */
  private queue = NO_QUEUE;
  private next = 0;
  private end = 0;
  private origin: Square = -1;

  constructor(
    private readonly level: Level,
    private readonly canCross: (terrain: Terrain) => boolean,
  ) {}

  /** Call when a square's terrain changes, or an inert thing on it goes. */
  invalidate(square: Square): void {
    this.origin = -1;
    if (this.steps.length > 0) this.survey(square);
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

  private survey(square: Square): void {
    const terrain = terrainAt(this.level, square);
    this.ground[square] = this.canCross(terrain) || terrain === Terrain.ClosedDoor ? UNREACHED : OFF_TRAIL;
  }

  private restart(origin: Square): void {
    if (this.steps.length === 0) {
      this.ground = new Uint8Array(areaOf(this.level));
      this.steps = new Uint8Array(areaOf(this.level));
      this.queue = new Int32Array(areaOf(this.level));
      for (let square = 0; square < this.steps.length; square++) this.survey(square);
    }
    const { steps, queue } = this;
    steps.set(this.ground);
    this.origin = origin;
    steps[origin] = 0;
    queue[0] = origin;
    this.next = 0;
    this.end = 1;
  }
}
