import { NameIndex } from "../core/names.js";
import type { ItemKind } from "../engine/items/item.js";
import { PACT_SCROLL, POTIONS, SCROLLS, SPELLBOOKS } from "./consumables.js";
import { EQUIPMENT } from "./equipment.js";
import { RUNED_WANDS } from "./runes.js";
import { WANDS } from "./wands.js";

export const ITEMS: readonly ItemKind[] = [...WANDS, ...POTIONS, ...SCROLLS, ...SPELLBOOKS, ...EQUIPMENT];

export const items = NameIndex.of("item", [...ITEMS, ...RUNED_WANDS, PACT_SCROLL]);
