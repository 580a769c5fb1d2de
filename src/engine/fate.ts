import type { Dice, Roll } from "../core/dice.js";
import type { Square } from "../core/grid.js";
import type { Cause, Harm } from "./effects/harm.js";
import type { Item } from "./items/item.js";
import type { MageSpell } from "./monsters/spell-choice.js";
import type { Creature, Game } from "./state.js";
import type { Status } from "./status.js";
import type { Terrain } from "./terrain.js";

/** A roll against one number. It draws only through `dice.below`, so exact odds can walk every case. */
export type Test = (dice: Dice, against: number, explain: Game["onDetail"]) => boolean;

/**
 * Every chance that can change an effect's path, a death or a status. Effects are written once against this: live play rolls
 * the dice, and exact odds run the same code down each branch in turn.
 */
export interface Fate {
  happens(probability: number): boolean;
  /** One of `count` equally likely choices. */
  choose(count: number): number;
  passes(game: Game, test: Test, against: number): boolean;
  /** Draws a ray's range. Read it only through `lasts`. */
  range(shortest: number, longest: number): number;
  /** Whether range is left. `isLast` promises that the shot does nothing more once this ray ends, which saves work. */
  lasts(range: number, spent: number, isLast: boolean): boolean;
  /** One roll for all the victims of a blast. Read it only through `sufferBlast`. */
  rollForAll(roll: Roll): number;
  /**
   * Applies harm, whose dice came up as `rolled`. Returns true if it is fatal, and leaves that death to the caller.
   * Exact odds may leave a doubtful death open until `decide`.
   */
  wounds(game: Game, victim: Creature, harm: Harm, rolled: number, cause: Cause): boolean;
  /** Carries out or rules out a death that was left open. */
  decide(creature: Creature): void;
  picksSpell(game: Game, caster: Creature): MageSpell;
  /** Lets water into a pack. */
  soaks(game: Game, carrier: Creature): void;
}

/** Watches an effect for the odds and the simulator. Unlike an event, a call allocates nothing. */
export interface Probe {
  /** Called before a creature changes, so that the change can be undone. */
  changing(creature: Creature): void;
  terrainChanged(square: Square, from: Terrain, to: Terrain): void;
  /** `from` is given where a shot flies in, and not where a blast spreads. */
  covered(square: Square, from?: Square): void;
  /** The ray bounced or was reflected here. */
  turned(square: Square): void;
  exploded(centre: Square): void;
  struck(creature: Creature): void;
  hurt(creature: Creature, amount: number): void;
  /** Called before a status gains this many turns. */
  afflicted(creature: Creature, status: Status, turns: number): void;
  destroyed(carrier: Creature, item: Item, count: number): void;
  burnt(wearer: Creature, piece: Item): void;
  moved(creature: Creature, to: Square): void;
  /** The hero's wands gained this many charges. The one that a zap spends does not count. */
  recharged(charges: number): void;
  died(creature: Creature): void;
}
