import type { Refusal } from "../action.js";
import { refreshGear, setInventory } from "../creature.js";
import type { Creature, Game, State } from "../state.js";
import { beltOf, planStowing, type Wearer } from "./belt.js";
import { knows } from "./identity.js";
import { changed, type Item, isLightWand, isStackable, type Slot, weightOf } from "./item.js";

export const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const WEIGHT_PER_STRENGTH = 25;

type Carrier = Pick<Creature, "inventory">;

export function itemAt(carrier: Carrier, letter: string): Item | undefined {
  for (const item of carrier.inventory) if (item.letter === letter) return item;
  return undefined;
}

/** The item with this letter, if it is there to be used. */
export function itemInReach(carrier: Carrier, letter: string): Item | Refusal {
  const item = itemAt(carrier, letter);
  if (item === undefined) return "no such item";
  return item.bagged ? "in the bag" : item;
}

export function wornIn(wearer: Carrier, slot: Slot): Item | undefined {
  return wearer.inventory.find((item) => item.worn && item.kind.gear?.slot === slot);
}

/** Gives out letters in order from `a`. */
export function lettered(items: readonly Item[]): Item[] {
  return items.map((item, index) => changed(item, { letter: LETTERS.charAt(index) }));
}

export function replaceItem(game: Game, carrier: Creature, item: Item, replacement: Item): Item {
  const inventory = carrier.inventory.slice();
  const place = inventory.indexOf(item);
  if (place >= 0) inventory[place] = replacement;
  setInventory(game, carrier, inventory);
  return replacement;
}

/** Takes `count` items off a stack. */
export function useUp(game: Game, carrier: Creature, item: Item, count: number): void {
  if (count < item.count) replaceItem(game, carrier, item, changed(item, { count: item.count - count }));
  else
    setInventory(
      game,
      carrier,
      carrier.inventory.filter((other) => other !== item),
    );
}

/** Destroys one item, even a worn one. */
export function crumble(game: Game, who: Creature, item: Item): void {
  game.onEvent?.({ type: "crumbled", who, kind: item.kind });
  useUp(game, who, item, 1);
  refreshGear(who);
}

/** Blessings merge only once they are known, so that a merge gives none away. */
function stackFor(carrier: Carrier, item: Item): Item | undefined {
  if (!isStackable(item.kind)) return undefined;
  return carrier.inventory.find(
    (held) =>
      held.kind === item.kind &&
      !held.bagged &&
      held.diluted === item.diluted &&
      held.blessing === item.blessing &&
      held.blessingKnown &&
      item.blessingKnown,
  );
}

export function hasRoomFor(carrier: Carrier, item: Item): boolean {
  return carrier.inventory.length < LETTERS.length || stackFor(carrier, item) !== undefined;
}

/** Adds an item that there is room for, and returns its stack. It takes the first free letter, or the one given. */
export function addToPack(game: Game, carrier: Creature, item: Item, letter?: string): Item {
  const stack = stackFor(carrier, item);
  if (stack !== undefined)
    return replaceItem(game, carrier, stack, changed(stack, { count: stack.count + item.count }));
  const { inventory } = carrier;
  let rank = letter === undefined ? 0 : LETTERS.indexOf(letter);
  while (rank < LETTERS.length && itemAt(carrier, LETTERS.charAt(rank)) !== undefined) rank++;
  const added = changed(item, { letter: LETTERS.charAt(rank), worn: false, bagged: false });
  const place = letter === undefined ? rank : inventory.filter((held) => LETTERS.indexOf(held.letter) < rank).length;
  setInventory(game, carrier, inventory.toSpliced(place, 0, added));
  return added;
}

export function carryingLimit(strength: number): number {
  return WEIGHT_PER_STRENGTH * strength;
}

/** The belt already limits light wands, and one that could not be lifted in a fight would only be a chore. */
export function isTooHeavy(state: Wearer & Pick<State, "sheet">, inventory: readonly Item[], item: Item): boolean {
  if (beltOf(state) !== null && isLightWand(item.kind)) return false;
  return weightOf([...inventory, item]) > carryingLimit(state.sheet.strength);
}

/** Why the hero cannot take this as well, if that is so. */
export function checkLoad(game: Game, item: Item): Refusal | null {
  if (item.kind.itemClass === "gold") return null;
  const { inventory, poured, rest, fits } = planStowing(game, item, ({ kind }) => knows(game, kind));
  if (rest !== null && fits && isTooHeavy(game, inventory, rest)) return "too heavy";
  if (poured === 0 && !fits) return "belt full";
  return hasRoomFor(game.hero, item) ? null : "pack full";
}
