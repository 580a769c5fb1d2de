import type { Harm } from "../engine/effects/harm.js";
import type { Ruleset } from "../engine/ruleset.js";
import type { Creature } from "../engine/state.js";
import { Damage, dealsTheSame } from "./damage.js";
import { ALWAYS_ZERO } from "./distribution.js";
import { itemDamageOver } from "./item-damage.js";

/**
 * A creature after a series of hits. Damage only adds up, so being alive after the last hit implies being alive after
 * each earlier one, and the odds need never branch on a damage value.
 */
export class Wounds {
  /** The chance of being alive after all of these hits. */
  readonly alive: number;
  /** The mean HP lost, if alive. */
  readonly meanLoss: number;
  /** How many of the hits could reach the pack. Within one action they all do so in the same way. */
  readonly exposures: number;
  private readonly damage: Damage;
  private readonly sequels: { readonly harm: Harm; readonly wounds: Wounds }[] = [];

  constructor(damage = Damage.NONE, exposures = 0, alive = 1, meanLoss = 0) {
    this.damage = damage;
    this.exposures = exposures;
    this.alive = alive;
    this.meanLoss = meanLoss;
  }

  followedBy(rules: Ruleset, victim: Creature, harm: Harm): Wounds {
    for (const sequel of this.sequels) if (dealsTheSame(sequel.harm, harm)) return sequel.wounds;
    const { exposure } = harm;
    const damage = this.damage.followedBy(harm);
    const exposures = this.exposures + (exposure === null ? 0 : 1);
    const { chance, mean } = damage.below(
      victim.hp,
      exposure === null ? ALWAYS_ZERO : itemDamageOver(rules, victim, exposure, exposures),
    );
    const wounds = new Wounds(damage, exposures, chance, mean);
    this.sequels.push({ harm, wounds });
    return wounds;
  }
}
