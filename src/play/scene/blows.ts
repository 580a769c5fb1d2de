import { meanOf } from "../../core/dice.js";
import { distance } from "../../core/grid.js";
import { monsterBlowChance } from "../../engine/blows.js";
import { resists } from "../../engine/creature.js";
import { canBeDestroyed } from "../../engine/effects/exposure.js";
import { meanPsiBolt } from "../../engine/effects/psi-bolt.js";
import { fearsElbereth } from "../../engine/elbereth.js";
import { isGrave } from "../../engine/monsters/casting.js";
import { isDeathProof, spellShare } from "../../engine/monsters/spell-choice.js";
import { isElemental } from "../../engine/species.js";
import { isHelpless } from "../../engine/status.js";
import { ACTION_COST, speedOf } from "../../engine/turn.js";
import type { SeenCreature, View } from "../../engine/view.js";

function isPoised(view: View, monster: SeenCreature): boolean {
  const { rules, hero, warded } = view;
  const { square, alertness, threat, statuses } = monster;
  if (distance(view, square, hero.square) !== 1 || alertness !== "awake" || threat !== null) return false;
  const isHeldOff = statuses.stunned > 0 || statuses.scared > 0 || (warded && fearsElbereth(rules, monster));
  return !isHeldOff && !isHelpless(statuses);
}

/** The mean damage of a spell that it would cast at once. It gathers a grave one first, which is then shown. */
function psiFrom({ rules, hero, turn }: View, caster: SeenCreature): number {
  if (caster.species.spell === undefined || caster.readyAt > turn + 1) return 0;
  if (rules.warnings && isGrave({ rules, hero }, caster, "psi bolt")) return 0;
  const share = spellShare(rules, caster.level, isDeathProof(hero), "psi bolt");
  return share * meanPsiBolt(rules, caster, hero);
}

/**
 * About how much HP a monster's blows and psi bolt will cost the hero in the next turn, misses included. Null unless it
 * is beside the hero and will act.
 */
export function blowsFrom(view: View, monster: SeenCreature): number | null {
  const { hero } = view;
  const actions = isPoised(view, monster) ? Math.floor((monster.energy + speedOf(monster)) / ACTION_COST) : 0;
  if (actions <= 0) return null;
  const blows = monster.species.attacks.filter((attack) => attack.type === "blow");
  const psi = psiFrom(view, monster);
  if (blows.length === 0 && psi === 0) return null;
  const absorbed = hero.ac < 0 ? (1 - hero.ac) / 2 : 0;
  const harm = blows.reduce((sum, { effect, roll }, earlier) => {
    if (effect === "blind" || effect === "wrap" || meanOf(roll) === 0 || (isElemental(effect) && resists(hero, effect)))
      return sum;
    return sum + monsterBlowChance(monster, hero, earlier) * Math.max(1, meanOf(roll) - absorbed);
  }, 0);
  return Math.ceil(harm * actions + psi);
}

/** Whether a monster's blows can destroy something that the hero carries, as they can even if the hero resists them. */
export function blowsRiskPack({ hero }: View, { species }: SeenCreature): boolean {
  return species.attacks.some((attack) => {
    const element = attack.type === "blow" && !attack.sparesPack ? attack.effect : "plain";
    return isElemental(element) && hero.inventory.some((item) => canBeDestroyed(item, element));
  });
}
