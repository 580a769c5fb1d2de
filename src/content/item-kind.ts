import type { Gear, ItemClass, ItemKind, Slot } from "../engine/items/item.js";

/** The one place that builds an item kind, so that all have one shape. */
export function kind(itemClass: ItemClass, name: string, summary: string, details: Partial<ItemKind>): ItemKind {
  return {
    name,
    itemClass,
    summary,
    price: 0,
    weight: 0,
    abundance: 0,
    itemLevel: 0,
    charges: null,
    discharge: null,
    proofAgainst: null,
    gear: null,
    dose: null,
    vapour: null,
    scroll: null,
    spell: null,
    use: null,
    recipe: null,
    plain: null,
    ...details,
  };
}

export function gear(slot: Slot, details: Partial<Gear> = {}): Gear {
  return { slot, protection: 0, properties: 0, flammable: false, damage: null, chops: false, ...details };
}
