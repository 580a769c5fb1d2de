import { DIRECTIONS } from "../../core/direction.js";
import { contains, pointOf, type Square, squareAt } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import type { Action } from "../../engine/action.js";
import { isStick } from "../../engine/items/item.js";
import type { SeenItem, View } from "../../engine/view.js";
import { formatAction } from "../../formats/actions/format-action.js";
import { parseAction } from "../../formats/actions/parse-action.js";
import { assessShot, shotLines } from "../../play/aiming/preview.js";
import { knownMap } from "../../play/scene/picture.js";
import { sceneOf } from "../../play/scene/scene.js";
import { describeItem } from "../../text/describe/item.js";
import { describeSquare } from "../../text/describe/square.js";
import { capitalised, itemName } from "../../text/names.js";
import { REFUSALS } from "../../text/refusals.js";
import { surroundings } from "./bearings.js";

// Questions that take no turn.

const WORTH_TELLING = 0.1;

export function squareOf(view: View, text: string): Square {
  const [x = -1, y = -1] = /^\d+,\d+$/.test(text) ? text.split(",").map(Number) : [];
  if (contains(view, x, y)) return squareAt(view, x, y);
  throw new InputError(`give a square from 0,0 to ${view.width - 1},${view.height - 1}`);
}

function itemAt({ hero }: View, letter: string): SeenItem {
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

export function inventory({ hero, sheet }: View): string[] {
  const place = ({ worn, bagged }: SeenItem) => (worn ? ", in use" : bagged ? ", in the bag" : "");
  return [...hero.inventory.map((item) => `${item.letter}: ${itemName(item)}${place(item)}.`), `${sheet.gold} gold.`];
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

/** Best first, of the eight directions or, for a heavy stick, the monsters' squares. */
function promisingAims(view: View, wand: SeenItem): string[] {
  const aims = isStick(wand.kind)
    ? view.monsters.map(({ square }) => ({ type: "square", ...pointOf(view, square) }) as const)
    : DIRECTIONS.map((direction) => ({ type: "direction", direction }) as const);
  const shots = aims.map((aim) => {
    const action: Action = { verb: "zap", wand: wand.letter, aim };
    const shot = assessShot(view, action);
    if (typeof shot === "string") throw new InputError(REFUSALS[shot]);
    return { action, shot, hits: shot.monsters.reduce((sum, { hit }) => sum + hit, 0) };
  });
  const lines = shots
    .filter(({ hits }) => hits >= WORTH_TELLING)
    .sort((a, b) => b.hits - a.hits)
    .map(({ action, shot }) => `${formatAction(action)}: ${shotLines(shot).join(" ")}`);
  return lines.length > 0 ? lines : ["No aim from here is likely to reach a monster."];
}

/** `what` is a wand's letter, a letter and an aim, or a whole action. */
export function odds(view: View, what: string): string[] {
  if (what === "") throw new InputError('say what to work out, as in "odds a", "odds a ne" or "odds break a"');
  if (what.length === 1) return promisingAims(view, itemAt(view, what));
  const shot = assessShot(view, parseAction(/^\w\s/.test(what) ? `zap ${what}` : what));
  return typeof shot === "string" ? [REFUSALS[shot]] : shotLines(shot);
}
