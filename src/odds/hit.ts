import { damageOf, type Harm, WEAKNESS_SIDES } from "../engine/effects/harm.js";
import { type Distribution, diceDistribution, massOf, sumOf } from "./distribution.js";

/** The totals that a roll may still have. Deciding a death narrows those of a blast's roll for all. */
export interface Totals {
  readonly lowest: number;
  readonly highest: number;
}

export interface Hit extends Totals {
  readonly harm: Harm;
  /** Which of the action's rolls for all it uses, or `OWN_ROLL`. */
  readonly roll: number;
}

export const OWN_ROLL = -1;

export function hitOf(harm: Harm, roll = OWN_ROLL, totals?: Totals): Hit {
  return { harm, roll, lowest: totals?.lowest ?? harm.count, highest: totals?.highest ?? harm.count * harm.sides };
}

export function isSameHit(one: Hit, other: Hit): boolean {
  return one.roll === other.roll && one.harm.exposure === other.harm.exposure && isSameDamage(one, other);
}

export function isSameDamage(one: Hit, other: Hit): boolean {
  const a = one.harm;
  const b = other.harm;
  return (
    one.lowest === other.lowest &&
    one.highest === other.highest &&
    a.save === b.save &&
    a.count === b.count &&
    a.sides === b.sides &&
    a.bonus === b.bonus &&
    a.rollBonus === b.rollBonus &&
    a.weaknessDice === b.weaknessDice &&
    a.saveRoundsUp === b.saveRoundsUp &&
    a.multiplier === b.multiplier &&
    a.divisor === b.divisor &&
    a.surcharge === b.surcharge &&
    a.cap === b.cap
  );
}

/** Hits with the same key deal the same damage. */
export function damageKey({ harm, lowest, highest }: Hit): string {
  const dice = `${harm.count}d${harm.sides} ${lowest} ${highest} ${harm.bonus} ${harm.rollBonus} ${harm.weaknessDice}`;
  return `${dice} ${harm.save} ${harm.saveRoundsUp} ${harm.multiplier} ${harm.divisor} ${harm.surcharge} ${harm.cap}`;
}

/** The total of the hit's own dice. */
export function rolledOf({ harm, lowest, highest }: Hit): Distribution {
  const possible = diceDistribution(harm.count, harm.sides)
    .slice(0, highest + 1)
    .map((chance, total) => (total < lowest ? 0 : chance));
  const mass = massOf(possible);
  return possible.map((chance) => chance / mass);
}

/** The damage of a harm whose own dice fall as `rolled`. */
export function damageFrom(harm: Harm, rolled: Distribution): Distribution {
  const damages = [0];
  const add = (damage: number, chance: number): void => {
    while (damages.length <= damage) damages.push(0);
    damages[damage] = (damages[damage] ?? 0) + chance;
  };
  sumOf(rolled, diceDistribution(harm.weaknessDice, WEAKNESS_SIDES)).forEach((chance, total) => {
    if (chance > 0 && harm.save > 0) add(damageOf(harm, total, true), chance * harm.save);
    if (chance > 0 && harm.save < 1) add(damageOf(harm, total, false), chance * (1 - harm.save));
  });
  return damages;
}
