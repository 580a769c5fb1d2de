import { placesBelow } from "../dungeon/route.js";
import type { View } from "../engine/view.js";

// The bots reckon everything in the hero's HP: a monster's harm, a charge, a potion and death itself.

export const DEATH = 400;
/** Damage is feared at this many times its mean, for the turns on which the dice run high. */
const BAD_LUCK = 1.4;

/** About the chance that a hero with this many HP dies before the next chance to heal. */
function riskAt({ hero }: View, hp: number): number {
  return hp <= 0 ? 1 : Math.exp(-hp / (4 + 0.08 * hero.maxHp));
}

/** What it costs to take this much damage, after any healing, with the risk of death that it brings. */
export function lossOf(view: View, damage: number, healing = 0): number {
  if (damage === 0 && healing === 0) return 0;
  const { hp, maxHp } = view.hero;
  const healed = Math.min(healing, maxHp - hp);
  return damage - healed + DEATH * (riskAt(view, hp + healed - BAD_LUCK * damage) - riskAt(view, hp));
}

/** There are no more stairs to heal on, and nothing to save anything for. */
export const isLastLevel = (view: View): boolean => !view.sandbox && placesBelow(view.place, view.rules).length === 0;
