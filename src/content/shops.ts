import type { SiteKind } from "../engine/state.js";
import { STICKS, STRONG_WANDS } from "./loot.js";
import type { Drop } from "./population.js";

/** What each of the town's sites has for sale. */
export const SHOP_STOCK: Readonly<Record<SiteKind, readonly Drop[]>> = {
  "general store": [
    { of: STRONG_WANDS, count: 2 },
    { of: ["wand"] },
    { of: ["potion of healing"], count: 2 },
    { of: ["potion of extra healing"] },
    { of: ["potion"], count: 2 },
    { of: ["scroll of charging"] },
    { of: ["scroll of identify"] },
    { of: ["scroll", "scroll", "scroll", "scroll of blank paper"], count: 2 },
    { of: ["tooled horn"] },
    { of: ["bag", "unicorn horn", "spellbook"] },
  ],
  "apparel shop": [
    { of: STRONG_WANDS },
    { of: ["wand"] },
    { of: ["cloak of magic resistance", "amulet of magic resistance"] },
    { of: ["smoked goggles"] },
    { of: ["armor"], count: 4 },
    { of: ["ring"], count: 2 },
    { of: ["amulet"] },
  ],
  "pawn shop": [
    { of: STICKS, count: 2 },
    { of: ["scroll of enchantment"] },
    { of: ["weapon", "tool", "spellbook", "ring"], count: 3 },
  ],
  furnace: [],
  Ambrosias: [],
};
