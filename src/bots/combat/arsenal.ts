import { meanOf } from "../../core/dice.js";
import type { Action, Aim } from "../../engine/action.js";
import { resists } from "../../engine/creature.js";
import type { Discharge, Missile, Ray } from "../../engine/discharge.js";
import { saveChance } from "../../engine/effects/harm.js";
import { boltHitRoll, boltRating } from "../../engine/effects/missile.js";
import { rayHitRoll } from "../../engine/effects/ray.js";
import { isWeakTo } from "../../engine/effects/strike.js";
import { type ItemKind, isStick } from "../../engine/items/item.js";
import { shotOf } from "../../engine/shot.js";
import type { SeenCreature, SeenItem, View } from "../../engine/view.js";
import { chanceOf } from "../../odds/test-chance.js";
import type { Situation } from "../situation.js";

export interface Weapon {
  readonly discharge: Ray | Missile;
  /** What using it once costs. */
  readonly price: number;
  /** An unidentified wand, whose odds say only whom it would hit. */
  readonly isUnknown: boolean;
  readonly fire: (aim: Aim) => Action;
}

/** The damage that a bot credits to a hit by what it cannot reckon. */
const GUESSES = { unknown: 12, sleep: 16, death: 70 } as const;
const CURSED_STICK_CHANCE = 1 / 5;

/** The usual damage of one charge. */
export function powerOf({ discharge }: Pick<ItemKind, "discharge">): number {
  if (discharge === null || discharge.shape === "dig") return 0;
  if (discharge.element === "sleep" || discharge.element === "death") return GUESSES[discharge.element];
  const extra = discharge.shape === "ray" ? discharge.extraDice * 1.75 : 0;
  return (meanOf(discharge.roll) + extra) * (discharge.shape === "bolt" ? 0.7 : 1) || GUESSES.unknown;
}

/** What a point of stored damage is worth: more when there is little, less when the hero is hurt, little at the end. */
export function rateOf({ view, memory }: Situation): number {
  if (memory.monsters.some((who) => who.species.traits.final && who.alertness === "awake")) return 0.1;
  let stock = 40;
  for (const item of view.hero.inventory) stock += powerOf(item.kind) * (item.appearance === null ? item.charges : 4);
  const scarcity = Math.sqrt((120 + 50 * view.place.depth) / stock);
  return Math.min(0.8, 0.5 * scarcity) * (0.35 + (0.65 * view.hero.hp) / view.hero.maxHp);
}

/** Most of Gehennom resists fire and is weak to cold, so fire is spent first and cold is saved. */
export function prospectsOf({ place }: View, discharge: Discharge | null): number {
  if (place.depth < 5 || discharge === null || discharge.shape === "dig") return 1;
  if (discharge.element === "fire") return place.depth < 7 ? 0.7 : 0.3;
  return discharge.element === "cold" ? 1.25 : 1;
}

function wandWeapon({ view, duds }: Situation, item: SeenItem, rate: number): Weapon | undefined {
  const { discharge, itemClass } = item.kind;
  const { letter } = item;
  const isUnknown = item.appearance !== null;
  const isPaid = view.sheet.pending !== null;
  if (discharge === null || discharge.shape === "dig" || item.bagged) return undefined;
  if (itemClass === "potion")
    return { discharge, price: rate * powerOf(item.kind), isUnknown, fire: (aim) => ({ verb: "throw", letter, aim }) };
  if (!isPaid && (isUnknown ? duds.has(letter) : item.charges === 0)) return undefined;
  // Trying an unknown wand is how it becomes known.
  const price = isUnknown ? 1 : rate * powerOf(item.kind) * prospectsOf(view, discharge);
  if (!isStick(item.kind) || item.blessingKnown) {
    if (isStick(item.kind) && item.blessing < 0) return undefined;
    return { discharge, price: isPaid ? 0 : price, isUnknown, fire: (aim) => ({ verb: "zap", wand: letter, aim }) };
  }
  const risk = CURSED_STICK_CHANCE * (view.hero.hp < 60 ? 150 : 30);
  return { discharge, price: price + risk, isUnknown, fire: () => ({ verb: "ready", letter }) };
}

/** Every way that the hero has of shooting now, one of each kind. */
export function arsenalOf(situation: Situation, rate: number): Weapon[] {
  const { view, style } = situation;
  const { pending, spells, mana } = view.sheet;
  const weapons: Weapon[] = [];
  const add = (weapon: Weapon | undefined): void => {
    if (weapon && !weapons.some(({ discharge }) => discharge === weapon.discharge)) weapons.push(weapon);
  };
  for (const item of view.hero.inventory) {
    const isAllowed = pending?.type === "aim" ? item.letter === pending.letter : style.zaps;
    if (isAllowed || (pending === null && item.kind.itemClass === "potion")) add(wandWeapon(situation, item, rate));
  }
  for (const spell of style.zaps && pending === null ? spells : []) {
    const { discharge } = spell;
    // The stairs give mana back, so it is cheaper than a charge.
    const price = 0.4 * rate * powerOf(spell);
    if (discharge !== null && discharge.shape !== "dig" && spell.mana <= mana)
      add({ discharge, price, isUnknown: false, fire: (aim) => ({ verb: "cast", spell, aim }) });
  }
  return weapons;
}

/** Whether the exact odds give this weapon's damage. For the rest, `roughDamage` stands in for each hit. */
export function hasExactDamage({ isUnknown, discharge }: Weapon): boolean {
  return !isUnknown && discharge.element !== "sleep";
}

export function hitChance(view: View, { discharge }: Weapon, who: SeenCreature): number {
  if (discharge.shape === "ray") return chanceOf(rayHitRoll, who.ac);
  if (discharge.shape === "ball" || who.isHero) return 1;
  return chanceOf(boltHitRoll, boltRating(view.sheet.dexterity, view.hero.level, who));
}

/** About what one hit does. Sleep counts as most of a kill. */
export function roughDamage(view: View, weapon: Weapon, who: SeenCreature): number {
  const { discharge } = weapon;
  const { element } = discharge;
  if (weapon.isUnknown) return who.isHero ? 2.5 * GUESSES.unknown : GUESSES.unknown;
  if (resists(who, element)) return 0;
  if (discharge.shape !== "ray") return meanOf(discharge.roll);
  if (element === "death") return 2 * who.hp;
  const save = who.isHero ? 0 : saveChance(who);
  if (element === "sleep" && who.isHero) return who.hp;
  if (element === "sleep") return who.statuses.asleep > 0 ? 0 : 0.75 * (1 - save) * Math.min(who.hp, 120);
  const dice = shotOf(view, view.hero, discharge).isUnskilled ? powerOf(weapon) / 2 : powerOf(weapon);
  return (dice + (isWeakTo(who, element) ? 9 : 0)) * (1 - save / 2);
}
