import type { SiteKind } from "../state.js";
import { ITEM_CLASSES, type Item, type ItemClass, isStick } from "./item.js";

const REMAINS: readonly ItemClass[] = ["remains", "glob"];
const WARES = ITEM_CLASSES.filter((itemClass) => itemClass !== "gold" && !REMAINS.includes(itemClass));

/** What each site buys from the hero. */
const WANTS: Readonly<Record<SiteKind, readonly ItemClass[]>> = {
  "general store": WARES,
  "apparel shop": ["wand", "ring", "amulet", "armor"],
  "pawn shop": WARES,
  furnace: [],
  Ambrosias: REMAINS,
};

/** A wand or horn costs its base price at this many charges. */
const USUAL_CHARGES = 6;

/** What one of this item costs, anywhere. It goes by the charges, and for a stick by its plus and blessing too. */
export function askingPrice({ kind, charges, plus, blessing }: Item): number {
  if (kind.charges === null) return kind.price;
  if (!isStick(kind)) return Math.floor((kind.price * (1 + charges)) / (1 + USUAL_CHARGES));
  return Math.floor((kind.price * (20 + charges) * Math.max(1, 4 + plus)) / 80) * (blessing > 0 ? 2 : 1);
}

/**
 * What a site pays for one of this item; null if it is not wanted. Nobody pays above the base price's share, so nothing
 * that was made or bought sells for more than it cost. The pawn shop pays by how much the hero knows.
 */
export function offerFor(site: SiteKind, item: Item, isKindKnown: boolean): number | null {
  const { kind, charges, blessingKnown } = item;
  if (!WANTS[site].includes(kind.itemClass)) return null;
  const usual = isStick(kind) ? Math.min(kind.price, (kind.price * charges) / USUAL_CHARGES) : askingPrice(item);
  const worth = isKindKnown ? Math.min(kind.price, usual) : kind.price / 10;
  if (site === "Ambrosias") return Math.floor(worth / 3);
  return Math.floor(worth / (site === "pawn shop" && blessingKnown ? 2 : 4));
}
