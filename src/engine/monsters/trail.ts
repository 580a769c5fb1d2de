import { DIRECTIONS } from "../../core/direction.js";
import { areaOf, type Square, strideOf } from "../../core/grid.js";
import type { Game, Level } from "../state.js";
import { Terrain } from "../terrain.js";

/** Monsters farther from the hero than this, by the shortest way, have lost the trail. */
const LONGEST_TRAIL = 30;
export const OFF_TRAIL = 255;

/** Steps to the hero from each square, shared by all monsters. It is searched only as far as they ask. */
export class Trail {
  private readonly level: Level;
  private readonly canCross: (terrain: Terrain) => boolean;
  private steps = new Uint8Array(0);
  private queue = new Int32Array(0);
  private offsets: readonly number[] = [];
  private origin: Square = -1;
  private next = 0;
  private end = 0;

  constructor(level: Level, canCross: (terrain: Terrain) => boolean) {
    this.level = level;
    this.canCross = canCross;
  }

  invalidate(): void {
    this.origin = -1;
  }

  /** The steps from this square. Afterwards `known` is right for every square that is nearer. */
  from(game: Game, square: Square): number {
    if (this.origin !== game.hero.square) this.restart(game.hero.square);
    const { steps, queue, offsets, canCross } = this;
    const { terrain } = this.level;
    while (steps[square] === OFF_TRAIL && this.next < this.end) {
      const here = queue[this.next++] ?? 0;
      const farther = (steps[here] ?? 0) + 1;
      if (farther > LONGEST_TRAIL || game.occupants[here]?.species.traits.inert) continue;
      for (const offset of offsets) {
        const near = here + offset;
        if (steps[near] !== OFF_TRAIL) continue;
        const ground = terrain[near] ?? Terrain.Stone;
        if (!canCross(ground) && ground !== Terrain.ClosedDoor) continue;
        steps[near] = farther;
        queue[this.end++] = near;
      }
    }
    return this.known(square);
  }

  known(square: Square): number {
    return this.steps[square] ?? OFF_TRAIL;
  }

  private restart(origin: Square): void {
    if (this.steps.length === 0) {
      this.steps = new Uint8Array(areaOf(this.level));
      this.queue = new Int32Array(areaOf(this.level));
      this.offsets = DIRECTIONS.map(({ dx, dy }) => dy * strideOf(this.level) + dx);
    }
    this.origin = origin;
    this.steps.fill(OFF_TRAIL);
    this.steps[origin] = 0;
    this.queue[0] = origin;
    this.next = 0;
    this.end = 1;
  }
}
