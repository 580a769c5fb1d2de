/** `count` dice of `sides` sides, plus `bonus`. A range such as 0–74 is 1d75 − 1. */
export interface Roll {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

export function d(count: number, sides: number, bonus = 0): Roll {
  return { count, sides, bonus };
}

export function between(lowest: number, highest: number): Roll {
  return d(1, highest - lowest + 1, lowest - 1);
}

export function meanOf(roll: Roll): number {
  return (roll.count * (roll.sides + 1)) / 2 + roll.bonus;
}

export function highestOf(roll: Roll): number {
  return roll.count * roll.sides + roll.bonus;
}

/** Every kind of draw, built on one source of whole numbers. */
export abstract class Dice {
  /** A whole number from 0 to `limit` − 1. */
  abstract below(limit: number): number;

  /** True with the given probability. */
  abstract chance(probability: number): boolean;

  oneIn(times: number): boolean {
    return this.below(times) === 0;
  }

  between(lowest: number, highest: number): number {
    return lowest + this.below(highest - lowest + 1);
  }

  sum(count: number, sides: number): number {
    let total = count;
    for (let die = 0; die < count; die++) total += this.below(sides);
    return total;
  }

  roll(roll: Roll): number {
    return this.sum(roll.count, roll.sides) + roll.bonus;
  }

  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new RangeError("nothing to pick from");
    return choices[this.below(choices.length)] as T;
  }

  /** Picks in proportion to whole-number weights. */
  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T {
    let ticket = this.below(choices.reduce((total, choice) => total + weightOf(choice), 0));
    for (const choice of choices) {
      ticket -= weightOf(choice);
      if (ticket < 0) return choice;
    }
    throw new RangeError("nothing to pick from");
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = items.slice();
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = result[last] as T;
      result[last] = result[other] as T;
      result[other] = item;
    }
    return result;
  }
}
