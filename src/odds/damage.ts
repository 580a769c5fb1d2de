import { damageOf, type Harm, WEAKNESS_SIDES } from "../engine/effects/harm.js";
import { ALWAYS_ZERO, type Distribution, diceDistribution, sumOf } from "./distribution.js";

function harmDistribution(harm: Harm): Distribution {
  const rolls = sumOf(diceDistribution(harm.count, harm.sides), diceDistribution(harm.weaknessDice, WEAKNESS_SIDES));
  const damages: number[] = [];
  const add = (damage: number, chance: number): void => {
    while (damages.length <= damage) damages.push(0);
    damages[damage] = (damages[damage] ?? 0) + chance;
  };
  rolls.forEach((chance, rolled) => {
    if (chance > 0 && harm.save > 0) add(damageOf(harm, rolled, true), chance * harm.save);
    if (chance > 0 && harm.save < 1) add(damageOf(harm, rolled, false), chance * (1 - harm.save));
  });
  return damages;
}

export function dealsTheSame(a: Harm, b: Harm): boolean {
  return (
    a.save === b.save &&
    a.count === b.count &&
    a.sides === b.sides &&
    a.bonus === b.bonus &&
    a.weaknessDice === b.weaknessDice &&
    a.saveRoundsUp === b.saveRoundsUp &&
    a.multiplier === b.multiplier &&
    a.divisor === b.divisor &&
    a.surcharge === b.surcharge &&
    a.cap === b.cap
  );
}

const MOST_SEQUELS = 400;

/** The total damage of a series of hits. It does not depend on the victim's HP, so all victims share one tree. */
export class Damage {
  static readonly NONE = new Damage(ALWAYS_ZERO);

  readonly distribution: Distribution;
  /** At each n, the chance of a total below n, and the sum of those totals times their chances. */
  private readonly chanceBelow = [0];
  private readonly momentBelow = [0];
  private sequels: { readonly harm: Harm; readonly damage: Damage }[] = [];

  private constructor(distribution: Distribution) {
    this.distribution = distribution;
    distribution.forEach((chance, total) => {
      this.chanceBelow.push((this.chanceBelow[total] ?? 0) + chance);
      this.momentBelow.push((this.momentBelow[total] ?? 0) + chance * total);
    });
  }

  followedBy(harm: Harm): Damage {
    for (const sequel of this.sequels) if (dealsTheSame(sequel.harm, harm)) return sequel.damage;
    const damage = new Damage(sumOf(this.distribution, harmDistribution(harm)));
    if (this.sequels.length >= MOST_SEQUELS) this.sequels = [];
    this.sequels.push({ harm, damage });
    return damage;
  }

  /** With `extra` added: the chance that the total stays below `hp`, and its mean if it does. */
  below(hp: number, extra: Distribution): { readonly chance: number; readonly mean: number } {
    const { length } = this.distribution;
    let chance = 0;
    let moment = 0;
    for (let added = 0; added < extra.length && added < hp; added++) {
      const weight = extra[added] ?? 0;
      const room = Math.min(hp - added, length);
      chance += weight * (this.chanceBelow[room] ?? 0);
      moment += weight * ((this.momentBelow[room] ?? 0) + added * (this.chanceBelow[room] ?? 0));
    }
    const isSure = length + extra.length - 2 < hp;
    return { chance: isSure ? 1 : chance, mean: chance > 0 ? moment / chance : 0 };
  }
}
