import { DIRECTIONS, type Direction, step } from "../../core/direction.js";
import type { Square } from "../../core/grid.js";
import { relocate } from "../../engine/creature.js";
import type { Ray } from "../../engine/discharge.js";
import { fireRay } from "../../engine/effects/ray.js";
import { LiveFate } from "../../engine/live-fate.js";
import { type Shot, shotOf } from "../../engine/shot.js";
import type { Game } from "../../engine/state.js";
import type { View } from "../../engine/view.js";
import { Branches } from "../../odds/branches.js";
import { previewer } from "../../odds/preview.js";
import { MIDDLING_WAND } from "./arms.js";

/** A guess at what a shot does beside its line, as a share of a pass. */
const GRAZE = 0.5;

/** One way that a ray may go at its longest range, when it meets nobody but mirrors. */
interface RayPath {
  chance: number;
  /** The open squares that it enters, with the range used before each and whether it has bounced by then. */
  readonly squares: Square[];
  readonly spent: number[];
  readonly banked: boolean[];
  /** The squares beside it on which the shot may do something more. */
  readonly fringe: Square[];
}

/** The rays from one square. */
interface Fan {
  /** By direction. */
  readonly paths: RayPath[][];
  /** For each square, a bit for each direction whose ray comes to it or depends on its ground. */
  readonly reach: Uint8Array;
}

const blankPath = (): RayPath => ({ chance: 0, squares: [], spent: [], banked: [], fringe: [] });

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

/** How often a shot meets each creature, by its number, before a bounce and after one. */
export class Passes {
  readonly direct: Float64Array;
  readonly banked: Float64Array;
  readonly met: number[] = [];

  constructor(numbers: number) {
    this.direct = new Float64Array(numbers);
    this.banked = new Float64Array(numbers);
  }

  clear(): void {
    for (let number = this.met.pop(); number !== undefined; number = this.met.pop())
      this.direct[number] = this.banked[number] = 0;
  }

  add(number: number, isBanked: boolean, times: number): void {
    const counts = isBanked ? this.banked : this.direct;
    if (!this.met.includes(number)) this.met.push(number);
    counts[number] = (counts[number] ?? 0) + times;
  }
}

/**
 * The paths of the hero's rays over one level's ground, flown by the engine itself and remembered. They are far
 * quicker than exact odds, and only pick the shots that are worth asking about.
 */
export class RayPaths {
  private readonly game: Game;
  private readonly shot: Shot<Ray>;
  private readonly fans = new Map<Square, Fan>();
  private readonly reaches: { readonly atEnd: boolean; readonly atStep: boolean };
  private readonly fate: PathFate;
  /** The path being flown, and the squares at which it has turned. */
  private path = blankPath();
  private readonly turns: Square[] = [];

  /** The view's monsters should be only those that turn rays and never move. */
  constructor(view: View) {
    const { game } = previewer(view);
    this.game = game;
    this.shot = shotOf(game, game.hero, MIDDLING_WAND.discharge as Ray);
    if (this.shot.meetsShooter === "hits") this.shot.meetsShooter = "passes";
    game.fate = this.fate = new PathFate(game.dice);
    // What a shot does off its own line is left to the odds. Here it is only noted where that may be.
    this.reaches = { atEnd: this.shot.atEnd.length > 0, atStep: this.shot.atStep.length > 0 };
    this.shot.atEnd.length = this.shot.atStep.length = 0;
    this.shot.atStep.push((_, { square, spent, bounces }) => {
      this.path.squares.push(square);
      this.path.spent.push(spent - 1);
      this.path.banked.push(bounces > 0);
    });
    this.shot.atBounce.push((_, { square }) => void this.turns.push(square));
  }

  /** Forgets the paths that changes in the ground may have turned. */
  follow(terrain: Uint8Array): void {
    const known = this.game.level.terrain;
    for (let square = 0; square < known.length; square++) {
      if (known[square] === terrain[square]) continue;
      known[square] = terrain[square] ?? 0;
      for (const [from, { reach }] of this.fans) if (reach[square] !== 0) this.fans.delete(from);
    }
  }

  fanFrom(from: Square): Fan {
    let fan = this.fans.get(from);
    if (fan === undefined) {
      const reach = new Uint8Array(this.game.level.terrain.length);
      fan = { paths: DIRECTIONS.map((direction, index) => this.fly(from, direction, reach, 1 << index)), reach };
      this.fans.set(from, fan);
    }
    return fan;
  }

  /**
   * Sets `passes` to the meetings of a ray that never misses. `numbers` holds the number of the creature on each
   * square, or 0, and is negative where it reflects. Returns whether the ray meets anyone but the shooter.
   */
  trace(from: Square, direction: number, numbers: Int8Array, passes: Passes): boolean {
    const { shortestRange, longestRange, hitCost } = this.shot;
    const ranges = longestRange - shortestRange + 1;
    let meetsOther = false;
    passes.clear();
    for (const { chance, squares, spent, banked, fringe } of this.fanFrom(from).paths[direction] ?? []) {
      let lost = 0;
      for (let index = 0; index < squares.length; index++) {
        const number = numbers[squares[index] ?? 0] ?? 0;
        if (number === 0) continue;
        const lasting = Math.min(1, (longestRange - (spent[index] ?? 0) - lost) / ranges);
        if (number < 0 || lasting <= 0) break;
        passes.add(number, banked[index] ?? false, chance * lasting);
        meetsOther ||= squares[index] !== from;
        lost += hitCost;
      }
      for (let index = 0; index < fringe.length && lost === 0; index++) {
        const number = numbers[fringe[index] ?? 0] ?? 0;
        if (number <= 0 || fringe[index] === from || passes.met.includes(number)) continue;
        passes.add(number, banked.includes(true), chance * GRAZE);
        meetsOther = true;
      }
    }
    return meetsOther;
  }

  private fly(from: Square, direction: Direction, reach: Uint8Array, bit: number): RayPath[] {
    const { game, fate, reaches } = this;
    const paths: RayPath[] = [];
    const mark = (square: Square): void => {
      reach[square] = (reach[square] ?? 0) | bit;
    };
    do {
      const path = blankPath();
      const { squares, banked, fringe } = path;
      this.path = path;
      relocate(game, game.hero, from);
      fireRay(game, this.shot, direction);
      path.chance = fate.branches.weight;
      squares.forEach((square, index) => {
        mark(square);
        if ((reaches.atStep && banked[index]) || (reaches.atEnd && index === squares.length - 1))
          for (const way of DIRECTIONS) fringe.push(step(game.level, square, way));
      });
      fringe.forEach(mark);
      for (const turn of this.turns.splice(0)) {
        mark(turn);
        for (const way of DIRECTIONS) mark(step(game.level, turn, way));
      }
      paths.push(path);
    } while (fate.branches.advance());
    return paths;
  }
}
