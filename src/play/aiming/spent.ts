import { canWrest } from "../../engine/items/charges.js";
import type { SeenItem, View } from "../../engine/view.js";

/** Whether the hero knows this to have no charges left. */
export function isSpent({ kind, appearance, charges }: SeenItem): boolean {
  return kind.charges !== null && appearance === null && charges === 0;
}

/** An empty wand is worth fetching only for its rune. */
export function isRubbish(item: SeenItem): boolean {
  return isSpent(item) && item.kind.plain === null;
}

/** Under some rules even a spent wand may be tried. */
export function isUseless(view: View, wand: SeenItem): boolean {
  return isSpent(wand) && !canWrest(view, view.hero, wand);
}
