import { d, type Roll } from "../../core/dice.js";
import { resists } from "../creature.js";
import type { Element } from "../discharge.js";
import type { Item, ItemClass } from "../items/item.js";
import { wornIn } from "../items/pack.js";
import type { Ruleset } from "../ruleset.js";
import type { Creature } from "../state.js";

/** The chance that each single item of an exposed class is destroyed. */
export const DESTRUCTION_CHANCE = 1 / 3;

/** What one hit may do to a pack. */
export interface Exposure {
  readonly element: Element;
  /** The chance that any of this happens. */
  readonly chance: number;
  /** With "guards", the classes are reached only if the armour roll stops on the torso. */
  readonly armour: "spared" | "burns" | "guards";
  /** The chance of reaching the classes, once past the armour. It is 1 if left out. */
  readonly pastArmour?: number;
  /** Whether the items' damage is added to the hit's own roll, before the save. */
  readonly addsToHit?: boolean;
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

type RayExposures = Readonly<Record<"fire" | "cold" | "shock", Exposure>>;

/** Where the damage limits the losses, a ray has one chance at the whole pack. */
function limitedRays(addsToHit: boolean): RayExposures {
  return {
    fire: { ...FIRE, armour: "guards", pastArmour: 1 / 3, addsToHit },
    cold: { ...COLD_RAY, addsToHit },
    shock: { ...SHOCK, chance: 1 / 3, addsToHit },
  };
}

const LIMITED_RAYS_ON_HERO = limitedRays(false);
const LIMITED_RAYS_ON_MONSTER = limitedRays(true);
const GUARDED_RAYS: RayExposures = { fire: GUARDED_FIRE_RAY, cold: COLD_RAY, shock: SHOCK_RAY };
const RAYS: RayExposures = { ...GUARDED_RAYS, fire: FIRE_RAY };

/** Every class of the element at once, as from zapping yourself or a blast. */
export function fullExposure(element: Element, burnsArmour: boolean): Exposure | null {
  if (element === "fire") return burnsArmour ? FIRE : FIRE_SPARING_ARMOUR;
  if (element === "cold") return COLD;
  return element === "shock" ? SHOCK : null;
}

export function rayExposure(rules: Ruleset, victim: Creature, element: Element): Exposure | null {
  if (element !== "fire" && element !== "cold" && element !== "shock") return null;
  if (element !== "shock" && !victim.isHero && resists(victim, element)) return null;
  if (rules.damageLimitsLosses) return (victim.isHero ? LIMITED_RAYS_ON_HERO : LIMITED_RAYS_ON_MONSTER)[element];
  return (rules.torsoGuardsPack ? GUARDED_RAYS : RAYS)[element];
}

/** A blow of fire, cold or shock reaches each class with a chance of the attacker's level in 20, or in 25 for books. */
export function blowExposure(rules: Ruleset, level: number, element: Element): Exposure | null {
  const full = fullExposure(element, false);
  if (full === null) return null;
  if (rules.damageLimitsLosses) return { ...full, chance: level / 20 };
  const classes = full.classes
    .filter(([itemClass]) => itemClass !== "glob")
    .map(([itemClass]) => [itemClass, level / (itemClass === "spellbook" ? 25 : 20)] as const);
  return { ...full, classes };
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

/** Whether the carrier is hurt by what its pack loses, and not only robbed. */
export function isHurtByLosses(rules: Ruleset, carrier: Creature): boolean {
  return carrier.isHero || !rules.hurtPerStack || rules.damageLimitsLosses;
}

export function breathesVapours(rules: Ruleset, carrier: Creature): boolean {
  return carrier.isHero || !rules.hurtPerStack;
}

export const DAMAGE_PER_STACK = 5;
export const MOST_STACKS_DRAWN = 20;
const WORN_RESISTANCE_FAILS = 1 / 100;

/** Where the damage limits the losses: the chance that a stack which was drawn has no protection. */
export function unprotectedChance(carrier: Creature, item: Item, element: Element): number {
  const gloves = wornIn(carrier, "gloves")?.kind.gear;
  // What can burn is not metal.
  if (item.worn && item.kind.itemClass === "ring" && gloves?.flammable) return 0;
  const wards = ({ worn, kind }: Item): boolean =>
    worn && resists({ species: carrier.species, properties: kind.gear?.properties ?? 0 }, element);
  return carrier.isHero && carrier.inventory.some(wards) ? WORN_RESISTANCE_FAILS : 1;
}
