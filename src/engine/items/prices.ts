import type { SiteKind } from "../state.js";
import { type Item, type ItemClass, isStick } from "./item.js";

/** What each site buys from the hero. */
const WANTS: Readonly<Record<SiteKind, readonly ItemClass[]>> = {
  "general store": ["wand", "potion", "scroll", "spellbook", "ring", "amulet", "armor", "weapon", "tool"],
  "apparel shop": ["wand", "ring", "amulet", "armor"],
  "pawn shop": ["wand", "potion", "scroll", "spellbook", "ring", "amulet", "armor", "weapon", "tool"],
  furnace: [],
  Ambrosias: ["remains", "glob"],
};

/** What one of this item costs. The pawn shop alone goes by a stick's charges, plus and blessing. */
export function askingPrice(site: SiteKind, item: Item): number {
  const { price } = item.kind;
  if (site !== "pawn shop" || !isStick(item.kind)) return price;
  return Math.floor((price * (20 + item.charges) * Math.max(1, 4 + item.plus)) / 80) * (item.blessing > 0 ? 2 : 1);
}

/** What a site pays for one of this item; null if it is not wanted. The pawn shop pays by how much the hero knows. */
export function offerFor(site: SiteKind, item: Item, isKindKnown: boolean): number | null {
  if (!WANTS[site].includes(item.kind.itemClass)) return null;
  const price = askingPrice(site, item);
  if (site === "Ambrosias") return Math.floor(price / 3);
  if (site !== "pawn shop") return Math.floor(price / 4);
  if (!isKindKnown) return Math.floor(price / 20);
  return Math.floor(item.blessingKnown ? price / 2 : item.kind.price / 4);
}
