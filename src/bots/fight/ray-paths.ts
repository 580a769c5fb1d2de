import { DIRECTIONS, type Direction, step } from "../../core/direction.js";
import { blockAround, type Square } from "../../core/grid.js";
import { relocate } from "../../engine/creature.js";
import type { Ray } from "../../engine/discharge.js";
import { fireRay } from "../../engine/effects/ray.js";
import { LiveFate } from "../../engine/live-fate.js";
import { type Shot, shotOf } from "../../engine/shot.js";
import type { Game } from "../../engine/state.js";
import type { Terrain } from "../../engine/terrain.js";
import type { SeenCreature, View } from "../../engine/view.js";
import { Branches } from "../../odds/branches.js";
import { previewer } from "../../odds/preview.js";
import { MIDDLING_WAND } from "./arms.js";

/** A guess at what a shot does beside its line, as a share of a pass. */
const GRAZE = 0.5;
const NUMBERS = 128;

/** One way that a ray may go at its longest range, when it meets nobody but mirrors. */
interface RayPath {
  readonly chance: number;
  /** For each open square that it enters: the square, the range used before it, and 1 if it has bounced by then. */
  readonly steps: readonly number[];
}

/** The rays from one square. */
interface Fan {
  /** By direction. */
  readonly paths: RayPath[][];
  /** For each square, a bit for each direction whose ray may do something there. */
  readonly reach: Uint8Array;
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

/** How often a shot meets each creature, by its number, before a bounce and after one. */
class Passes {
  readonly direct = new Float64Array(NUMBERS);
  readonly banked = new Float64Array(NUMBERS);
  readonly met: number[] = [];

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
  /** The number of the creature on each square, or 0. It is negative where one reflects. */
  readonly numbers: Int8Array;
  readonly passes = new Passes();
  private readonly game: Game;
  private readonly shot: Shot<Ray>;
  private readonly fans = new Map<Square, Fan>();
  private readonly reaches: { readonly atEnd: boolean; readonly atStep: boolean };
  private readonly fate: PathFate;
  /** The steps of the path being flown. */
  private readonly steps: number[] = [];
  /** What must be added to a square to give each of its neighbours. */
  private readonly around: readonly number[];

  constructor(view: View, mirrors: readonly SeenCreature[]) {
    const { game } = previewer(view, mirrors);
    this.game = game;
    game.hero.hp = game.hero.maxHp;
    this.numbers = new Int8Array(view.terrain.length);
    this.shot = shotOf(game, game.hero, MIDDLING_WAND.discharge as Ray);
    if (this.shot.meetsShooter === "hits") this.shot.meetsShooter = "passes";
    game.fate = this.fate = new PathFate(game.dice);
    // What a shot does off its own line is left to the odds. Here it is only noted where that may be.
    this.reaches = { atEnd: this.shot.atEnd.length > 0, atStep: this.shot.atStep.length > 0 };
    this.shot.atEnd.length = this.shot.atStep.length = 0;
    const { steps } = this;
    this.shot.atStep.push((_, { square, spent, bounces }) => void steps.push(square, spent - 1, Math.sign(bounces)));
    this.around = DIRECTIONS.map((direction) => step(view, 0, direction));
  }

  /** Forgets the paths that this change may turn. A bounce depends on the ground around the wall that is struck. */
  changeGround(square: Square, to: Terrain): void {
    const block = blockAround(this.game.level, square, 2);
    this.game.level.terrain[square] = to;
    for (const [from, { reach }] of this.fans)
      if (block.some((near) => near === from || reach[near] !== 0)) this.fans.delete(from);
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

  /** Sets `passes` to the meetings of a ray that never misses. Returns whether it meets anyone but the shooter. */
  trace(from: Square, direction: number): boolean {
    const { numbers, passes } = this;
    const { shortestRange, longestRange, hitCost } = this.shot;
    const ranges = longestRange - shortestRange + 1;
    let meetsOther = false;
    passes.clear();
    for (const { chance, steps } of this.fanFrom(from).paths[direction] ?? []) {
      let lost = 0;
      for (let index = 0; index < steps.length; index += 3) {
        const number = numbers[steps[index] ?? 0] ?? 0;
        if (number === 0) continue;
        const lasting = Math.min(1, (longestRange - (steps[index + 1] ?? 0) - lost) / ranges);
        if (number < 0 || lasting <= 0) break;
        passes.add(number, steps[index + 2] === 1, chance * lasting);
        meetsOther ||= steps[index] !== from;
        lost += hitCost;
      }
      for (let index = 0; index < steps.length && lost === 0; index += 3) {
        if (!this.grazes(steps, index)) continue;
        for (const offset of this.around) {
          const square = (steps[index] ?? 0) + offset;
          const number = numbers[square] ?? 0;
          if (number <= 0 || square === from || passes.met.includes(number)) continue;
          passes.add(number, steps.at(-1) === 1, chance * GRAZE);
          meetsOther = true;
        }
      }
    }
    return meetsOther;
  }

  /** Whether the shot may do something beside this step of its path. */
  private grazes(steps: RayPath["steps"], index: number): boolean {
    return (this.reaches.atStep && steps[index + 2] === 1) || (this.reaches.atEnd && index === steps.length - 3);
  }

  private fly(from: Square, direction: Direction, reach: Uint8Array, bit: number): RayPath[] {
    const { game, fate } = this;
    const paths: RayPath[] = [];
    do {
      relocate(game, game.hero, from);
      fireRay(game, this.shot, direction);
      // Whatever a knack charges for a shot, or leaves for later, is no part of its path.
      game.hero.hp = game.hero.maxHp;
      game.aftermath.length = 0;
      const steps = this.steps.splice(0);
      for (let index = 0; index < steps.length; index += 3) {
        const square = steps[index] ?? 0;
        reach[square] = (reach[square] ?? 0) | bit;
        if (this.grazes(steps, index))
          for (const offset of this.around) reach[square + offset] = (reach[square + offset] ?? 0) | bit;
      }
      paths.push({ chance: fate.branches.weight, steps });
    } while (fate.branches.advance());
    return paths;
  }
}
