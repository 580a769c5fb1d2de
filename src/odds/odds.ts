import type { Grid, Square } from "../core/grid.js";
import type { Item } from "../engine/items/item.js";

export interface CreatureOdds {
  readonly id: number;
  /** Where it stood before the action. */
  readonly square: Square;
  hit: number;
  killed: number;
  /** Mean HP lost. */
  damage: number;
  /** The chance of being blinded by the flash. */
  blinded: number;
  /** The parts of `hit`, `killed` and `damage` that come before the first bounce or reflection. */
  directHit: number;
  directKilled: number;
  directDamage: number;
  /** The chance that any one item of each stack is destroyed. It ignores a death part-way through the pack. */
  readonly atRisk: Map<string, { readonly item: Item; chance: number }>;
}

/** One route of an effect, whatever it hit or missed on the way. */
export interface Path {
  readonly squares: readonly Square[];
  chance: number;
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
  readonly creatures: CreatureOdds[];
  /** Likeliest first. Empty unless asked for. */
  readonly paths: Path[];
  /** The probabilities of all outcomes together: 1, but for rounding. */
  total: number;
}

export function emptyOdds({ width, height }: Grid): Odds {
  return {
    grid: { width, height },
    squares: new Map(),
    turns: new Map(),
    blasts: new Map(),
    terrain: new Map(),
    creatures: [],
    paths: [],
    total: 0,
  };
}

export function addTo<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
