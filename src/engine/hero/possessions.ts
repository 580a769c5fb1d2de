import type { Refusal } from "../action.js";
import { refreshGear } from "../creature.js";
import { beltOf } from "../items/belt.js";
import { dropOnFloor, itemsOn, liftFromFloor, stow } from "../items/floor.js";
import { identify, revealBlessing } from "../items/identity.js";
import { changed, type Item, isStick } from "../items/item.js";
import { checkLoad, itemAt, replaceItem, useUp } from "../items/pack.js";
import type { FloorItem, Game } from "../state.js";

const FINGERS = 2;

export function takeItem(game: Game, lying: FloorItem): void {
  const item = liftFromFloor(game, lying);
  const isGold = item.kind.itemClass === "gold";
  if (isGold) game.sheet.gold += item.count;
  const taken = isGold ? item : stow(game, item);
  if (taken !== null) game.onEvent?.({ type: "took", who: game.hero, item: taken });
}

/** In the dungeon, walking onto anything small that fits takes it, unless it is plainly of no use. */
export function isTakenInPassing(game: Game, item: Item): boolean {
  const { kind, charges } = item;
  if (kind.itemClass === "gold") return true;
  const isSpent = kind.charges !== null && charges === 0 && kind.plain === null;
  return (
    beltOf(game) !== null &&
    kind.itemClass !== "armor" &&
    kind.itemClass !== "weapon" &&
    !isSpent &&
    !(isStick(kind) && item.blessingKnown && item.blessing < 0) &&
    checkLoad(game, item) === null
  );
}

export function pickUp(game: Game, number: number | null): Refusal | null {
  const here = itemsOn(game.level, game.hero.square);
  let refusal: Refusal | null = "nothing here";
  for (const lying of number === null ? here : here.slice(number - 1, number)) {
    const obstacle = checkLoad(game, lying.item);
    if (obstacle === null) takeItem(game, lying);
    if (refusal !== null) refusal = obstacle;
  }
  return refusal;
}

/** Why the hero cannot part with an item, if that is so. */
export function checkParting(game: Game, item: Item): Refusal | null {
  if (item.worn) return "is worn";
  if (item.kind.use !== "bag") return null;
  const { inventory } = game.hero;
  const hasOtherBag = inventory.some((other) => other !== item && other.kind.use === "bag");
  return !hasOtherBag && inventory.some((other) => other.bagged) ? "bag not empty" : null;
}

export function drop(game: Game, item: Item): Refusal | null {
  const refusal = checkParting(game, item);
  if (refusal !== null) return refusal;
  useUp(game, game.hero, item, item.count);
  dropOnFloor(game, game.hero.square, [item]);
  game.onEvent?.({ type: "dropped", who: game.hero, item });
  return null;
}

function setWorn(game: Game, item: Item, worn: boolean): Item {
  const { hero } = game;
  const result = replaceItem(game, hero, item, changed(item, { worn }));
  refreshGear(hero);
  game.onEvent?.({ type: worn ? "wore" : "removed", who: hero, item: result });
  return result;
}

/** How many items can be worn where this one goes. */
export function placesFor(item: Item): number {
  return item.kind.gear?.slot === "finger" ? FINGERS : 1;
}

/** Puts on or wields an item, taking off what is in its place. Wearing an item shows what it is. */
export function wear(game: Game, item: Item): Refusal | null {
  const { gear } = item.kind;
  if (gear === null) return "not wearable";
  if (item.worn) return "already worn";
  const rivals = game.hero.inventory.filter((other) => other.worn && other.kind.gear?.slot === gear.slot);
  if (rivals.length >= placesFor(item)) {
    const replaced = rivals.find((rival) => rival.blessing >= 0);
    if (replaced === undefined) return "cursed";
    setWorn(game, replaced, false);
  }
  identify(game, item.kind);
  revealBlessing(game, game.hero, setWorn(game, item, true));
  return null;
}

export function takeOff(game: Game, item: Item): Refusal | null {
  if (!item.worn) return "not worn";
  if (item.blessing < 0) return "cursed";
  setWorn(game, item, false);
  return null;
}

export function canStash(item: Item): boolean {
  return !item.worn && !item.bagged && item.kind.use !== "bag" && !isStick(item.kind);
}

/** Moves any number of stacks into or out of the bag, in one turn. */
export function setBagged(game: Game, letters: readonly string[], bagged: boolean): Refusal | null {
  const { hero } = game;
  if (!hero.inventory.some((item) => item.kind.use === "bag")) return "no bag";
  const items = [...new Set(letters)].map((letter) => itemAt(hero, letter));
  if (items.length === 0 || !items.every((item) => item !== undefined)) return "no such item";
  if (bagged && !items.every(canStash)) return "cannot stash";
  if (!bagged && !items.every((item) => item.bagged)) return "not in the bag";
  const belt = beltOf(game);
  const atHand = hero.inventory.filter(
    (item) => item.kind.charges !== null && !isStick(item.kind) && (!item.bagged || items.includes(item)),
  );
  if (!bagged && belt !== null && atHand.length > belt.wands && atHand.some((item) => item.bagged)) return "belt full";
  for (const item of items) {
    const moved = replaceItem(game, hero, item, changed(item, { bagged }));
    game.onEvent?.({ type: bagged ? "stashed" : "unstashed", who: hero, item: moved });
  }
  return null;
}
