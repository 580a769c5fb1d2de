import { ITEMS, items } from "../content/items.js";
import { MONSTER_SUPPLIES, MONSTER_WANDS } from "../content/loot.js";
import type { Band, Drop, Population } from "../content/population.js";
import type { Dice } from "../core/dice.js";
import { changed, ITEM_CLASSES, type Item } from "../engine/items/item.js";
import { randomKind, rollItem } from "../engine/items/loot.js";
import type { Species } from "../engine/species.js";

function rollOne(dice: Dice, { of, charges, worn = false }: Drop, depth: number): Item {
  const name = dice.pick(of);
  const itemClass = ITEM_CLASSES.find((each) => each === name);
  const item = rollItem(dice, itemClass ? randomKind(dice, ITEMS, itemClass, depth) : items.get(name));
  return changed(item, {
    worn,
    blessing: itemClass ? item.blessing : Math.max(0, item.blessing),
    charges: charges ? dice.between(...charges) : item.charges,
  });
}

export function rollDrops(dice: Dice, drops: readonly Drop[], depth: number): Item[] {
  const made: Item[] = [];
  for (const drop of drops)
    for (let left = drop.count ?? 1; left > 0; left--)
      if (dice.chance(drop.chance ?? 1)) made.push(rollOne(dice, drop, depth));
  return made;
}

/** What one monster of a band is to carry. */
export function packFor(dice: Dice, species: Species, band: Band, { armed, wands }: Population): readonly Drop[] {
  if (band.pack !== undefined) return dice.chance(band.packChance ?? 1) ? band.pack : [];
  if (!species.traits["uses items"]) return [];
  const [wand] = dice.weighted(Object.entries(wands ?? MONSTER_WANDS), ([, weight]) => weight);
  return [{ of: [wand], chance: armed }, ...MONSTER_SUPPLIES];
}
