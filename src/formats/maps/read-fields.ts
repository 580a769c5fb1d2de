import { heroSpells } from "../../content/consumables.js";
import { items } from "../../content/items.js";
import { knacks } from "../../content/knacks/knacks.js";
import { roles } from "../../content/roles.js";
import { meanOf } from "../../core/dice.js";
import { NameIndex } from "../../core/names.js";
import { canStash, placesFor } from "../../engine/hero/possessions.js";
import { isStackable, itemOf, MOST_BURNS } from "../../engine/items/item.js";
import { LETTERS } from "../../engine/items/pack.js";
import { PROPERTIES } from "../../engine/property.js";
import { STATUSES, statusesOf } from "../../engine/status.js";
import { TERRAINS, terrainName } from "../../engine/terrain.js";
import type { TomlValue } from "../toml/read.js";
import { MAP_LIMITS, type MapCreature, type MapHero, type MapItem } from "./map-file.js";

export const properties = new NameIndex("property", PROPERTIES);
export const terrains = new NameIndex(
  "terrain",
  TERRAINS.map((terrain) => [terrainName(terrain), terrain] as const),
);

const ITEM_KEYS = [
  "item",
  "count",
  "charges",
  "recharges",
  "blessing",
  "plus",
  "burns",
  "reflections",
  "worn",
  "bagged",
  "identified",
  "blessing_known",
] as const;
export const CREATURE_KEYS = ["hp", "max_hp", "level", "ac", "properties", "statuses", "inventory", "terrain"] as const;
export const HERO_KEYS = [
  ...CREATURE_KEYS,
  "role",
  "strength",
  "dexterity",
  "constitution",
  "mana",
  "gold",
  "spells",
  "knacks",
] as const;

type Fields<Keys extends readonly string[]> = Partial<Record<Keys[number], TomlValue>>;

function readItem(value: TomlValue): MapItem {
  const fields: Fields<typeof ITEM_KEYS> = typeof value.raw === "string" ? { item: value } : value.table(ITEM_KEYS);
  const kind = (fields.item ?? value.fail('an item needs its name, as in { item = "wand of fire" }')).name(items);
  const identified = fields.identified?.flag() ?? true;
  if (kind.charges === null) fields.charges?.fail(`this ${kind.name} has no charges`);
  const item = itemOf(kind, {
    count: fields.count?.whole(1, kind.itemClass === "gold" ? MAP_LIMITS.gold : MAP_LIMITS.count) ?? 1,
    charges:
      fields.charges?.whole(0, MAP_LIMITS.charges) ?? (kind.charges === null ? 0 : Math.floor(meanOf(kind.charges))),
    recharges: fields.recharges?.whole(0, 7) ?? 0,
    blessing: fields.blessing?.whole(-100, 100) ?? 0,
    blessingKnown: fields.blessing_known?.flag() ?? identified,
    plus: fields.plus?.whole(-20, 40) ?? 0,
    burns: fields.burns?.whole(0, MOST_BURNS) ?? 0,
    reflections: fields.reflections?.whole(0, 99) ?? 0,
    worn: fields.worn?.flag() ?? false,
  });
  const bagged = fields.bagged?.flag() ?? false;
  if (item.worn && kind.gear === null) value.fail(`this ${kind.name} cannot be worn`);
  if (bagged && !canStash(item)) value.fail(`this ${kind.name} cannot go in a bag`);
  return { ...item, bagged, identified };
}

/** Copies of an item that does not stack go last, so that each entry keeps the letter of its place in the list. */
export function readItems(value: TomlValue): MapItem[] {
  const listed = value.list(LETTERS.length).map(readItem);
  const single = (item: MapItem): MapItem => (isStackable(item.kind) ? item : { ...item, count: 1 });
  const copies = listed.flatMap((item) =>
    Array.from({ length: item.count - single(item).count }, () => ({ ...single(item), worn: false })),
  );
  if (listed.length + copies.length > LETTERS.length) value.fail(`at most ${LETTERS.length} different items fit here`);
  return [...listed.map(single), ...copies];
}

function readInventory(value: TomlValue): MapItem[] {
  const pack = readItems(value);
  const carried = pack.reduce((total, { kind, count }) => total + (kind.itemClass === "gold" ? 1 : count), 0);
  if (carried > MAP_LIMITS.itemsInPack) value.fail(`an inventory holds at most ${MAP_LIMITS.itemsInPack} items`);
  if (pack.some((item) => item.bagged) && !pack.some((item) => item.kind.use === "bag")) {
    value.fail('something is "bagged", but there is no bag in this inventory');
  }
  for (const item of pack) {
    const rivals = pack.filter((other) => item.worn && other.worn && other.kind.gear?.slot === item.kind.gear?.slot);
    if (rivals.length > placesFor(item))
      value.fail(`these cannot be worn together: ${rivals.map(({ kind }) => kind.name).join(", ")}`);
  }
  return pack;
}

export function readCreature(fields: Fields<typeof CREATURE_KEYS>): Omit<MapCreature, "square"> {
  const hp = fields.hp?.whole(1, MAP_LIMITS.hp);
  const statuses = Object.entries(fields.statuses?.table(STATUSES) ?? {});
  return {
    hp,
    maxHp: fields.max_hp?.whole(hp ?? 1, MAP_LIMITS.hp),
    level: fields.level?.whole(0, MAP_LIMITS.level),
    ac: fields.ac?.whole(-MAP_LIMITS.ac, MAP_LIMITS.ac),
    properties: fields.properties?.list().reduce((all, value) => all | value.name(properties), 0) ?? 0,
    statuses: statusesOf(
      Object.fromEntries(statuses.map(([status, turns]) => [status, turns.whole(0, MAP_LIMITS.turns)])),
    ),
    inventory: fields.inventory && readInventory(fields.inventory),
  };
}

export function readHero(fields: Fields<typeof HERO_KEYS>): Omit<MapHero, "square"> {
  return Object.assign(readCreature(fields), {
    role: fields.role?.name(roles),
    strength: fields.strength?.whole(1, 100),
    dexterity: fields.dexterity?.whole(0, 100),
    constitution: fields.constitution?.whole(1, 100),
    mana: fields.mana?.whole(0, 1000),
    gold: fields.gold?.whole(0, MAP_LIMITS.gold),
    knacks: fields.knacks && [...new Set(fields.knacks.list().map((value) => value.name(knacks)))],
    spells: fields.spells?.list().map((value) => value.name(heroSpells)),
  });
}
