import type { Dice } from "../core/dice.js";
import { loseHp } from "./creature.js";
import { exposeItems } from "./effects/exposure.js";
import { type Cause, damageOf, type Harm } from "./effects/harm.js";
import type { Fate, Test } from "./fate.js";
import type { Creature, Game } from "./state.js";

/** Fate in real play: it rolls the dice. */
export class LiveFate implements Fate {
  private readonly dice: Dice;

  constructor(dice: Dice) {
    this.dice = dice;
  }

  happens(probability: number): boolean {
    return this.dice.chance(probability);
  }

  choose(count: number): number {
    return this.dice.below(count);
  }

  passes(game: Game, test: Test, against: number): boolean {
    return test(this.dice, against, game.onDetail);
  }

  range(shortest: number, longest: number): number {
    return this.dice.between(shortest, longest);
  }

  lasts(range: number, spent: number): boolean {
    return range > spent;
  }

  wounds(game: Game, victim: Creature, harm: Harm, rolled: number, cause: Cause): boolean {
    if (harm.exposure !== null) exposeItems(game, victim, harm.exposure, cause);
    if (victim.hp === 0) return true;
    const saved = harm.save > 0 && this.dice.chance(harm.save);
    if (saved) game.onDetail?.({ type: "saved", who: victim, chance: harm.save });
    loseHp(game, victim, damageOf(harm, rolled, saved), cause);
    return victim.hp === 0;
  }
}
