import type { Dice } from "../core/dice.js";
import type { Creature } from "./state.js";
import { isHelpless } from "./status.js";

// A monster's blow at the hero. `earlier` counts the blows that it has already made in this action: each gives the die
// one more side.

type Attacker = Pick<Creature, "level" | "statuses">;
type Defender = Pick<Creature, "ac" | "statuses">;

/** The highest roll that lands, against this AC. */
function highestToLand({ level, statuses }: Attacker, hero: Defender, ac: number): number {
  const hindrances = Number(statuses.blind > 0) + Number(statuses.trapped > 0);
  return 9 + ac + level + (isHelpless(hero.statuses) ? 4 : 0) - 2 * hindrances;
}

/** A negative AC counts as a random value from −1 down to it. */
export function rollAc(dice: Dice, { ac }: Defender): number {
  return ac < 0 ? -dice.between(1, -ac) : ac;
}

export function monsterBlowLands(dice: Dice, monster: Attacker, hero: Defender, earlier: number): boolean {
  return highestToLand(monster, hero, rollAc(dice, hero)) >= dice.sum(1, 20 + earlier);
}

export function monsterBlowChance(monster: Attacker, hero: Defender, earlier: number): number {
  const sides = 20 + earlier;
  const highestAc = hero.ac < 0 ? -1 : hero.ac;
  let landing = 0;
  for (let ac = hero.ac; ac <= highestAc; ac++)
    landing += Math.max(0, Math.min(sides, highestToLand(monster, hero, ac)));
  return landing / sides / (highestAc - hero.ac + 1);
}
