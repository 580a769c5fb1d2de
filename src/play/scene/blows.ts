import { meanOf } from "../../core/dice.js";
import { distance } from "../../core/grid.js";
import { monsterBlowChance } from "../../engine/blows.js";
import { resists } from "../../engine/creature.js";
import { canBeDestroyed } from "../../engine/effects/exposure.js";
import { fearsElbereth } from "../../engine/elbereth.js";
import type { BlowEffect } from "../../engine/species.js";
import { isHelpless } from "../../engine/status.js";
import { speedOf } from "../../engine/turn.js";
import type { SeenCreature, View } from "../../engine/view.js";

const isElemental = (effect: BlowEffect) => effect === "fire" || effect === "cold" || effect === "shock";

function isPoised(view: View, monster: SeenCreature): boolean {
  const { rules, hero, warded } = view;
  const { square, alertness, threat, statuses } = monster;
  if (distance(view, square, hero.square) !== 1 || alertness !== "awake" || threat !== null) return false;
  const isHeldOff = statuses.stunned > 0 || statuses.scared > 0 || (warded && fearsElbereth(rules, monster));
  return !isHeldOff && !isHelpless(statuses);
}

/**
 * About how much HP a monster's blows will cost the hero in the next turn, misses included. Null unless it is beside the
 * hero and free to strike.
 */
export function blowsFrom(view: View, monster: SeenCreature): number | null {
  const { hero } = view;
  const blows = isPoised(view, monster) ? monster.species.attacks.filter((attack) => attack.type === "blow") : [];
  if (blows.length === 0) return null;
  const absorbed = hero.ac < 0 ? (1 - hero.ac) / 2 : 0;
  const harm = blows.reduce((sum, { effect, roll }, earlier) => {
    if (effect === "blind" || effect === "wrap" || meanOf(roll) === 0 || (isElemental(effect) && resists(hero, effect)))
      return sum;
    return sum + monsterBlowChance(monster, hero, earlier) * Math.max(1, meanOf(roll) - absorbed);
  }, 0);
  return Math.ceil(harm * Math.max(1, speedOf(monster) / speedOf(hero)));
}

/** Whether a monster's blows can destroy something that the hero carries, as they can even if the hero resists them. */
export function blowsRiskPack({ hero }: View, { species }: SeenCreature): boolean {
  return species.attacks.some((attack) => {
    const element = attack.type === "blow" && !attack.sparesPack ? attack.effect : "plain";
    return isElemental(element) && hero.inventory.some((item) => canBeDestroyed(item, element));
  });
}
