import type { Square } from "../../core/grid.js";
import { memo } from "../../core/memo.js";
import { setInventory } from "../creature.js";
import type { FloorItem, Game, Level } from "../state.js";
import { planStowing } from "./belt.js";
import { knows } from "./identity.js";
import { changed, type Item } from "./item.js";
import { addToPack, checkLoad } from "./pack.js";

const NOTHING: readonly FloorItem[] = [];
/** Up to this many items, looking through them all costs less than sorting them by square after each change. */
const FEW_ITEMS = 64;

const pilesOf = memo((items: readonly FloorItem[]) => {
  const piles = new Map<Square, FloorItem[]>();
  for (const lying of items) piles.set(lying.square, [...(piles.get(lying.square) ?? NOTHING), lying]);
  return piles;
});

export function itemsOn({ items }: Pick<Level, "items">, square: Square): readonly FloorItem[] {
  if (items.length > FEW_ITEMS) return pilesOf(items).get(square) ?? NOTHING;
  let pile = NOTHING;
  for (const lying of items) if (lying.square === square) pile = [...pile, lying];
  return pile;
}

export function dropOnFloor(game: Game, square: Square, items: readonly Item[]): void {
  const dropped = items.map((item) => ({ square, item: changed(item, { letter: "", worn: false, bagged: false }) }));
  game.level.items = game.level.items.concat(dropped);
}

export function liftFromFloor(game: Game, lying: FloorItem): Item {
  game.level.items = game.level.items.filter((other) => other !== lying);
  return lying.item;
}

/** Puts a find that has passed `checkLoad` into the hero's pack. Returns it with its letter, if it took a place. */
export function stow(game: Game, find: Item): Item | null {
  const { hero } = game;
  const { inventory, pourings, ousted, rest, fits } = planStowing(game, find, ({ kind }) => knows(game, kind));
  setInventory(game, hero, inventory);
  for (const pouring of pourings) game.onEvent?.({ type: "decanted", ...pouring });
  if (ousted !== undefined) game.onEvent?.({ type: "discarded", who: hero, item: ousted });
  if (rest !== null && !fits) setDown(game, rest, "left-behind");
  return rest !== null && fits ? changed(rest, { letter: addToPack(game, hero, rest, ousted?.letter).letter }) : null;
}

function setDown(game: Game, item: Item, type: "underfoot" | "left-behind" = "underfoot"): void {
  dropOnFloor(game, game.hero.square, [item]);
  game.onEvent?.({ type, who: game.hero, item });
}

/** Hands the hero an item, or sets it down if it cannot be carried. */
export function handOver(game: Game, find: Item): void {
  if (checkLoad(game, find) !== null) setDown(game, find);
  else {
    const item = stow(game, find);
    if (item !== null) game.onEvent?.({ type: "received", who: game.hero, item });
  }
}
