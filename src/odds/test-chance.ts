import { Dice } from "../core/dice.js";
import type { Test } from "../engine/fate.js";
import { Branches } from "./branches.js";

class EveryRoll extends Dice {
  readonly branches = new Branches();

  below(limit: number): number {
    return this.branches.choose(limit);
  }

  chance(probability: number): boolean {
    return this.branches.happens(probability);
  }
}

const worked = new Map<Test, Map<number, number>>();

function workOut(test: Test, against: number): number {
  const dice = new EveryRoll();
  let passed = 0;
  let failed = 0;
  do {
    if (test(dice, against, null)) passed += dice.branches.weight;
    else failed += dice.branches.weight;
  } while (dice.branches.advance());
  // Dividing by the total makes a sure thing exactly 1, whatever the rounding.
  return passed / (passed + failed);
}

/** The exact chance that a roll succeeds, found by trying it with every fall of the dice. */
export function chanceOf(test: Test, against: number): number {
  const chances = worked.get(test) ?? new Map<number, number>();
  let chance = chances.get(against);
  if (chance === undefined) {
    chance = workOut(test, against);
    worked.set(test, chances.set(against, chance));
  }
  return chance;
}
