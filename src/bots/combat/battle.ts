import { kind } from "../../content/item-kind.js";
import { between } from "../../core/dice.js";
import { distance } from "../../core/grid.js";
import type { Discharge } from "../../engine/discharge.js";
import { fullExposure, isVulnerable } from "../../engine/effects/exposure.js";
import type { ItemKind } from "../../engine/items/item.js";
import { isHelpless } from "../../engine/status.js";
import type { SeenCreature, View } from "../../engine/view.js";
import { isActive, staysPut } from "../../play/travel/dangers.js";
import type { Situation } from "../situation.js";
import { arsenalOf, hitChance, rateOf, roughDamage, type Weapon } from "./arsenal.js";
import { type Foe, isFearsome, sizeUp } from "./danger.js";
import { Tracer } from "./tracer.js";

/** Nothing farther off can be hit, or can reach the hero soon. */
const BATTLEFIELD = 13;

export interface Target extends Foe {
  /** What taking one of its HP is worth. Below 0 for one that is best left alone. */
  readonly bounty: number;
}

export interface Gun extends Weapon {
  /** The rough mean damage of one pass: to the hero, then to each target. */
  readonly bites: readonly number[];
  /** What a hit on the hero is likely to cost in items. */
  readonly spoils: number;
  /** A wand that shoots the same, to ask the odds about. */
  readonly standIn: ItemKind;
}

/** The monsters nearby and the means of shooting them, as they stand this turn. */
export interface Battle extends Situation {
  readonly targets: readonly Target[];
  readonly guns: readonly Gun[];
  /** The guns that shoot rays. */
  readonly rays: readonly Gun[];
  readonly tracer: Tracer;
  /** False when even a double hit on every target would not pay for a charge. */
  readonly isWorthAShot: boolean;
}

const standIns = new Map<Discharge, ItemKind>();

function standInFor(discharge: Discharge): ItemKind {
  const wand = standIns.get(discharge) ?? kind("wand", discharge.name, "", { discharge, charges: between(2, 2) });
  standIns.set(discharge, wand);
  return wand;
}

/** A ray's hit destroys about one in nine of the items that its element can harm. */
function spoilsOf({ hero }: View, { shape, element }: Gun["discharge"]): number {
  if (shape !== "ray" || (element !== "fire" && element !== "cold" && element !== "shock")) return 0;
  let worth = 0;
  for (const [itemClass] of fullExposure(element, false)?.classes ?? [])
    for (const item of hero.inventory)
      if (isVulnerable(item, itemClass, element)) worth += (item.count * item.kind.price) / 4;
  return worth / 9;
}

/** How much of a monster's worth counts, given that some can simply be walked past. */
function relevanceOf({ view }: Situation, foe: Foe, isBusy: boolean): number {
  const { who } = foe;
  const { traits } = who.species;
  if (traits.inert) return 0;
  if (isActive(who) && traits.final) return 2;
  if (isHelpless(who.statuses)) return foe.blow * who.statuses.asleep > who.hp ? 0 : 0.6;
  if (traits.swims)
    return view.sheet.heldBy === who.id ? 1 : 0.3 * Number(distance(view, view.hero.square, who.square) === 1);
  if (isActive(who)) return 1;
  if (isFearsome(view, foe) || (isBusy && traits.final)) return -2;
  if (isBusy) return 0.25;
  return who.alertness === "dozing" ? 0.9 : 0.6;
}

/** A monster's HP are worth what it would cost to take them in the cheaper way: by blows, or by ordinary shots. */
function targetOf(situation: Situation, who: SeenCreature, rate: number, isBusy: boolean): Target {
  const foe = sizeUp(situation.view, who);
  const menace = Math.max(foe.danger, foe.firepower);
  const cost = Math.min(menace / foe.blow, (21 * rate + menace) / 13);
  return Object.assign(foe, { bounty: cost * relevanceOf(situation, foe, isBusy) });
}

export function battleOf(situation: Situation): Battle {
  const { view, memory, style, duds } = situation;
  const rate = rateOf(situation);
  const near = memory.monsters.filter((who) => distance(view, view.hero.square, who.square) <= BATTLEFIELD);
  const creatures = [view.hero, ...near];
  const guns = arsenalOf(situation, rate).map((weapon): Gun => {
    const { discharge, price, isUnknown, fire } = weapon;
    const bites = creatures.map((who) => hitChance(view, weapon, who) * roughDamage(view, weapon, who));
    return {
      discharge,
      price,
      isUnknown,
      fire,
      bites,
      spoils: spoilsOf(view, discharge),
      standIn: standInFor(discharge),
    };
  });
  const isBusy = near.some((who) => !staysPut(who));
  const targets = near.map((who) => targetOf(situation, who, rate, isBusy));
  const mostFrom = ({ bites }: Gun): number =>
    targets.reduce(
      (sum, { who, bounty }, index) => sum + Math.max(0, bounty) * Math.min(who.hp, 2 * (bites[index + 1] ?? 0)),
      0,
    );
  return {
    view,
    memory,
    style,
    duds,
    targets,
    isWorthAShot: guns.some((gun) => mostFrom(gun) > gun.price),
    guns,
    rays: guns.filter(({ discharge }) => discharge.shape === "ray"),
    tracer: new Tracer(view, creatures, style.banks),
  };
}
