import { contains, type Square, squareAt } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import { beltOf } from "../../engine/items/belt.js";
import { isStick } from "../../engine/items/item.js";
import type { SeenItem, View } from "../../engine/view.js";
import { knownMap } from "../../play/scene/picture.js";
import { sceneOf } from "../../play/scene/scene.js";
import { describeItem } from "../../text/describe/item.js";
import { describeSquare } from "../../text/describe/square.js";
import { capitalised, itemName } from "../../text/names.js";
import { surroundings } from "./bearings.js";

// Questions that take no turn.

export function squareOf(view: View, text: string): Square {
  const [x = -1, y = -1] = /^\d+,\d+$/.test(text) ? text.split(",").map(Number) : [];
  if (contains(view, x, y)) return squareAt(view, x, y);
  throw new InputError(`give a square from 0,0 to ${view.width - 1},${view.height - 1}`);
}

export function itemAt({ hero }: View, letter: string): SeenItem {
  const item = hero.inventory.find((each) => each.letter === letter);
  if (item === undefined) throw new InputError("no item has that letter");
  return item;
}

export function look(view: View, what: string): string[] {
  if (what === "") return surroundings(view);
  return what.length === 1 ? describeItem(itemAt(view, what)) : describeSquare(view, squareOf(view, what));
}

export function mapLines(view: View): string[] {
  const scene = sceneOf(view);
  const items = scene.items.map((item) => ({ ...item, glyph: "*" }));
  return knownMap(scene, items).flatMap((row, y) => (row === "" ? [] : [`${`${y}`.padStart(3)} ${row}`]));
}

function beltLines(view: View): string[] {
  const belt = beltOf(view);
  const held = view.hero.inventory.filter(({ kind, bagged }) => kind.charges !== null && !bagged);
  const sticks = held.filter(({ kind }) => isStick(kind)).length;
  return belt === null
    ? []
    : [`Belt: ${held.length - sticks} of ${belt.wands} wands, and ${sticks} of ${belt.sticks} heavy stick.`];
}

export function inventory(view: View): string[] {
  const { hero, sheet } = view;
  const place = ({ worn, bagged }: SeenItem) => (worn ? ", in use" : bagged ? ", in the bag" : "");
  return [
    ...hero.inventory.map((item) => `${item.letter}: ${itemName(item)}${place(item)}.`),
    ...beltLines(view),
    `${sheet.gold} gold.`,
  ];
}

/** What can be picked up or traded on the hero's square, with the numbers and letters that actions take. */
export function here({ items, hero, counter }: View): string[] {
  const lying = items.filter(({ square }) => square === hero.square);
  return [
    ...lying.map(({ item }, index) => `pickup ${index + 1}: ${itemName(item)}.`),
    ...(counter === null ? [] : [`${capitalised(counter.kind)}.`]),
    ...(counter?.wares ?? []).map(({ item, gold }, index) => `buy ${index + 1}: ${itemName(item)}, ${gold} gold.`),
    ...(counter?.offers ?? []).map(({ item, gold }) => `sell ${item.letter}: ${itemName(item)}, ${gold} gold.`),
  ];
}
