import { between, d, type Roll } from "../core/dice.js";
import { type Gear, type ItemKind, itemOf, type Slot } from "../engine/items/item.js";
import { Property } from "../engine/property.js";
import { EXTRA_HEALING } from "./consumables.js";
import { ray } from "./discharges.js";
import { gear, kind } from "./item-kind.js";
import { BALL_LIGHTNING, WAND_OF_FIRE } from "./wands.js";

function armour(
  name: string,
  slot: Slot,
  abundance: number,
  price: number,
  weight: number,
  details: Partial<Gear>,
  summary: string,
): ItemKind {
  return kind("armor", name, summary, { abundance, price, weight, gear: gear(slot, { protection: 1, ...details }) });
}

function ring(
  name: string,
  abundance: number,
  price: number,
  properties: Property,
  summary: string,
  details: Partial<ItemKind> = {},
): ItemKind {
  return kind("ring", `ring of ${name}`, summary, {
    abundance,
    price,
    weight: 1,
    gear: gear("finger", { properties }),
    ...details,
  });
}

function amulet(name: string, abundance: number, price: number, properties: Property, summary: string): ItemKind {
  return kind("amulet", `amulet of ${name}`, summary, {
    abundance,
    price,
    weight: 5,
    gear: gear("neck", { properties }),
  });
}

function weapon(
  name: string,
  abundance: number,
  price: number,
  weight: number,
  damage: Roll,
  summary: string,
  chops = false,
): ItemKind {
  return kind("weapon", name, summary, { abundance, price, weight, gear: gear("hand", { damage, chops }) });
}

const LEATHER = { flammable: true };

const FIRE_HORN = kind("tool", "fire horn", "Zap it for a fire ray of 6 to 11 dice. Lightning cannot harm it.", {
  abundance: 5,
  itemLevel: 3,
  price: 300,
  weight: 18,
  charges: between(4, 8),
  discharge: ray("blast of fire", "fire", d(6, 6), { extraDice: 5, fromWand: false }),
});

export const EQUIPMENT: readonly ItemKind[] = [
  armour("leather armor", "suit", 14, 20, 60, { ...LEATHER, protection: 2 }, "Light armour that can burn."),
  armour("studded leather armor", "suit", 8, 45, 70, { ...LEATHER, protection: 3 }, "Fair armour that can burn."),
  armour("chain mail", "suit", 6, 120, 140, { protection: 5 }, "Heavy armour that cannot burn."),
  armour("asbestos jacket", "suit", 4, 60, 50, { protection: 2 }, "Light armour that cannot burn."),
  armour("leather cloak", "cloak", 10, 40, 15, LEATHER, "Takes the flames before the suit beneath it."),
  armour(
    "cloak of magic resistance",
    "cloak",
    4,
    250,
    10,
    { ...LEATHER, properties: Property.MagicResistance },
    "Halves psi bolts, and stops magic missiles, death rays and the touch of death.",
  ),
  armour("small shield", "shield", 10, 15, 30, LEATHER, "A wooden shield that can burn."),
  armour(
    "shield of reflection",
    "shield",
    2,
    400,
    50,
    { protection: 2, properties: Property.Reflection },
    "Turns back rays that hit you. The flash of lightning still blinds.",
  ),
  armour(
    "shield of deflection",
    "shield",
    4,
    150,
    40,
    { protection: 2, properties: Property.Deflection },
    "Stops bolts, even a cursed staff's, but not balls or rays.",
  ),
  armour("leather gloves", "gloves", 12, 15, 10, LEATHER, "Gloves that can burn."),
  armour("low boots", "boots", 12, 15, 10, LEATHER, "Boots that can burn."),
  armour("helmet", "helmet", 10, 20, 30, {}, "An iron cap that cannot burn."),
  armour("fire helmet", "helmet", 4, 60, 30, { protection: 2 }, "A stout helmet that cannot burn."),
  ring(
    "shock resistance",
    15,
    300,
    Property.ShockResistance,
    "Lightning cannot hurt you, though it still blinds and wrecks your pack.",
    { proofAgainst: "shock" },
  ),
  ring("fire resistance", 15, 300, Property.FireResistance, "Fire cannot hurt you, though your pack still burns."),
  ring("cold resistance", 20, 200, Property.ColdResistance, "Cold cannot hurt you, though potions still shatter."),
  ring("free action", 18, 200, Property.FreeAction, "Nothing can paralyse you or keep a grip on you."),
  ring("slow digestion", 18, 200, Property.SlowDigestion, "You get half as much again from healing and speed potions."),
  ring("wakefulness", 14, 100, Property.SleepResistance, "Nothing can put you to sleep."),
  amulet(
    "reflection",
    30,
    400,
    Property.Reflection,
    "Turns back rays that hit you. The flash of lightning still blinds.",
  ),
  amulet("warding", 40, 300, Property.HalfSpellDamage, "Halves the damage of psi bolts and of wands' rays."),
  amulet(
    "magic resistance",
    30,
    300,
    Property.MagicResistance,
    "Halves psi bolts, and stops magic missiles, death rays and the touch of death.",
  ),
  weapon("dagger", 40, 10, 10, d(1, 4), "Better than fists."),
  weapon("quarterstaff", 35, 15, 30, d(1, 6), "A plain stick for a last resort."),
  weapon("axe", 25, 40, 50, d(1, 8), "Also clears any hedge that you walk into.", true),
  kind(
    "tool",
    "bag",
    "What is inside is safe from fire, cold and lightning, but not from water. Packing or unpacking takes a turn, but wands go in from your belt at once.",
    { abundance: 30, price: 60, weight: 5, use: "bag" },
  ),
  kind(
    "tool",
    "unicorn horn",
    "Apply it to cure blindness, stun, confusion, hallucination and deafness. It often fails.",
    { abundance: 20, price: 150, weight: 20, use: "unicorn horn" },
  ),
  kind("tool", "smoked goggles", "Worn, they keep anything from blinding you.", {
    abundance: 20,
    price: 150,
    weight: 3,
    gear: gear("eyes", { properties: Property.BlindnessResistance }),
  }),
  kind("tool", "tooled horn", "A furnace can forge it with a wand of fire into a fire horn.", {
    abundance: 25,
    price: 30,
    weight: 18,
    recipe: { site: "furnace", partner: WAND_OF_FIRE, gold: 0, product: itemOf(FIRE_HORN, { charges: 1 }) },
  }),
  FIRE_HORN,
  kind("remains", "tesla monster whip", "Ambrosias can make a wand of ball lightning of it.", {
    price: 200,
    weight: 20,
    recipe: {
      site: "Ambrosias",
      partner: null,
      gold: 400,
      product: itemOf(BALL_LIGHTNING, { charges: 20, blessing: 10, plus: 5 }),
    },
  }),
  kind("glob", "glob of green slime", "It burns easily. Ambrosias can distil it into a potion of extra healing.", {
    price: 15,
    weight: 20,
    recipe: { site: "Ambrosias", partner: null, gold: 50, product: itemOf(EXTRA_HEALING) },
  }),
  kind("gold", "gold piece", "Spend it in town.", { price: 1 }),
];
