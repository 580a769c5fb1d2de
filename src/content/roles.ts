import type { Dice } from "../core/dice.js";
import { NameIndex } from "../core/names.js";
import { type Item, itemOf } from "../engine/items/item.js";
import { Property } from "../engine/property.js";
import type { Role } from "../engine/role.js";
import { heroSpells } from "./consumables.js";
import { items } from "./items.js";
import { knacks } from "./knacks/knacks.js";

const carried = (name: string, details: Partial<Item> = {}): Item =>
  itemOf(items.get(name), { blessingKnown: true, ...details });
const worn = (name: string): Item => carried(name, { worn: true });
const wand = (name: string, charges: number): Item => carried(`wand of ${name}`, { charges });

const USUAL = {
  strength: 13,
  dexterity: 13,
  mana: 0,
  gold: 0,
  spells: [],
  knows: [],
  blastDivisor: 1,
};

export const ROLES: readonly Role[] = [
  {
    ...USUAL,
    name: "Wizard",
    knacks: [knacks.get("ricochet")],
    summary: "Magic resistance, a missile spell, and rays that gain dice with each bounce. Knows every wand on sight.",
    hp: 50,
    constitution: 5,
    mana: 2,
    properties: Property.WandSkill,
    spells: [heroSpells.get("magic missile")],
    knows: ["wand"],
    blastDivisor: 5,
    kit: (dice: Dice): Item[] => [
      wand(dice.pick(["fire", "lightning", "cold"]), 8),
      carried("potion of healing"),
      carried("scroll of charging", { blessing: 1 }),
      worn("quarterstaff"),
      worn("cloak of magic resistance"),
    ],
  },
  {
    ...USUAL,
    name: "Flame Mage",
    knacks: [knacks.get("shrapnel")],
    summary:
      "Fireballs, and kills that burst on their neighbours. Fire cannot hurt you, but your pack is not so lucky.",
    hp: 55,
    constitution: 5,
    mana: 3,
    properties: Property.FireResistance,
    spells: [heroSpells.get("fireball")],
    kit: (): Item[] => [
      wand("fire", 8),
      wand("magic missile", 8),
      carried("potion of healing", { count: 2 }),
      worn("quarterstaff"),
      worn("studded leather armor"),
    ],
  },
  {
    ...USUAL,
    name: "Electric Mage",
    knacks: [knacks.get("seeker")],
    summary: "Rays that turn from kill to kill. Lightning cannot hurt or blind you, but bag your other wands.",
    dexterity: 16,
    hp: 55,
    constitution: 10,
    properties: Property.ShockResistance,
    kit: (): Item[] => [
      wand("lightning", 8),
      wand("magic missile", 8),
      carried("potion of healing", { count: 2 }),
      worn("smoked goggles"),
      worn("quarterstaff"),
      worn("studded leather armor"),
      carried("bag"),
    ],
  },
  {
    ...USUAL,
    name: "Firefighter",
    knacks: [knacks.get("grenadier")],
    summary: "Throws spent wands as grenades. Tough, with an axe and a bag, but no resistances at all.",
    hp: 65,
    strength: 17,
    constitution: 6,
    properties: 0,
    kit: (): Item[] => [
      wand("fire", 8),
      carried("potion of water", { count: 5 }),
      carried("scroll of fire", { count: 4 }),
      carried("bag"),
      worn("axe"),
      worn("fire helmet"),
      worn("asbestos jacket"),
      wand("cold", 8),
      wand("lightning", 5),
      carried("potion of healing", { count: 2 }),
    ],
  },
];

export const roles = new NameIndex<Role>(
  "role",
  ROLES.flatMap((role) => [...new Set([role.name, role.name.replace(" ", "-")])].map((name) => [name, role] as const)),
);
