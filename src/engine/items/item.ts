import type { Roll } from "../../core/dice.js";
import { type Discharge, type Element, isMissile } from "../discharge.js";
import type { Properties } from "../property.js";
import type { Status } from "../status.js";

export const ITEM_CLASSES = [
  "wand",
  "potion",
  "scroll",
  "spellbook",
  "ring",
  "amulet",
  "armor",
  "weapon",
  "tool",
  "glob",
  "remains",
  "gold",
] as const;

export type ItemClass = (typeof ITEM_CLASSES)[number];

export type Slot = "helmet" | "cloak" | "suit" | "shield" | "gloves" | "boots" | "eyes" | "neck" | "finger" | "hand";

export interface Gear {
  readonly slot: Slot;
  readonly protection: number;
  readonly properties: Properties;
  readonly flammable: boolean;
  readonly damage: Roll | null;
  /** Clears a hedge that its wielder walks into. */
  readonly chops: boolean;
}

/** What drinking a potion, or breathing its vapour, does. */
export interface Dose {
  readonly heals?: Roll;
  readonly cures?: readonly Status[];
  /** The least blessing with which a vapour has its cures. */
  readonly curesFrom?: number;
  readonly gives?: readonly [Status, Roll];
}

export type ScrollEffect =
  | "teleportation"
  | "fire"
  | "identify"
  | "charging"
  | "enchantment"
  | "remove curse"
  | "magic mapping"
  | "acquirement"
  | "pacts"
  | "blank";

export interface HeroSpell {
  readonly name: string;
  readonly mana: number;
  readonly discharge: Discharge | null;
  readonly dose: Dose | null;
}

/** What a craftsman makes of an item. */
export interface Recipe {
  readonly site: "furnace" | "Ambrosias";
  readonly partner: ItemKind | null;
  readonly gold: number;
  readonly product: Item;
}

export interface ItemKind {
  readonly name: string;
  readonly itemClass: ItemClass;
  readonly summary: string;
  readonly price: number;
  readonly weight: number;
  /** Its share of the random items of its class, in percent. */
  readonly abundance: number;
  /** The least depth at which it is random loot. */
  readonly itemLevel: number;
  readonly charges: Roll | null;
  readonly discharge: Discharge | null;
  /** The element that destroys its class but never harms it. */
  readonly proofAgainst: Element | null;
  readonly gear: Gear | null;
  readonly dose: Dose | null;
  readonly vapour: Dose | null;
  readonly scroll: ScrollEffect | null;
  readonly spell: HeroSpell | null;
  readonly use: "bag" | "unicorn horn" | "weedkiller" | null;
  readonly recipe: Recipe | null;
  /** For a wand with a rune: the kind without one, which can be poured into it. */
  readonly plain: ItemKind | null;
}

/** A stack of items. It is never changed in place, so snapshots can share it. */
export interface Item {
  readonly kind: ItemKind;
  /** Empty unless carried. */
  readonly letter: string;
  readonly count: number;
  readonly charges: number;
  readonly recharges: number;
  /** Below 0 is cursed. */
  readonly blessing: number;
  readonly blessingKnown: boolean;
  readonly plus: number;
  readonly burns: number;
  /** How many more rays it can turn before it shatters. 0 if it never does. */
  readonly reflections: number;
  readonly worn: boolean;
  readonly bagged: boolean;
  /** A potion that is soaked once more turns to water. */
  readonly diluted: boolean;
}

export const MOST_BURNS = 3;

type NewItem = { -readonly [Field in keyof Item]: Item[Field] };

/** This and `copyItem` alone build items, with their fields in one order, so that all have one shape. */
export function itemOf(kind: ItemKind, details: Partial<Item> = {}): NewItem {
  return {
    kind,
    letter: details.letter ?? "",
    count: details.count ?? 1,
    charges: details.charges ?? 0,
    recharges: details.recharges ?? 0,
    blessing: details.blessing ?? 0,
    blessingKnown: details.blessingKnown ?? false,
    plus: details.plus ?? 0,
    burns: details.burns ?? 0,
    reflections: details.reflections ?? 0,
    worn: details.worn ?? false,
    bagged: details.bagged ?? false,
    diluted: details.diluted ?? false,
  };
}

/** Many times faster than `itemOf`, whose `details` come in every shape. */
export function copyItem(item: Item): NewItem {
  return {
    kind: item.kind,
    letter: item.letter,
    count: item.count,
    charges: item.charges,
    recharges: item.recharges,
    blessing: item.blessing,
    blessingKnown: item.blessingKnown,
    plus: item.plus,
    burns: item.burns,
    reflections: item.reflections,
    worn: item.worn,
    bagged: item.bagged,
    diluted: item.diluted,
  };
}

export function changed(item: Item, changes: Partial<Item>): Item {
  return Object.assign(copyItem(item), changes);
}

/** Omega's staffs and wand: heavy, aimed at a square, and spent before aiming. */
export function isStick(kind: ItemKind): boolean {
  return kind.itemClass === "wand" && kind.discharge !== null && isMissile(kind.discharge);
}

export function isPaper({ itemClass }: ItemKind): boolean {
  return itemClass === "scroll" || itemClass === "spellbook";
}

/** "fire", for a wand of fire. */
export function shortName({ name }: ItemKind): string {
  return name.replace(/^\w+ of /, "");
}

/** A light wand can be broken or engraved with. A heavy stick cannot. */
export function isLightWand(kind: ItemKind): boolean {
  return kind.itemClass === "wand" && !isStick(kind);
}

export function isStackable({ itemClass }: ItemKind): boolean {
  return itemClass === "potion" || itemClass === "scroll" || itemClass === "glob" || itemClass === "gold";
}

export function canBurn(item: Item): boolean {
  return item.kind.gear?.flammable === true && item.burns < MOST_BURNS;
}

/** How far a worn item lowers AC. */
export function protectionOf(item: Item): number {
  if (item.kind.itemClass !== "armor") return 0;
  return Math.max(0, (item.kind.gear?.protection ?? 0) - item.burns) + item.plus;
}

export function weightOf(items: readonly Item[]): number {
  return items.reduce((total, item) => total + item.kind.weight * item.count, 0);
}
