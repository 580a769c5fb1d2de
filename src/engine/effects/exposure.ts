import { d, type Roll } from "../../core/dice.js";
import { loseHp, refreshGear, resists } from "../creature.js";
import type { Element } from "../discharge.js";
import { takeVapour } from "../items/doses.js";
import type { Item, ItemClass, ItemKind } from "../items/item.js";
import { useUp } from "../items/pack.js";
import type { Ruleset } from "../ruleset.js";
import type { Creature, Game } from "../state.js";
import { armourRoll } from "./armour.js";
import type { Cause } from "./harm.js";

/** The chance that each single item of an exposed class is destroyed. */
export const DESTRUCTION_CHANCE = 1 / 3;

/** What one hit may do to a pack. */
export interface Exposure {
  readonly element: Element;
  /** The chance that any of this happens. */
  readonly chance: number;
  /** With "guards", the classes are reached only if the armour roll stops on the torso. */
  readonly armour: "spared" | "burns" | "guards";
  /** Each class, with its own chance of being exposed. */
  readonly classes: readonly (readonly [ItemClass, number])[];
}

const FIRE_CLASSES = [
  ["potion", 1],
  ["scroll", 1],
  ["spellbook", 1],
  ["glob", 1],
] as const;

const FIRE: Exposure = { element: "fire", chance: 1, armour: "burns", classes: FIRE_CLASSES };
const COLD: Exposure = { element: "cold", chance: 1, armour: "spared", classes: [["potion", 1]] };
const SHOCK: Exposure = {
  element: "shock",
  chance: 1,
  armour: "spared",
  classes: [
    ["wand", 1],
    ["ring", 1],
  ],
};
const FIRE_SPARING_ARMOUR: Exposure = { ...FIRE, armour: "spared" };
const FIRE_RAY: Exposure = { ...FIRE, chance: 1 / 3 };
const COLD_RAY: Exposure = { ...COLD, chance: 1 / 3 };
const SHOCK_RAY: Exposure = {
  ...SHOCK,
  classes: [
    ["wand", 1 / 3],
    ["ring", 1 / 3],
  ],
};
const GUARDED_FIRE_RAY: Exposure = {
  ...FIRE,
  armour: "guards",
  classes: [
    ["potion", 1 / 3],
    ["scroll", 1 / 3],
    ["spellbook", 1 / 5],
    ["glob", 1],
  ],
};

/** Every class of the element at once, as from zapping yourself or a blast. */
export function fullExposure(element: Element, burnsArmour: boolean): Exposure | null {
  if (element === "fire") return burnsArmour ? FIRE : FIRE_SPARING_ARMOUR;
  if (element === "cold") return COLD;
  return element === "shock" ? SHOCK : null;
}

export function rayExposure(rules: Ruleset, victim: Creature, element: Element): Exposure | null {
  if (element === "shock") return SHOCK_RAY;
  if (!victim.isHero && resists(victim, element)) return null;
  if (element === "fire") return rules.torsoGuardsPack ? GUARDED_FIRE_RAY : FIRE_RAY;
  return element === "cold" ? COLD_RAY : null;
}

export function isVulnerable(item: Item, itemClass: ItemClass, element: Element): boolean {
  return item.kind.itemClass === itemClass && !item.bagged && item.kind.proofAgainst !== element;
}

/** Whether the element can destroy this item where it is. */
export function canBeDestroyed(item: Item, element: Element): boolean {
  return fullExposure(element, false)?.classes.some(([itemClass]) => isVulnerable(item, itemClass, element)) ?? false;
}

const ONE_POINT = d(0, 1, 1);
const BOILING = d(1, 6);
const FREEZING = d(1, 4);
const BURSTING_WAND = d(1, 10);

/** What the destruction of one item of this class would deal to its carrier. */
export function itemDamage(carrier: Creature, itemClass: ItemClass, element: Element): Roll | null {
  if (itemClass === "potion") return element === "fire" ? BOILING : FREEZING;
  if (itemClass === "glob") return ONE_POINT;
  if (itemClass === "ring" || resists(carrier, element)) return null;
  return itemClass === "wand" ? BURSTING_WAND : ONE_POINT;
}

/** How many times the carrier takes `itemDamage` when a stack loses `lost` items. */
export function timesHurt(rules: Ruleset, carrier: Creature, lost: number): number {
  if (!rules.hurtPerStack) return lost;
  return carrier.isHero ? Math.min(lost, 1) : 0;
}

/** How many of `count` exposed items are destroyed. */
export function rollLosses(game: Game, count: number): number {
  let lost = 0;
  for (let item = 0; item < count; item++) if (game.dice.chance(DESTRUCTION_CHANCE)) lost++;
  return lost;
}

function destroyClass(game: Game, who: Creature, itemClass: ItemClass, element: Element, cause: Cause): void {
  let boiled: ItemKind[] | undefined;
  for (const item of who.inventory) {
    const count = isVulnerable(item, itemClass, element) && who.hp > 0 ? rollLosses(game, item.count) : 0;
    if (count === 0) continue;
    const { kind } = item;
    game.onEvent?.({ type: "destroyed", who, kind, count, element });
    useUp(game, who, item, count);
    if (item.worn) game.aftermath.push(() => refreshGear(who));
    const damage = itemDamage(who, itemClass, element);
    const times = timesHurt(game.rules, who, count);
    if (damage !== null)
      loseHp(game, who, game.dice.sum(times * damage.count, damage.sides) + times * damage.bonus, cause);
    if (element === "fire" && kind.vapour !== null && times > 0 && !boiled?.includes(kind)) {
      boiled = [...(boiled ?? []), kind];
      game.aftermath.push(() => takeVapour(game, who, kind));
    }
  }
}

/** Rolls an exposure. The carrier may be left with no HP; its death is for the caller to carry out. */
export function exposeItems(game: Game, who: Creature, exposure: Exposure, cause: Cause): void {
  if (who.inventory.length === 0 || !game.dice.chance(exposure.chance)) return;
  const stoppedOnTorso = exposure.armour !== "spared" && armourRoll(game, who);
  if (exposure.armour === "guards" && !stoppedOnTorso) return;
  for (const [itemClass, chance] of exposure.classes) {
    if (chance === 1 || game.dice.chance(chance)) destroyClass(game, who, itemClass, exposure.element, cause);
  }
}
