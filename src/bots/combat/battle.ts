import { distance } from "../../core/grid.js";
import { isHelpless } from "../../engine/status.js";
import type { SeenCreature } from "../../engine/view.js";
import type { Situation } from "../situation.js";
import { arsenalOf, hitChance, rateOf, roughDamage, type Weapon } from "./arsenal.js";
import { type Foe, isActive, isFearsome, sizeUp } from "./danger.js";

/** Nothing farther off can be hit, or can reach the hero soon. */
const BATTLEFIELD = 13;

export interface Target extends Foe {
  /** What taking one of its HP is worth. Below 0 for one that is best left alone. */
  readonly bounty: number;
}

export interface Gun extends Weapon {
  /** The rough mean damage of one pass: to the hero, then to each target. */
  readonly bites: readonly number[];
}

/** The monsters nearby and the means of shooting them, as they stand this turn. */
export interface Battle extends Situation {
  readonly targets: readonly Target[];
  readonly guns: readonly Gun[];
}

/** How much of a monster's worth counts, given that some can simply be walked past. */
function relevanceOf({ view }: Situation, foe: Foe): number {
  const { who } = foe;
  const { traits } = who.species;
  if (traits.inert) return 0;
  if (traits.final) return 2;
  if (isHelpless(who.statuses)) return foe.blow * who.statuses.asleep > who.hp ? 0 : 0.6;
  if (traits.swims) return view.sheet.heldBy === who.id ? 1 : 0.3;
  if (isActive(who)) return 1;
  if (isFearsome(view, foe)) return -2;
  return who.alertness === "dozing" ? 0.9 : 0.6;
}

/** A monster's HP are worth what it would cost to take them in the cheaper way: by blows, or by ordinary shots. */
function targetOf(situation: Situation, who: SeenCreature, rate: number): Target {
  const foe = sizeUp(situation.view, who);
  const menace = Math.max(foe.danger, foe.firepower);
  const cost = Math.min(menace / foe.blow, (21 * rate + menace) / 13);
  return { ...foe, bounty: cost * relevanceOf(situation, foe) };
}

export function battleOf(situation: Situation): Battle {
  const { view, memory } = situation;
  const rate = rateOf(situation);
  const near = memory.monsters.filter((who) => distance(view, view.hero.square, who.square) <= BATTLEFIELD);
  const creatures = [view.hero, ...near];
  return {
    ...situation,
    targets: near.map((who) => targetOf(situation, who, rate)),
    guns: arsenalOf(situation, rate).map((weapon) => ({
      ...weapon,
      bites: creatures.map((who) => hitChance(view, weapon, who) * roughDamage(view, weapon, who)),
    })),
  };
}
