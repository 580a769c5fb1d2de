/** The probability of each whole number from 0. */
export type Distribution = readonly number[];

export const ALWAYS_ZERO: Distribution = [1];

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

export function diceDistribution(count: number, sides: number, bonus = 0): Distribution {
  const die = [0, ...zeros(sides).fill(1 / sides)];
  let total: Distribution = [...zeros(bonus), 1];
  for (let rolled = 0; rolled < count; rolled++) total = sumOf(total, die);
  return total;
}

/** How many of `tries` succeed. */
export function binomial(tries: number, chance: number): Distribution {
  let successes = ALWAYS_ZERO;
  for (let tried = 0; tried < tries; tried++) successes = sumOf(successes, [1 - chance, chance]);
  return successes;
}

/** Draws a number from `selector`, and then a result from the distribution that this number selects. */
export function mixture(selector: Distribution, select: (value: number) => Distribution): Distribution {
  const mixed: number[] = [];
  selector.forEach((weight, value) => {
    if (weight === 0) return;
    select(value).forEach((chance, result) => {
      mixed[result] = (mixed[result] ?? 0) + weight * chance;
    });
  });
  return mixed;
}
