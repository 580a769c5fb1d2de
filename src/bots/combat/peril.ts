import { distance } from "../../core/grid.js";
import { isActive } from "../../play/travel/dangers.js";
import type { Battle, Target } from "./battle.js";
import { canStep } from "./danger.js";

/** The monsters that are after the hero. */
export function pursuers({ view, targets }: Battle): Target[] {
  return targets.filter(
    (foe) =>
      isActive(foe.who) &&
      (canStep(foe) || foe.firepower > 0 || distance(view, view.hero.square, foe.who.square) === 1),
  );
}

/** Whether the hero would do better to keep walking than to trade blows with monsters that are no faster. */
export function isOutmatched(battle: Battle): boolean {
  const foes = pursuers(battle);
  const cost = foes.reduce((sum, { who, danger, blow }) => sum + (danger * who.hp) / blow, 0);
  const canBeLeft = foes.every(({ who, pace }) => pace <= 1 && !who.species.traits.final);
  return canBeLeft && cost > 0.7 * battle.view.hero.hp;
}

/** About how many HP it would cost to stand and kill all pursuers with the best means at hand. */
export function perilOf(battle: Battle): number {
  let peril = 0;
  for (const foe of pursuers(battle)) {
    const index = battle.targets.indexOf(foe) + 1;
    const damage = battle.guns.reduce((most, { bites }) => Math.max(most, bites[index] ?? 0), foe.blow);
    peril += (foe.danger * foe.who.hp) / damage;
  }
  return peril;
}
