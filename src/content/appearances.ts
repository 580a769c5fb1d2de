import { between, type Dice, d } from "../core/dice.js";
import { type ItemClass, type ItemKind, isStick } from "../engine/items/item.js";
import { ball, ray } from "./discharges.js";
import { gear, kind } from "./item-kind.js";
import { ITEMS } from "./items.js";

const LOOKS: Readonly<Partial<Record<ItemClass, readonly string[]>>> = {
  wand: [
    "oak",
    "birch",
    "willow",
    "ebony",
    "bone",
    "horn",
    "glass",
    "copper",
    "brass",
    "tin",
    "iron",
    "jade",
    "amber",
    "coral",
    "twisted",
    "notched",
    "hollow",
    "painted",
  ],
  potion: [
    "red",
    "amber",
    "green",
    "violet",
    "pink",
    "inky",
    "milky",
    "smoky",
    "fizzy",
    "murky",
    "golden",
    "silvery",
    "syrupy",
    "icy",
  ],
  scroll: [
    "torn",
    "waxed",
    "smudged",
    "gilded",
    "creased",
    "ribboned",
    "yellowed",
    "spotted",
    "scented",
    "frayed",
    "sealed",
    "narrow",
  ],
  spellbook: ["mossy", "clasped", "slim", "scorched", "velvet", "swollen"],
  ring: ["opal", "pearl", "garnet", "onyx", "wire", "braided", "pewter", "agate", "topaz"],
  amulet: ["round", "square", "crescent", "spiral", "beaded"],
};

/** What each kind that needs identifying looks like in one game. */
export function shuffleAppearances(dice: Dice): Map<ItemKind, string> {
  const appearances = new Map<ItemKind, string>();
  for (const [itemClass, looks] of Object.entries(LOOKS)) {
    const unused = dice.shuffled(looks);
    for (const each of ITEMS) if (each.itemClass === itemClass) appearances.set(each, unused.pop() ?? "plain");
  }
  return appearances;
}

const UNIDENTIFIED = "You do not know what it is yet.";

/** An unknown wand previews as a harmless ray, and an unknown stick as a harmless ball: the widest that it can be. */
const HEAVY_WAND = kind("wand", "heavy wand", UNIDENTIFIED, {
  weight: 80,
  charges: between(1, 20),
  discharge: ball("unknown blast", "magic", 0),
});
const STAND_INS = [
  kind("wand", "wand", UNIDENTIFIED, {
    weight: 7,
    charges: between(4, 8),
    discharge: ray("unknown ray", "magic", d(0, 1)),
  }),
  kind("potion", "potion", UNIDENTIFIED, { weight: 10 }),
  kind("scroll", "scroll", UNIDENTIFIED, { weight: 2 }),
  kind("spellbook", "spellbook", UNIDENTIFIED, { weight: 25 }),
  kind("ring", "ring", UNIDENTIFIED, { weight: 1, gear: gear("finger") }),
  kind("amulet", "amulet", UNIDENTIFIED, { weight: 5, gear: gear("neck") }),
];

/** The stand-in for an unidentified kind. It has only what all kinds that look and weigh the same have in common. */
export function disguise(hidden: ItemKind): ItemKind {
  return isStick(hidden) ? HEAVY_WAND : (STAND_INS.find(({ itemClass }) => itemClass === hidden.itemClass) ?? hidden);
}
