import type { Dice } from "../../core/dice.js";
import { type Item, type ItemClass, type ItemKind, isStick, itemOf } from "./item.js";

/** One item of this kind in so many is cursed, and as many are blessed. */
export const cursedOneIn = (kind: ItemKind): number => (isStick(kind) ? 5 : 10);

/** A stick's curse or blessing has a strength of 1–10. */
function rollBlessing(dice: Dice, kind: ItemKind): number {
  const roll = dice.below(cursedOneIn(kind));
  if (roll > 1) return 0;
  return (roll === 0 ? -1 : 1) * (isStick(kind) ? dice.between(1, 10) : 1);
}

/** A new item with random charges and blessing. Potions and scrolls wear theirs openly, so that they stack. */
export function rollItem(dice: Dice, kind: ItemKind): Item {
  const isOpen = kind.itemClass === "potion" || kind.itemClass === "scroll";
  return itemOf(kind, {
    charges: kind.charges === null ? 0 : dice.roll(kind.charges),
    blessing: rollBlessing(dice, kind),
    blessingKnown: isOpen,
  });
}

/** Draws by abundance. A kind too deep for `depth` gives way to the commonest, so the others keep their shares. */
export function randomKind(dice: Dice, catalogue: readonly ItemKind[], itemClass: ItemClass, depth: number): ItemKind {
  const kinds = catalogue.filter((kind) => kind.itemClass === itemClass);
  const drawn = dice.weighted(kinds, (kind) => kind.abundance);
  return drawn.itemLevel <= depth
    ? drawn
    : kinds.reduce((most, kind) => (kind.abundance > most.abundance ? kind : most));
}
