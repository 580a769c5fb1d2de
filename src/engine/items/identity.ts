import type { Creature, Game, State } from "../state.js";
import { changed, type Item, type ItemKind } from "./item.js";
import { replaceItem } from "./pack.js";

export function knows(state: Pick<State, "sheet" | "appearances">, kind: ItemKind): boolean {
  return state.sheet.known.has(kind) || !state.appearances.has(kind);
}

export function identify(game: Game, kind: ItemKind): void {
  if (knows(game, kind)) return;
  game.onEvent?.({ type: "identified", kind });
  game.sheet.known = new Set([...game.sheet.known, kind]);
}

/** Returns the item as it now is. */
export function revealBlessing(game: Game, carrier: Creature, item: Item): Item {
  if (item.blessingKnown || !carrier.isHero) return item;
  if (item.blessing < 0) game.onEvent?.({ type: "curse-felt", who: carrier, kind: item.kind });
  return replaceItem(game, carrier, item, changed(item, { blessingKnown: true }));
}

/** The unidentified kinds that look and cost like this one. */
export function pricedAlike(game: Game, kind: ItemKind): ItemKind[] {
  const { disguise, items } = game.world;
  return items.filter(
    (other) => other.price === kind.price && disguise(other) === disguise(kind) && !knows(game, other),
  );
}

/** A price narrows down what an item is, and settles it when nothing else unknown costs the same. */
export function notePrice(game: Game, kind: ItemKind): void {
  if (knows(game, kind)) return;
  if (pricedAlike(game, kind).length === 1) identify(game, kind);
  else if (!game.sheet.priced.has(kind)) game.sheet.priced = new Set([...game.sheet.priced, kind]);
}
