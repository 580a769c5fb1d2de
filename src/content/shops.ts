import type { SiteKind } from "../engine/state.js";
import type { Drop } from "./band.js";
import { CHARGING, STRONG_WANDS } from "./loot.js";

/** What each of the town's sites has for sale. */
export const SHOP_STOCK: Readonly<Record<SiteKind, readonly Drop[]>> = {
  "general store": [
    { of: STRONG_WANDS },
    { of: ["wand"] },
    { of: ["potion of healing"] },
    { of: ["potion of extra healing"] },
    { of: ["potion of speed", "potion of oil", "potion of water"] },
    CHARGING,
    { of: ["tooled horn"] },
  ],
  "apparel shop": [
    { of: STRONG_WANDS },
    { of: ["amulet of magic resistance", "amulet of warding"] },
    { of: ["amulet of reflection", "shield of deflection"] },
    { of: ["ring of fire resistance", "ring of cold resistance", "ring of shock resistance"] },
    { of: ["smoked goggles"] },
  ],
  "pawn shop": [
    // The town may say to bring blasts, so it must sell one.
    { of: ["wand of ball lightning"], charges: [4, 8] },
    { of: ["staff of lightning bolts", "staff of firebolts"], charges: [4, 8] },
    { of: ["scroll of enchantment"] },
    { of: ["scroll of remove curse"] },
  ],
  furnace: [],
  Ambrosias: [],
};
