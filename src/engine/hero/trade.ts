import type { Square } from "../../core/grid.js";
import type { Refusal } from "../action.js";
import { handOver, stow } from "../items/floor.js";
import { identify, knows, notePrice } from "../items/identity.js";
import { changed, type Item, isStick } from "../items/item.js";
import { checkLoad, itemInReach, useUp } from "../items/pack.js";
import { askingPrice, offerFor } from "../items/prices.js";
import type { Game, Level, Site } from "../state.js";
import { checkParting } from "./possessions.js";

export function siteAt(level: Pick<Level, "sites">, square: Square): Site | undefined {
  return level.sites.find((site) => site.square === square);
}

function restock(game: Game, site: Site, stock: readonly Item[]): void {
  const { square, kind } = site;
  game.level.sites = game.level.sites.map((other) => (other === site ? { square, kind, stock } : other));
}

/** Buys one of a site's wares, counted from 1. The seller says what it is, but not whether a stick is cursed. */
export function buy(game: Game, number: number): Refusal | null {
  const site = siteAt(game.level, game.hero.square);
  if (site === undefined) return "no shop";
  const ware = site.stock[number - 1];
  if (ware === undefined) return "not in stock";
  const item = changed(ware, { count: 1, blessingKnown: ware.blessingKnown || !isStick(ware.kind) });
  const gold = askingPrice(ware);
  const refusal = gold > game.sheet.gold ? "too dear" : checkLoad(game, item);
  if (refusal !== null) return refusal;
  const rest = ware.count > 1 ? [changed(ware, { count: ware.count - 1 })] : [];
  restock(game, site, site.stock.toSpliced(number - 1, 1, ...rest));
  game.sheet.gold -= gold;
  game.deeds.purchases++;
  identify(game, item.kind);
  const bought = stow(game, item) ?? item;
  game.onEvent?.({ type: "bought", item: bought, gold });
  return null;
}

/** Sells one of a stack. It goes on sale, which shows its price. */
export function sell(game: Game, item: Item): Refusal | null {
  const site = siteAt(game.level, game.hero.square);
  if (site === undefined) return "no shop";
  const gold = offerFor(site.kind, item, knows(game, item.kind));
  const refusal = checkParting(game, item);
  if (gold === null || refusal !== null) return refusal ?? "not wanted";
  const sold = changed(item, { count: 1, letter: "" });
  useUp(game, game.hero, item, 1);
  game.sheet.gold += gold;
  restock(game, site, [...site.stock, sold]);
  game.onEvent?.({ type: "sold", item: sold, gold });
  notePrice(game, item.kind);
  return null;
}

/** Has the furnace or Ambrosias make something of these items, given in either order. */
export function craft(game: Game, letters: readonly string[]): Refusal | null {
  const site = siteAt(game.level, game.hero.square);
  if (site === undefined) return "no shop";
  const items: Item[] = [];
  for (const letter of new Set(letters)) {
    const item = itemInReach(game.hero, letter);
    if (typeof item === "string") return item;
    if (item.worn) return "is worn";
    items.push(item);
  }
  const base = items.find(({ kind }) => kind.recipe?.site === site.kind);
  const partner = items.find((item) => item !== base);
  const recipe = base?.kind.recipe;
  const isComplete = items.length <= 2 && (partner?.kind ?? null) === recipe?.partner;
  if (!recipe || !isComplete || (partner !== undefined && !knows(game, partner.kind))) return "no recipe";
  if (recipe.gold > game.sheet.gold) return "too dear";
  game.sheet.gold -= recipe.gold;
  for (const item of items) useUp(game, game.hero, item, 1);
  // A wand melted into the product gives it its blessing, and its charges on top of the product's own.
  const inherited = partner && { blessing: partner.blessing, charges: recipe.product.charges + partner.charges };
  identify(game, recipe.product.kind);
  handOver(game, changed(recipe.product, { ...inherited, blessingKnown: true }));
  return null;
}
