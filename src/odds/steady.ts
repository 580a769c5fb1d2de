import { Dice } from "../core/dice.js";
import type { Exposure } from "../engine/effects/exposure.js";
import type { Cause, Harm } from "../engine/effects/harm.js";
import type { Test } from "../engine/fate.js";
import { LiveFate } from "../engine/live-fate.js";
import type { Creature, Game } from "../engine/state.js";
import { GOLDEN_RATIO } from "./branches.js";
import { chanceOf } from "./test-chance.js";

// Puzzles are played without luck. The engine runs as ever, but on dice that always fall the same way.

const ROUNDING_ERROR = 1e-9;

/** Every roll is its average, rounded down, and whatever is at least as likely as not happens. */
class SteadyDice extends Dice {
  /** While a pack is exposed: the chances so far that have not yet added up to a lost item. */
  owed: number | null = null;
  private draws = 0;

  /** A pick has no average. Picks start in the middle and move on, so that a rule which draws again gets an answer. */
  below(limit: number): number {
    return Math.floor(limit * ((0.5 + GOLDEN_RATIO * this.draws++) % 1));
  }

  chance(probability: number): boolean {
    if (this.owed === null) return probability >= 0.5;
    const owed = this.owed + probability;
    const isDue = owed >= 1 - ROUNDING_ERROR;
    this.owed = isDue ? owed - 1 : owed;
    return isDue;
  }

  override oneIn(times: number): boolean {
    return times <= 2;
  }

  override between(lowest: number, highest: number): number {
    return (lowest + highest) >> 1;
  }

  override sum(count: number, sides: number): number {
    return (count * (sides + 1)) >> 1;
  }
}

/** A hit seldom reaches a pack, so by the rule for other chances no pack would ever burn. */
function certain({ element, classes }: Exposure): Exposure {
  return { element, chance: 1, armour: "spared", classes: classes.map(([itemClass]) => [itemClass, 1]) };
}

/** Settles a choice among `count` that are equally likely, as when a ray meets the corner of a pillar. */
type Toss = (count: number) => number;

class SteadyFate extends LiveFate {
  constructor(
    private readonly steady: SteadyDice,
    private readonly toss: Toss,
  ) {
    super(steady);
  }

  override choose(count: number): number {
    return count === 1 ? 0 : this.toss(count);
  }

  override passes(_game: Game, test: Test, against: number): boolean {
    return this.happens(chanceOf(test, against));
  }

  override wounds(game: Game, victim: Creature, harm: Harm, rolled: number, cause: Cause): boolean {
    const sure = { ...harm, save: Math.round(harm.save), exposure: harm.exposure && certain(harm.exposure) };
    this.steady.owed = 0;
    const isFatal = super.wounds(game, victim, sure, rolled, cause);
    this.steady.owed = null;
    return isFatal;
  }
}

/** Takes the luck out of the game's next action. */
export function steady(game: Game, toss: Toss): void {
  const dice = new SteadyDice();
  game.isSteady = true;
  game.dice = dice;
  game.fate = new SteadyFate(dice, toss);
}
