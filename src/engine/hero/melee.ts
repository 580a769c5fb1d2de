import { d, type Roll } from "../../core/dice.js";
import { makeNoise, NOISE, wake } from "../afflictions.js";
import { injure } from "../death.js";
import { causeOf } from "../effects/harm.js";
import { isVeiled, mostPerHit, veilOf } from "../effects/strike.js";
import { forfeitElbereth, smudge } from "../elbereth.js";
import { wornIn } from "../items/pack.js";
import type { Creature, Game, Sheet } from "../state.js";
import { isHelpless } from "../status.js";

const FISTS = d(1, 2);

type Fighter = Pick<Creature, "level" | "inventory" | "statuses">;

/** The hero's chance to land a blow. Blows are weak enough, so it is a mercy that in the dungeon they never miss. */
export function blowChance(
  { hero, sheet, rules, sandbox }: Pick<Game, "rules" | "sandbox"> & { hero: Fighter; sheet: Pick<Sheet, "dexterity"> },
  target: Pick<Creature, "ac" | "statuses" | "alertness">,
): number {
  if (rules.mercies && !sandbox) return 1;
  const { statuses } = target;
  let rating = 5 + hero.level + target.ac + Math.max(0, sheet.dexterity - 14) + (wornIn(hero, "hand")?.plus ?? 0);
  if (isHelpless(statuses)) rating += 4;
  if (target.alertness !== "awake" || statuses.stunned > 0 || statuses.scared > 0) rating += 2;
  if (hero.statuses.trapped > 0) rating -= 3;
  return Math.max(1, Math.min(20, rating - 1)) / 20;
}

export function blowDamage(hero: Fighter, sheet: Pick<Sheet, "strength">): Roll {
  const weapon = wornIn(hero, "hand");
  const { count, sides, bonus } = weapon?.kind.gear?.damage ?? FISTS;
  return d(count, sides, bonus + (weapon?.plus ?? 0) + Math.floor((sheet.strength - 12) / 4));
}

export function strikeMonster(game: Game, target: Creature): void {
  const { hero, sheet, dice } = game;
  const landed = dice.chance(blowChance(game, target));
  game.deeds.blows++;
  game.onEvent?.({ type: "blow", who: hero, target, verb: "hit", landed });
  forfeitElbereth(game, target);
  smudge(game, hero.square, 3);
  if (landed && isVeiled(target)) game.onEvent?.({ type: veilOf(target), who: target });
  else if (landed) {
    const damage = Math.max(1, dice.roll(blowDamage(hero, sheet)));
    injure(game, target, Math.min(damage, mostPerHit(target) ?? damage), causeOf(hero, "blow"));
  }
  wake(game, target);
  makeNoise(game, hero.square, NOISE.blow);
}
