import { d } from "../core/dice.js";
import { NameIndex } from "../core/names.js";
import type { Dose, HeroSpell, ItemKind, ScrollEffect } from "../engine/items/item.js";
import { ball, ray } from "./discharges.js";
import { kind } from "./item-kind.js";

function potion(
  name: string,
  abundance: number,
  price: number,
  summary: string,
  dose: Dose | null,
  vapour: Dose | null,
  details: Partial<ItemKind> = {},
): ItemKind {
  return kind("potion", `potion of ${name}`, summary, { abundance, price, weight: 10, dose, vapour, ...details });
}

function scroll(
  effect: ScrollEffect,
  abundance: number,
  price: number,
  summary: string,
  details: Partial<ItemKind> = {},
): ItemKind {
  return kind("scroll", `scroll of ${effect}`, summary, { abundance, price, weight: 2, scroll: effect, ...details });
}

function book(spell: HeroSpell, abundance: number, price: number, details: Partial<ItemKind> = {}): ItemKind {
  return kind("spellbook", `spellbook of ${spell.name}`, `Teaches ${spell.name}, which costs ${spell.mana} mana.`, {
    abundance,
    price,
    weight: 25,
    spell,
    ...details,
  });
}

const WHIFF = d(1, 5);

export const EXTRA_HEALING = potion(
  "extra healing",
  9,
  100,
  "Heals, and clears your eyes, ears and head.",
  { heals: d(8, 8, 10), cures: ["blind", "deaf", "hallucinating", "confused", "stunned"] },
  { heals: d(0, 1, 2), cures: ["blind"], curesFrom: 0 },
);

export const POTIONS: readonly ItemKind[] = [
  potion(
    "healing",
    20,
    50,
    "Heals, and cures blindness.",
    { heals: d(6, 4, 10), cures: ["blind"] },
    { heals: d(0, 1, 1), cures: ["blind"], curesFrom: 1 },
  ),
  EXTRA_HEALING,
  potion(
    "speed",
    10,
    100,
    "Three actions in every two turns, for a while.",
    { gives: ["fast", d(2, 10, 20)] },
    { gives: ["fast", WHIFF] },
  ),
  potion(
    "confusion",
    10,
    50,
    "Makes steps go astray. Better thrown than drunk.",
    { gives: ["confused", d(3, 6, 5)] },
    { gives: ["confused", WHIFF] },
  ),
  potion(
    "blindness",
    6,
    75,
    "Blinds. Better thrown than drunk.",
    { gives: ["blind", d(3, 10, 10)] },
    { gives: ["blind", WHIFF] },
  ),
  potion(
    "sleeping",
    5,
    50,
    "Brings sleep. Better thrown than drunk.",
    { gives: ["asleep", d(2, 6, 4)] },
    { gives: ["asleep", WHIFF] },
  ),
  potion(
    "paralysis",
    6,
    150,
    "Freezes every limb. Better thrown than drunk.",
    { gives: ["paralysed", d(1, 4, 2)] },
    { gives: ["paralysed", WHIFF] },
  ),
  potion(
    "hallucination",
    5,
    75,
    "Nothing looks as it is, and the touch of death cannot find you.",
    { gives: ["hallucinating", d(3, 10, 30)] },
    {},
  ),
  potion("oil", 14, 75, "Thrown, it bursts into a 3x3 fire. So may it in your pack.", null, null, {
    proofAgainst: "cold",
    discharge: ball("burning oil", "fire", 19),
  }),
  potion(
    "water",
    15,
    25,
    "Rinses blinded eyes, and kills a trifid that you step on. Blessed, it lifts curses.",
    { cures: ["blind"] },
    {},
    { use: "weedkiller" },
  ),
];

export const SCROLLS: readonly ItemKind[] = [
  scroll("teleportation", 18, 100, "Sends you far across the level."),
  scroll("fire", 12, 100, "Flames on the eight squares around you. They singe you, and cure sliming.", {
    proofAgainst: "fire",
  }),
  scroll("identify", 22, 25, "Tells you all about one item; blessed, about your whole pack."),
  scroll(
    "charging",
    16,
    200,
    "Fills a wand or horn to 1-8 charges, or 4-8 if blessed, and always adds one. Each time makes the next more likely to explode.",
  ),
  scroll("enchantment", 12, 750, "Adds charges to a heavy stick, or improves armour or a weapon."),
  scroll("remove curse", 9, 80, "Lifts every curse from your pack."),
  scroll("magic mapping", 9, 80, "Shows the whole level."),
  scroll("acquirement", 2, 200, "Gives an item of a class you choose; blessed, the very item. Cursed, it takes one."),
  scroll("blank", 0, 5, "Whatever was written here has washed away.", { name: "scroll of blank paper" }),
];

const MAGIC_MISSILE: HeroSpell = {
  name: "magic missile",
  mana: 1,
  discharge: ray("magic missile", "magic", d(2, 6), { fromWand: false }),
  dose: null,
};
const FIREBALL: HeroSpell = { name: "fireball", mana: 3, discharge: ball("fireball", "fire", 24), dose: null };
const HEALING: HeroSpell = { name: "healing", mana: 2, discharge: null, dose: { heals: d(4, 4), cures: ["blind"] } };

export const heroSpells = NameIndex.of("spell", [MAGIC_MISSILE, FIREBALL, HEALING]);

export const SPELLBOOKS: readonly ItemKind[] = [
  book(MAGIC_MISSILE, 40, 200),
  book(FIREBALL, 25, 400, { proofAgainst: "fire" }),
  book(HEALING, 35, 200),
  kind("spellbook", "spellbook of blank paper", "Whatever was written here has washed away.", {
    price: 10,
    weight: 25,
  }),
];

/** Each run starts with one. It is known on sight, and is found nowhere else. */
export const PACT_SCROLL = scroll(
  "pacts",
  0,
  0,
  "Offers three pacts: strong knacks, each with a price. It takes no time.",
);
