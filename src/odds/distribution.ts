import { Cache } from "./cache.js";

/** The probability of each whole number from 0. It totals less than 1 where it covers only some of the cases. */
export type Distribution = readonly number[];

export const ALWAYS_ZERO: Distribution = [1];

export const NEVER: Distribution = [0];

export function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

/** The distribution of the sum of two independent numbers. */
export function sumOf(first: Distribution, second: Distribution): Distribution {
  const sum = zeros(first.length + second.length - 1);
  for (let a = 0; a < first.length; a++) {
    const chance = first[a] ?? 0;
    if (chance > 0) for (let b = 0; b < second.length; b++) sum[a + b] = (sum[a + b] ?? 0) + chance * (second[b] ?? 0);
  }
  return sum;
}

const MOST_REMEMBERED_DICE = 200;
const diceTotals = new Cache<Distribution>(MOST_REMEMBERED_DICE);

export function diceDistribution(count: number, sides: number, bonus = 0): Distribution {
  return diceTotals.get(`${count} ${sides} ${bonus}`, () => {
    const die = [0, ...zeros(sides).fill(1 / sides)];
    let total: Distribution = [...zeros(bonus), 1];
    for (let rolled = 0; rolled < count; rolled++) total = sumOf(total, die);
    return total;
  });
}

/** How many of `tries` succeed. */
export function binomial(tries: number, chance: number): Distribution {
  let successes = ALWAYS_ZERO;
  for (let tried = 0; tried < tries; tried++) successes = sumOf(successes, [1 - chance, chance]);
  return successes;
}

/** Adds a distribution, weighted, to a running total. */
export function accumulate(total: number[], part: Distribution, weight: number): number[] {
  while (total.length < part.length) total.push(0);
  for (let value = 0; value < part.length; value++) total[value] = (total[value] ?? 0) + weight * (part[value] ?? 0);
  return total;
}

/** Draws a number from `selector`, and then a result from the distribution that this number selects. */
export function mixture(selector: Distribution, select: (value: number) => Distribution): Distribution {
  return selector.reduce(
    (mixed, weight, value) => (weight > 0 ? accumulate(mixed, select(value), weight) : mixed),
    [0],
  );
}

/** The probability of all the cases that a distribution covers. */
export function massOf(distribution: Distribution): number {
  return distribution.reduce((total, chance) => total + chance, 0);
}
