import { meanOf } from "../../core/dice.js";
import { DIRECTIONS, step } from "../../core/direction.js";
import { distance } from "../../core/grid.js";
import { monsterBlowChance } from "../../engine/blows.js";
import { resists } from "../../engine/creature.js";
import type { Element } from "../../engine/discharge.js";
import {
  blowExposure,
  canBeDestroyed,
  DESTRUCTION_CHANCE,
  isVulnerable,
  itemDamage,
} from "../../engine/effects/exposure.js";
import { meanPsiBolt } from "../../engine/effects/psi-bolt.js";
import { fearsElbereth } from "../../engine/elbereth.js";
import { isGrave } from "../../engine/monsters/casting.js";
import { isHoldingAim } from "../../engine/monsters/commitment.js";
import { escortsOf } from "../../engine/monsters/gathering.js";
import { isDeathProof, spellShare } from "../../engine/monsters/spell-choice.js";
import { plunderFor } from "../../engine/monsters/stealing.js";
import { canStandOn } from "../../engine/passage.js";
import { isElemental } from "../../engine/species.js";
import { isHelpless } from "../../engine/status.js";
import { terrainAt } from "../../engine/terrain.js";
import { ACTION_COST, speedOf } from "../../engine/turn.js";
import type { SeenCreature, View } from "../../engine/view.js";

/** Whether it has a spell to gather, or to leap and cast, before it would walk up. */
function castsFromAfar(view: View, caster: SeenCreature): boolean {
  const { species, threat, readyAt } = caster;
  if (threat === null) return view.rules.warnings && species.spell !== undefined && readyAt <= view.turn + 1;
  return isHoldingAim(caster) || (species.traits.shaman && escortsOf(view, view.hero.square, caster).length > 0);
}

/** Whether it can get beside the hero in so many steps. Others may make way for it, so only the ground counts. */
function canCloseIn(view: View, monster: SeenCreature, steps: number): boolean {
  const { square, statuses, species } = monster;
  if (statuses.trapped > 0 || species.traits.rooted || species.traits.weeping || castsFromAfar(view, monster))
    return false;
  return DIRECTIONS.some((direction) => {
    const side = step(view, view.hero.square, direction);
    return distance(view, square, side) <= steps && canStandOn(monster, terrainAt(view, side));
  });
}

/** How often it will attack in the next turn. A fast one may step up first. */
function attacksOf(view: View, monster: SeenCreature): number {
  const { rules, hero, warded } = view;
  const { square, alertness, threat, statuses, energy } = monster;
  const steps = distance(view, square, hero.square) - 1;
  const attacks = Math.floor((energy + speedOf(monster)) / ACTION_COST) - steps;
  if (attacks <= 0 || steps < 0 || alertness !== "awake" || isHelpless(statuses)) return 0;
  if (statuses.stunned > 0 || statuses.scared > 0 || (warded && fearsElbereth(rules, monster))) return 0;
  return (steps === 0 ? threat === null : canCloseIn(view, monster, steps)) ? attacks : 0;
}

/** Whether it will take a wand in the next turn. Those who move before it may leave it none to take. */
export function willSteal(view: View, monster: SeenCreature): boolean {
  const isThief = (who: SeenCreature): boolean => who.species.moves.includes("steal") && attacksOf(view, who) > 0;
  if (!isThief(monster)) return false;
  let { inventory } = view.hero;
  for (const thief of view.monsters.filter(isThief)) {
    const plunder = plunderFor(thief, { inventory });
    if (thief.id === monster.id) return plunder !== undefined;
    inventory = inventory.filter((item) => item !== plunder);
  }
  return false;
}

/** The mean damage from what one blow of an element bursts in the hero's pack. */
function burstBy({ rules, hero }: View, level: number, element: Element): number {
  const { chance = 0, classes = [] } = blowExposure(rules, level, element) ?? {};
  let damage = 0;
  for (const [itemClass, exposed] of classes) {
    const roll = itemDamage(hero, itemClass, element);
    for (const item of hero.inventory)
      if (roll !== null && isVulnerable(item, itemClass, element))
        damage += Math.min(1, chance * exposed) * item.count * DESTRUCTION_CHANCE * meanOf(roll);
  }
  return damage;
}

/** The mean damage of a spell that it would cast at once. It gathers a grave one first, which is then shown. */
function psiFrom({ rules, hero, turn }: View, caster: SeenCreature): number {
  if (caster.species.spell === undefined || caster.readyAt > turn + 1) return 0;
  if (rules.warnings && isGrave({ rules, hero }, caster, "psi bolt")) return 0;
  const share = spellShare(rules, caster.level, isDeathProof(hero), "psi bolt");
  return share * meanPsiBolt(rules, caster, hero);
}

/**
 * About how much HP a monster's blows, what they burst and its psi bolt will cost the hero in the next turn, misses
 * included. Null unless it can strike in that turn.
 */
export function blowsFrom(view: View, monster: SeenCreature): number | null {
  const { hero } = view;
  const attacks = attacksOf(view, monster);
  if (attacks === 0 || willSteal(view, monster) || (view.rules.warnings && monster.species.moves.includes("ignite")))
    return null;
  const blows = monster.species.attacks.filter((attack) => attack.type === "blow");
  const psi = monster.threat === null ? psiFrom(view, monster) : 0;
  if (blows.length === 0 && psi === 0) return null;
  const absorbed = hero.ac < 0 ? (1 - hero.ac) / 2 : 0;
  const harm = blows.reduce((sum, { effect, roll, sparesPack }, earlier) => {
    const isIdle =
      effect === "blind" || effect === "wrap" || meanOf(roll) === 0 || (isElemental(effect) && resists(hero, effect));
    const burst = isElemental(effect) && !sparesPack ? burstBy(view, monster.level, effect) : 0;
    const damage = isIdle ? 0 : Math.max(1, meanOf(roll) - absorbed);
    return sum + monsterBlowChance(monster, hero, earlier) * (damage + burst);
  }, 0);
  return Math.ceil(harm * attacks + psi);
}

/** Whether a monster's blows can destroy something that the hero carries, as they can even if the hero resists them. */
export function blowsRiskPack({ hero }: View, { species }: SeenCreature): boolean {
  return species.attacks.some((attack) => {
    const element = attack.type === "blow" && !attack.sparesPack ? attack.effect : "plain";
    return isElemental(element) && hero.inventory.some((item) => canBeDestroyed(item, element));
  });
}
