import { Dice } from "../core/dice.js";
import type { Square } from "../core/grid.js";
import { perform } from "../engine/act.js";
import type { Action, Refusal } from "../engine/action.js";
import { relocate } from "../engine/creature.js";
import { cloneGame } from "../engine/game.js";
import type { Creature, Game } from "../engine/state.js";
import { Enumeration } from "./enumeration.js";
import { isEffect, Journal } from "./journal.js";
import type { Odds } from "./odds.js";

/** Stands in for the rolls that cannot change the odds, such as how long a blindness lasts. */
class MiddlingDice extends Dice {
  below(limit: number): number {
    return limit >> 1;
  }

  chance(probability: number): boolean {
    return probability > 0.5;
  }

  override sum(count: number, sides: number): number {
    return count * (1 + (sides >> 1));
  }
}

const MIDDLING_DICE = new MiddlingDice();

/** Works out exact odds by running the engine's own effects down every branch, on a game of its own. */
export class Oddsmaker {
  /** The scratch game. Each question leaves it as it was. */
  readonly game: Game;
  private journal: Journal;

  /** Takes the game over: it is no longer fit for play. */
  constructor(scratch: Game) {
    this.game = scratch;
    this.journal = new Journal(scratch);
    scratch.dice = MIDDLING_DICE;
  }

  /** Asks later questions as if this creature stood on another, empty square. */
  place(creature: Creature, square: Square): void {
    relocate(this.game, creature, square);
    this.journal = new Journal(this.game);
  }

  odds(action: Action, wantsPaths = false): Odds | Refusal {
    const { game, journal } = this;
    if (game.outcome !== null) return "game over";
    if (!isEffect(action)) return "no odds";
    const enumeration = new Enumeration(game, journal, wantsPaths);
    game.fate = enumeration;
    game.probe = enumeration;
    let refusal: Refusal | null;
    do {
      refusal = perform(game, action);
      journal.undo();
    } while (refusal === null && enumeration.finishRun());
    game.probe = null;
    return refusal ?? enumeration.odds;
  }
}

/** The true odds of an action, hidden monsters and all. The game is not touched. */
export function exactOdds(game: Game, action: Action, wantsPaths = false): Odds | Refusal {
  return new Oddsmaker(cloneGame(game)).odds(action, wantsPaths);
}
