import type { Dice } from "../core/dice.js";
import type { Square } from "../core/grid.js";
import type { Cause, Harm } from "./effects/harm.js";
import type { Creature, Game } from "./state.js";
import type { Terrain } from "./terrain.js";

/** A roll against one number. It draws only through `dice.below`, so exact odds can walk every case. */
export type Test = (dice: Dice, against: number, explain: Game["onDetail"]) => boolean;

/**
 * Every chance that can change an effect's path or a death. Effects are written once against this: live play rolls
 * the dice, and exact odds run the same code down each branch in turn.
 */
export interface Fate {
  happens(probability: number): boolean;
  /** One of `count` equally likely choices. */
  choose(count: number): number;
  passes(game: Game, test: Test, against: number): boolean;
  /** Draws a ray's range. Read it only through `lasts`. */
  range(shortest: number, longest: number): number;
  /** Whether range is left. Once it is not, nothing more of consequence may happen in the action. */
  lasts(range: number, spent: number): boolean;
  /** Applies harm, whose dice came up as `rolled`. Returns whether it is fatal, and leaves the death to the caller. */
  wounds(game: Game, victim: Creature, harm: Harm, rolled: number, cause: Cause): boolean;
}

/** Watches an effect for the odds and the simulator. Unlike an event, a call allocates nothing. */
export interface Probe {
  /** Called before a creature changes, so that the change can be undone. */
  changing(creature: Creature): void;
  terrainChanged(square: Square, from: Terrain, to: Terrain): void;
  covered(square: Square): void;
  /** The ray bounced or was reflected here. */
  turned(square: Square): void;
  exploded(centre: Square): void;
  struck(creature: Creature): void;
  hurt(creature: Creature, amount: number): void;
  blinded(creature: Creature, turns: number): void;
  died(creature: Creature): void;
}
