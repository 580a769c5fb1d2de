import type { Drop } from "../content/band.js";
import { ITEMS, items } from "../content/items.js";
import type { Dice } from "../core/dice.js";
import { ITEM_CLASSES, type Item, isStick, itemOf } from "../engine/items/item.js";
import { randomKind, rollItem } from "../engine/items/loot.js";
import { Property } from "../engine/property.js";
import type { Ruleset } from "../engine/ruleset.js";

/** How many rays an amulet or a shield turns before it shatters. */
const REFLECTIONS = 3;

/** What a level's contents depend on. */
export interface Stocking {
  readonly dice: Dice;
  readonly rules: Ruleset;
  readonly depth: number;
}

/** Only sticks are cursed or blessed by chance. */
function rollOne({ dice, rules, depth }: Stocking, { of, charges, worn = false, isBlessed }: Drop): Item {
  const name = dice.pick(of);
  const itemClass = ITEM_CLASSES.find((each) => each === name);
  const item = rollItem(dice, itemClass ? randomKind(dice, ITEMS, itemClass, depth) : items.get(name));
  const wears = rules.reflectionWears && ((item.kind.gear?.properties ?? 0) & Property.Reflection) !== 0;
  return itemOf(item.kind, {
    worn,
    blessing: isStick(item.kind) ? item.blessing : Number(isBlessed === true),
    blessingKnown: !isStick(item.kind),
    charges: charges ? dice.between(...charges) : item.charges,
    reflections: wears ? REFLECTIONS : 0,
  });
}

export function rollDrops(stocking: Stocking, drops: readonly Drop[] = []): Item[] {
  const made: Item[] = [];
  for (const drop of drops)
    for (let left = drop.count ?? 1; left > 0; left--)
      if (stocking.dice.chance(drop.chance ?? 1)) made.push(rollOne(stocking, drop));
  return made;
}
