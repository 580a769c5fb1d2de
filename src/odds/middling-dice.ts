import { Dice } from "../core/dice.js";

/** Stands in for the rolls that change nothing else, such as how long a blindness lasts. A sum gives its mean. */
class MiddlingDice extends Dice {
  below(limit: number): number {
    return limit >> 1;
  }

  chance(probability: number): boolean {
    return probability > 0.5;
  }

  override sum(count: number, sides: number): number {
    return (count * (sides + 1)) / 2;
  }
}

export const MIDDLING_DICE = new MiddlingDice();
