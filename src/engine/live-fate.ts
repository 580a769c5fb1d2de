import type { Dice, Roll } from "../core/dice.js";
import { loseHp } from "./creature.js";
import { exposeItems, exposeSomeStacks } from "./effects/destruction.js";
import { type Cause, damageOf, type Harm, WEAKNESS_SIDES } from "./effects/harm.js";
import type { Fate, Test } from "./fate.js";
import { soakPack } from "./items/soaking.js";
import { chooseSpell } from "./monsters/casting.js";
import type { MageSpell } from "./monsters/spell-choice.js";
import type { Creature, Game } from "./state.js";

/** Fate in real play: it rolls the dice. */
export class LiveFate implements Fate {
  constructor(private readonly dice: Dice) {}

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

  rollForAll({ count, sides }: Roll): number {
    return this.dice.sum(count, sides);
  }

  wounds(game: Game, victim: Creature, harm: Harm, rolled: number, cause: Cause): boolean {
    const { exposure } = harm;
    let total = rolled + this.dice.sum(harm.weaknessDice, WEAKNESS_SIDES);
    if (exposure !== null && game.rules.damageLimitsLosses) {
      const fromItems = exposeSomeStacks(game, victim, exposure, rolled + harm.rollBonus);
      if (exposure.addsToHit) total += fromItems;
      else loseHp(game, victim, fromItems, cause);
    } else if (exposure !== null) exposeItems(game, victim, exposure, cause);
    if (victim.hp === 0) return true;
    const saved = harm.save > 0 && this.dice.chance(harm.save);
    if (saved) game.onDetail?.({ type: "saved", who: victim, chance: harm.save });
    loseHp(game, victim, damageOf(harm, total, saved), cause);
    return victim.hp === 0;
  }

  decide(): void {
    // The dice leave nothing open.
  }

  picksSpell(game: Game, caster: Creature): MageSpell {
    return chooseSpell(game, caster);
  }

  soaks(game: Game, carrier: Creature): void {
    soakPack(game, carrier);
  }
}
