import { meanOf } from "../../core/dice.js";
import { monsterBlowChance } from "../../engine/blows.js";
import { resists } from "../../engine/creature.js";
import type { Discharge } from "../../engine/discharge.js";
import { meanPsiBolt } from "../../engine/effects/psi-bolt.js";
import { isLightWand } from "../../engine/items/item.js";
import type { MoveName } from "../../engine/monsters/moves.js";
import { attackWand } from "../../engine/monsters/shooting.js";
import { isDeathProof, spellShare, turnsBetweenSpells } from "../../engine/monsters/spell-choice.js";
import { type BlowEffect, isElemental } from "../../engine/species.js";
import { speedOf } from "../../engine/turn.js";
import type { SeenCreature, SeenItem, View } from "../../engine/view.js";
import { isFiery, powerOf } from "../items/power.js";

/** What a blow's effect is reckoned to cost, besides its damage. */
const SIDE_EFFECTS: Partial<Record<BlowEffect, number>> = { fire: 2, blind: 4, paralyse: 4, slime: 25, wrap: 6 };
const INCURABLE_SLIME = 150;
/** Even a harmless monster is in the way. */
const NUISANCE = 0.3;
/** The share of its shot's harm that a shooter does in an average turn, when the shot is shown first and when it is not. */
const AIM = { shown: 0.18, sudden: 0.35 } as const;

/** What a turn of each of these moves is reckoned to cost. */
const PLOYS: Partial<Record<MoveName, number>> = { steal: 7, ignite: 5, "lend veils": 8, "stand a mirror": 4 };

/** What a monster does to the hero in an average turn, in HP. */
export interface Menace {
  /** Its actions for each of the hero's. */
  readonly pace: number;
  /** From the next square, with blows and with spells. */
  readonly blows: number;
  readonly spells: number;
  /** What one of its shots costs if it lands, and what its shooting comes to in a turn. */
  readonly shot: number;
  readonly shooting: number;
  /** What its own moves cost in a turn, from wherever it is. */
  readonly ploys: number;
}

/** What a spell with no odds is reckoned to cost. */
export const mischiefOf = (caster: SeenCreature): number => 3 + 0.4 * Math.min(25, caster.level);

function hasFire({ hero, sheet }: View): boolean {
  const isReady = ({ kind, charges, bagged }: SeenItem): boolean =>
    isFiery(kind) && !bagged && (kind.charges === null || charges > 0);
  return hero.inventory.some(isReady) || sheet.spells.some((spell) => isFiery(spell) && spell.mana <= sheet.mana);
}

function blowsOf(view: View, who: SeenCreature): number {
  const { hero } = view;
  let harm = 0;
  let earlier = 0;
  for (const attack of who.species.attacks) {
    if (attack.type === "gaze") harm += meanOf(attack.roll) / 2;
    if (attack.type !== "blow") continue;
    const { effect, roll } = attack;
    const isResisted = isElemental(effect) && resists(hero, effect);
    const isIncurable = effect === "slime" && !hasFire(view);
    const damage = isResisted || effect === "blind" ? 0 : meanOf(roll);
    const besides = isIncurable ? INCURABLE_SLIME : (SIDE_EFFECTS[effect] ?? 0);
    harm += monsterBlowChance(who, hero, earlier++) * (damage + besides);
  }
  return harm;
}

function spellsOf({ hero, rules }: View, who: SeenCreature): number {
  if (who.species.spell === undefined) return 0;
  const share = spellShare(rules, who.level, isDeathProof(hero), "psi bolt");
  const cast = share * meanPsiBolt(rules, who, hero) + (1 - share) * mischiefOf(who);
  return cast / Math.min(3, turnsBetweenSpells(who.level));
}

function dischargeOf(who: SeenCreature): Discharge | undefined {
  const wand =
    attackWand(who) ?? who.inventory.find(({ kind, appearance }) => appearance !== null && isLightWand(kind));
  return wand?.kind.discharge ?? who.species.breath ?? who.species.missile?.ball;
}

export function menaceOf(view: View, who: SeenCreature): Menace {
  const pace = speedOf(who) / speedOf(view.hero);
  const discharge = dischargeOf(who);
  const isResisted = discharge === undefined || discharge.shape === "dig" || resists(view.hero, discharge.element);
  const shot = discharge === undefined ? 0 : isResisted ? 2 : 1.2 * powerOf({ discharge });
  const aim = who.statuses.blind > 0 ? 0 : view.rules.warnings ? AIM.shown : AIM.sudden;
  const blows = who.species.attacks.length === 0 ? 0 : NUISANCE + pace * blowsOf(view, who);
  const ploys = who.species.moves.reduce((sum, move) => sum + (PLOYS[move] ?? 0), 0);
  return { pace, blows, spells: spellsOf(view, who), shot, shooting: aim * shot, ploys };
}
