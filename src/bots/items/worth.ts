import { TOWNS_BELOW } from "../../content/areas.js";
import { meanOf } from "../../core/dice.js";
import { runeOf } from "../../engine/discharge.js";
import { placesFor } from "../../engine/hero/possessions.js";
import {
  changed,
  type Item,
  type ItemKind,
  isStick,
  protectionOf,
  type ScrollEffect,
} from "../../engine/items/item.js";
import { Property } from "../../engine/property.js";
import type { Status } from "../../engine/status.js";
import type { SeenItem, View } from "../../engine/view.js";
import type { Situation } from "../situation.js";
import { powerOf, prospectsOf } from "./power.js";

export const GOLD_PIECE = 0.2;
const RUNE = 50;
const ARMOUR_POINT = 9;
export const STORED_DAMAGE = 0.6;
const UNKNOWN = { gear: 45, other: 12 } as const;

const PROPERTY_WORTHS: readonly (readonly [Property, number])[] = [
  [Property.MagicResistance, 170],
  [Property.Reflection, 50],
  [Property.HalfSpellDamage, 120],
  [Property.ShockResistance, 80],
  [Property.BlindnessResistance, 35],
  [Property.FireResistance, 40],
  [Property.ColdResistance, 40],
  [Property.SlowDigestion, 42],
  [Property.FreeAction, 20],
  [Property.SleepResistance, 10],
];
const SCROLL_WORTHS: Partial<Record<ScrollEffect, number>> = {
  teleportation: 22,
  fire: 14,
  identify: 8,
  charging: 55,
  enchantment: 25,
  "remove curse": 5,
  "magic mapping": 2,
  acquirement: 60,
};
/** Speed is drunk, and the rest are thrown. */
const STATUS_WORTHS: Partial<Record<Status, number>> = { fast: 35, asleep: 30, paralysed: 22, blind: 8, confused: 10 };

export function isTownAhead({ place }: View): boolean {
  return TOWNS_BELOW.some((depth) => depth >= place.depth);
}

/** What wearing an item gives that nothing worn elsewhere does. */
function gearWorth({ view }: Situation, item: SeenItem): number {
  const { gear } = item.kind;
  if (gear === null) return 0;
  if (item.appearance !== null) return UNKNOWN.gear;
  let others = view.hero.innate;
  for (const { worn, kind, letter } of view.hero.inventory) {
    const isBeside = kind.gear?.slot !== gear.slot || (placesFor(item) > 1 && letter !== item.letter);
    // A cloak that does an amulet's work frees the neck for another.
    const isMovable = gear.slot !== "finger" && kind.gear?.slot === "neck";
    if (worn && isBeside && !isMovable) others |= kind.gear?.properties ?? 0;
  }
  let worth = ARMOUR_POINT * protectionOf(item) + (gear.damage === null ? 0 : 6 * (meanOf(gear.damage) + item.plus));
  for (const [property, each] of PROPERTY_WORTHS) if (gear.properties & property & ~others) worth += each;
  // Cold is the best weapon against Demogorgon, and best used close up.
  if (view.inGehennom && gear.properties & Property.ColdResistance & ~others) worth += 60;
  return worth;
}

/** What would have to come off for this item to go on. */
export function rivalOf(situation: Situation, item: SeenItem): SeenItem | undefined {
  const { inventory } = situation.view.hero;
  const worn = inventory.filter((each) => each.worn && each.kind.gear?.slot === item.kind.gear?.slot);
  if (worn.length < placesFor(item)) return undefined;
  const reluctance = (each: SeenItem): number => (each.blessing < 0 ? 1000 : gearWorth(situation, each));
  return worn.reduce((least, each) => (reluctance(each) < reluctance(least) ? each : least));
}

function upgradeWorth(situation: Situation, item: SeenItem): number {
  const rival = item.worn ? undefined : rivalOf(situation, item);
  if (rival === undefined) return gearWorth(situation, item);
  return rival.blessing < 0 ? 0 : Math.max(0, gearWorth(situation, item) - gearWorth(situation, rival));
}

/** A rune outlasts its wand's charges, but adds nothing to a knack that the hero has. */
export function runeWorth({ view }: Situation, { discharge }: ItemKind): number {
  const rune = runeOf(discharge);
  return rune === null || view.sheet.knacks.includes(rune) ? 0 : RUNE;
}

function wandWorth(situation: Situation, item: SeenItem): number {
  const { kind, blessing, blessingKnown, charges } = item;
  if (!situation.style.zaps || (isStick(kind) && blessing < 0)) return 0;
  const power =
    STORED_DAMAGE * powerOf(kind) * prospectsOf(situation, kind) * (isStick(kind) && !blessingKnown ? 0.7 : 1);
  if (item.appearance !== null) return situation.duds.has(item.letter) ? 0 : 5 * power;
  // An empty wand can still be recharged.
  return power * (charges + (isStick(kind) ? 0 : 0.1)) + runeWorth(situation, kind);
}

function toolWorth({ view, style }: Situation, { kind, letter, blessing }: SeenItem): number {
  const first = view.hero.inventory.find((each) => each.kind === kind && each.blessing >= 0);
  if (kind.use === "weedkiller") return first === undefined || first.letter === letter ? 4 : 0;
  if (blessing < 0 || (first !== undefined && first.letter !== letter)) return 0;
  if (kind.use === "unicorn horn") return 30;
  if (kind.use === "bag") return 25;
  return kind.recipe !== null && style.zaps && isTownAhead(view) ? kind.price / 12 : 0;
}

/** The use of one of a stack to this bot, in HP. */
export function eachWorth(situation: Situation, item: SeenItem): number {
  const { kind, blessing } = item;
  const { view, style } = situation;
  if (kind.gear !== null) return upgradeWorth(situation, item);
  if (kind.charges !== null) return wandWorth(situation, item);
  if (item.appearance !== null) return blessing < 0 && kind.itemClass === "scroll" ? 0 : UNKNOWN.other;
  if (kind.scroll !== null) {
    const isUseless = blessing < 0 ? kind.scroll !== "teleportation" : kind.scroll === "charging" && !style.zaps;
    return isUseless ? 0 : (SCROLL_WORTHS[kind.scroll] ?? 0);
  }
  if (kind.spell !== null)
    return view.sheet.spells.includes(kind.spell) || (kind.spell.discharge && !style.zaps) ? 0 : 60;
  if (kind.dose?.heals !== undefined) return meanOf(kind.dose.heals) * (1 + Math.sign(blessing) / 2);
  if (kind.dose?.gives !== undefined) return STATUS_WORTHS[kind.dose.gives[0]] ?? 0;
  return kind.discharge === null ? toolWorth(situation, item) : STORED_DAMAGE * powerOf(kind);
}

/** The use of a stack to this bot, in HP. An unknown item whose price has been seen is worth the mean of what it may be. */
export function worthOf(situation: Situation, item: SeenItem): number {
  const { candidates } = item;
  if (item.kind.itemClass === "gold") return GOLD_PIECE * item.count;
  if (candidates.length === 0 || item.letter !== "") return item.count * eachWorth(situation, item);
  const total = candidates.reduce((sum, kind) => sum + eachWorth(situation, typical(kind, item)), 0);
  return (item.count * total) / candidates.length;
}

/** An item of a known kind, with the usual charges unless `like` has some. */
export function typical(kind: ItemKind, like: Item): SeenItem {
  const charges = like.charges || (kind.charges === null ? 0 : Math.round(meanOf(kind.charges)));
  return Object.assign(changed(like, { kind, charges }), { appearance: null, candidates: [] });
}
