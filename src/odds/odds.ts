import type { Grid, Square } from "../core/grid.js";
import type { Item, ItemKind } from "../engine/items/item.js";
import type { Status } from "../engine/status.js";
import type { Distribution } from "./distribution.js";

/** Chances below this are only rounding error. */
export const ROUNDING_ERROR = 1e-13;

export interface CreatureOdds {
  readonly id: number;
  /** Where it stood before the action. */
  readonly square: Square;
  readonly hit: number;
  readonly killed: number;
  /** Mean HP lost. */
  readonly damage: number;
  /** The chance that it dies or is so hindered that its next attack is lost. */
  readonly stopped: number;
  /** The part of `killed` that comes after the action has made it reel. */
  readonly killedReeling: number;
  /** The parts of `hit`, `killed` and `damage` that come before the first bounce or reflection. */
  readonly directHit: number;
  readonly directKilled: number;
  readonly directDamage: number;
  /** The chance that it ends on each other square, dead or alive. */
  readonly moved: ReadonlyMap<Square, number>;

  // The rest can depend on its pack, and so is worked out only when it is read.

  /** The chance that it gains a status that it did not have, by any means: after its save, or from a vapour. */
  chanceOf(status: Status): number;
  /** The same as `chanceOf("blind")`. */
  readonly blinded: number;
  /** Mean turns of blindness added. */
  readonly blindTurns: number;
  /** The chance that something in its pack is destroyed. */
  readonly packLoss: number;
  /** The chance of losing each number of HP, from 0 up to all that it has. */
  readonly histogram: Distribution;
  /** By letter, the chance that any one item of each stack is destroyed. */
  readonly atRisk: ReadonlyMap<string, { readonly item: Item; readonly chance: number }>;
  /** The mean number of each kind destroyed, and of burns on each piece of armour. */
  readonly lost: ReadonlyMap<ItemKind, number>;
  readonly burnt: ReadonlyMap<ItemKind, number>;
}

/** One route of an effect, whatever it hit or missed on the way. */
export interface Path {
  readonly squares: readonly Square[];
  /** For each square, the one that the shot flew in from, if it did. */
  readonly origins: readonly (Square | undefined)[];
  chance: number;
}

/** A move from one square to the next, with the mean number of times that a shot makes it. */
export interface ShotStep {
  readonly from: Square;
  readonly to: Square;
  times: number;
}

/** The exact odds of one action. Squares and creatures that it cannot touch are left out. */
export interface Odds {
  readonly grid: Grid;
  /** The chance of entering or covering each square, solid ones included. */
  readonly squares: Map<Square, number>;
  /** The mean number of bounces or reflections on each square. */
  readonly turns: Map<Square, number>;
  /** The chance that a 3×3 blast has its centre on each square. */
  readonly blasts: Map<Square, number>;
  /** The chance that a square ends as another terrain, by `surfaceName`. */
  readonly terrain: Map<Square, Map<string, number>>;
  readonly creatures: readonly CreatureOdds[];
  /** The mean number of charges that the hero gains, apart from the one spent. */
  chargesGained: number;
  /** False in the rare action that has too many cases to walk, and whose odds are estimated. */
  isExact: boolean;
  /** Unlike `paths`, these stay few when a ray forks. */
  readonly steps: ShotStep[];
  /** Likeliest first. Empty unless asked for. */
  readonly paths: Path[];
  /** The probabilities of all outcomes together: 1, but for rounding. */
  total: number;
}

export function emptyOdds({ width, height }: Grid, creatures: readonly CreatureOdds[] = []): Odds {
  return {
    grid: { width, height },
    squares: new Map(),
    turns: new Map(),
    blasts: new Map(),
    terrain: new Map(),
    creatures,
    chargesGained: 0,
    isExact: true,
    steps: [],
    paths: [],
    total: 0,
  };
}

export function addTo<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
