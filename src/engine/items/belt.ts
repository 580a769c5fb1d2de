import { highestOf } from "../../core/dice.js";
import type { Creature, State } from "../state.js";
import { changed, type Item, type ItemKind, isStick } from "./item.js";

export interface Belt {
  readonly wands: number;
  readonly sticks: number;
}

const BELT: Belt = { wands: 4, sticks: 1 };

export type Wearer = Pick<State, "rules" | "sandbox"> & { readonly hero: Pick<Creature, "inventory"> };

/** How many wands the hero may have to hand. Null where there is no limit. */
export function beltOf(state: Omit<Wearer, "hero">): Belt | null {
  return state.rules.belt && !state.sandbox ? BELT : null;
}

export function fullCharge({ charges }: ItemKind): number {
  return charges === null ? 0 : highestOf(charges);
}

/** Whether two items take the same sort of place on the belt. A fire horn counts as a light wand. */
export function sharesPlace(one: Item, other: Item): boolean {
  return one.kind.charges !== null && other.kind.charges !== null && isStick(one.kind) === isStick(other.kind);
}

/** Whether the belt has a free place for an item. A bag holds one light wand more, or all of them for a while. */
export function hasPlaceFor(state: Wearer, item: Item): boolean {
  const belt = beltOf(state);
  if (belt === null || item.kind.charges === null) return true;
  const { inventory } = state.hero;
  const rivals = inventory.filter((other) => sharesPlace(item, other));
  if (isStick(item.kind)) return rivals.length < belt.sticks;
  const spare = inventory.some(({ kind }) => kind.use === "bag") ? 1 : 0;
  return rivals.filter(({ bagged }) => !bagged).length < belt.wands && rivals.length < belt.wands + spare;
}

/** Charges that go from one wand to another. `into` is as it is afterwards. */
export interface Pouring {
  readonly from: Item;
  readonly into: Item;
  readonly charges: number;
}

/** Wands go from the belt into a bag in no time, so that there is a turn left to break one. */
export function slipsIntoBag(state: Wearer, letters: readonly string[]): boolean {
  const isWand = ({ kind, letter }: Item): boolean => kind.itemClass === "wand" && letters.includes(letter);
  return beltOf(state) !== null && state.hero.inventory.filter(isWand).length === letters.length;
}

export interface Stowing {
  /** The hero's pack afterwards, but for `rest`. */
  readonly inventory: readonly Item[];
  /** How many of the find's charges are poured. */
  readonly poured: number;
  readonly pourings: readonly Pouring[];
  /** The wand, empty by then, whose place and letter `rest` takes. */
  readonly ousted?: Item;
  /** What is left of the find, if anything, and whether it has a place. */
  readonly rest: Item | null;
  readonly fits: boolean;
}

function pour(inventory: readonly Item[], from: Item): Pick<Stowing, "inventory" | "pourings"> & { left: number } {
  const pourings: Pouring[] = [];
  let left = from.charges;
  const isSafe = ({ kind, blessing, blessingKnown }: Item): boolean =>
    !isStick(kind) || (blessingKnown && blessing >= 0);
  const fill = (pack: readonly Item[], suits: (kind: ItemKind) => boolean): Item[] =>
    pack.map((held) => {
      const room =
        suits(held.kind) && isSafe(held) && isSafe(from) ? Math.min(left, fullCharge(held.kind) - held.charges) : 0;
      if (room <= 0) return held;
      left -= room;
      const into = changed(held, { charges: held.charges + room });
      pourings.push({ from, into, charges: room });
      return into;
    });
  const runedFirst = fill(inventory, ({ plain }) => plain === from.kind);
  const filled = fill(runedFirst, (kind) => kind === from.kind);
  return { inventory: filled, pourings, left };
}

/**
 * What taking a find would do. A wand is poured into others of its kind, and a wand that is empty, or can be poured
 * away, gives up its place, unless it has a rune or a knack has a use for it. `isKnown` says which kinds the hero can tell.
 */
export function planStowing(
  state: Wearer & Pick<State, "sheet">,
  find: Item,
  isKnown: (item: Item) => boolean,
): Stowing {
  const before = state.hero.inventory;
  if (beltOf(state) === null || find.kind.charges === null)
    return { inventory: before, poured: 0, pourings: [], rest: find, fits: true };
  const { inventory, pourings, left } = isKnown(find)
    ? pour(before, find)
    : { inventory: before, pourings: [], left: find.charges };
  const poured = find.charges - left;
  if (poured > 0 && left === 0) return { inventory, poured, pourings, rest: null, fits: true };
  const rest = changed(find, { charges: left });
  const fitsIn = (pack: readonly Item[]): boolean =>
    hasPlaceFor({ rules: state.rules, sandbox: state.sandbox, hero: { inventory: pack } }, rest);
  if (fitsIn(inventory)) return { inventory, poured, pourings, rest, fits: true };
  const hasUseForEmpty = state.sheet.knacks.some(
    ({ usesEmpty }) => usesEmpty === (isStick(find.kind) ? "sticks" : "wands"),
  );
  const rivals = hasUseForEmpty
    ? []
    : inventory.filter((held) => sharesPlace(held, find) && isKnown(held) && held.kind.plain === null).reverse();
  // An empty wand goes first. Of two that can be joined, the earlier letter stays, since fingers know it best.
  for (const spare of rivals.sort((a, b) => Math.sign(a.charges) - Math.sign(b.charges))) {
    const others = inventory.filter((held) => held !== spare);
    const merged = pour([...others, changed(rest, { letter: spare.letter })], spare);
    const kept = merged.inventory.slice(0, -1);
    // Charges that are to hand must not vanish into the bag.
    const isStowedAway = !spare.bagged && merged.pourings.some(({ into }) => into.bagged);
    if (merged.left > 0 || isStowedAway || !fitsIn(kept)) continue;
    const ousted = changed(spare, { charges: 0 });
    const all = [...pourings, ...merged.pourings];
    return { inventory: kept, poured, pourings: all, ousted, rest: merged.inventory.at(-1) ?? rest, fits: true };
  }
  return { inventory, poured, pourings, rest, fits: false };
}
