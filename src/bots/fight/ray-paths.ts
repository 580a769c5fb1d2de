import { DIRECTIONS, type Direction } from "../../core/direction.js";
import type { Square } from "../../core/grid.js";
import type { Ray } from "../../engine/discharge.js";
import { fireRay } from "../../engine/effects/ray.js";
import { LiveFate } from "../../engine/live-fate.js";
import { type Shot, shotOf } from "../../engine/shot.js";
import type { Game } from "../../engine/state.js";
import type { View } from "../../engine/view.js";
import { Branches } from "../../odds/branches.js";
import { previewer } from "../../odds/preview.js";
import { MIDDLING_WAND } from "./arms.js";

/** One open square on a ray's way, with the range that the ray has used before it. */
interface Stride {
  readonly square: Square;
  readonly spent: number;
  readonly isBanked: boolean;
}

/** One way that a ray may go at its longest range, when it meets nobody but mirrors. */
interface RayPath {
  readonly chance: number;
  readonly strides: readonly Stride[];
}

/** Takes each even choice in turn, and otherwise the likelier side. */
class PathFate extends LiveFate {
  readonly branches = new Branches();

  override happens(probability: number): boolean {
    return probability > 0.5;
  }

  override choose(count: number): number {
    return this.branches.choose(count);
  }

  override passes(): boolean {
    return true;
  }

  override range(_shortest: number, longest: number): number {
    return longest;
  }
}

/** How often a ray meets each creature, by its number. */
export interface Passes {
  readonly direct: number[];
  readonly banked: number[];
}

/**
 * The paths of the hero's rays over one level's ground, flown by the engine itself and remembered. They are far
 * quicker than exact odds, and only pick the shots that are worth asking about.
 */
export class RayPaths {
  private readonly game: Game;
  private readonly shot: Shot<Ray>;
  private readonly paths = new Map<number, RayPath[]>();
  private strides: Stride[] = [];

  /** The view's monsters should be only those that turn rays and never move. */
  constructor(view: View) {
    const { game } = previewer(view);
    this.game = game;
    this.shot = shotOf(game, game.hero, MIDDLING_WAND.discharge as Ray);
    game.occupants[game.hero.square] = null;
    // What a shot does off its own line is left to the exact odds.
    this.shot.atEnd.length = this.shot.atStep.length = 0;
    this.shot.atStep.push((_, { square, spent, bounces }) => {
      this.strides.push({ square, spent: spent - 1, isBanked: bounces > 0 });
    });
  }

  /**
   * Adds to `passes` the meetings of a ray that never misses. `numbers` holds the number of the creature on each
   * square, or 0, and is negative where it reflects. Returns whether the ray meets anyone but the shooter.
   */
  trace(from: Square, direction: number, numbers: Int8Array, passes: Passes): boolean {
    const { shortestRange, longestRange, hitCost } = this.shot;
    const ranges = longestRange - shortestRange + 1;
    let meetsOther = false;
    for (const { chance, strides } of this.pathsOf(from, direction)) {
      let lost = 0;
      for (const { square, spent, isBanked } of strides) {
        const number = numbers[square] ?? 0;
        if (number === 0) continue;
        const lasting = Math.min(1, (longestRange - spent - lost) / ranges);
        if (number < 0 || lasting <= 0) break;
        const counts = isBanked ? passes.banked : passes.direct;
        counts[number] = (counts[number] ?? 0) + chance * lasting;
        meetsOther ||= square !== from;
        lost += hitCost;
      }
    }
    return meetsOther;
  }

  private pathsOf(from: Square, direction: number): RayPath[] {
    const key = from * DIRECTIONS.length + direction;
    let paths = this.paths.get(key);
    if (paths !== undefined) return paths;
    const { game } = this;
    paths = [];
    const fate = new PathFate(game.dice);
    game.fate = fate;
    do {
      this.strides = [];
      game.hero.square = from;
      fireRay(game, this.shot, DIRECTIONS[direction] as Direction);
      game.occupants[game.hero.square] = null;
      paths.push({ chance: fate.branches.weight, strides: this.strides });
    } while (fate.branches.advance());
    this.paths.set(key, paths);
    return paths;
  }
}
