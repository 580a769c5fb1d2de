import type { Action, Choice } from "../../engine/action.js";
import { hasPlaceFor, sharesPlace } from "../../engine/items/belt.js";
import { type Item, isStick, itemOf } from "../../engine/items/item.js";
import { enchantRisk, rechargeRisk } from "../../engine/items/recharging.js";
import { isAcquirable, questionOf, suits } from "../../engine/items/scrolls.js";
import type { SeenItem } from "../../engine/view.js";
import { isRubbish } from "../../play/aiming/spent.js";
import { most } from "../most.js";
import type { Situation } from "../situation.js";
import { powerOf } from "./power.js";
import { rivalOf, typical, worthOf } from "./worth.js";

/** An unknown potion is tasted only when its healing, if it heals, would not be wasted. */
const HURT_ENOUGH_TO_TASTE = 15;

/** About how much good a scroll that asks for an item would do to this one. */
function benefit(situation: Situation, scroll: Item, item: SeenItem): number {
  const { kind } = item;
  const power = situation.style.zaps ? powerOf(kind) : 0;
  if (!suits(scroll, item) || (scroll.blessing < 0 && scroll.kind.scroll !== "identify")) return 0;
  if (scroll.kind.scroll === "charging")
    return power * Math.max(1, 4 - item.charges) * (1 - 3 * rechargeRisk(item)) * (item.appearance === null ? 1 : 0.2);
  if (scroll.kind.scroll === "enchantment") {
    if (isStick(kind)) return item.blessingKnown && item.blessing >= 0 ? 11 * power * (1 - 2 * enchantRisk(item)) : 0;
    return item.worn && kind.itemClass === "armor" ? 15 * (1 + item.burns) : 0;
  }
  if (isStick(kind) && !item.blessingKnown) return 100;
  return item.appearance === null ? 0 : kind.itemClass === "wand" ? 60 : 45;
}

/** The answer to the question of a scroll that has been read. */
export function answer(situation: Situation, scroll: Item): Choice {
  const { view, style } = situation;
  const question = questionOf(scroll);
  if (question === "class") return { type: "class", itemClass: style.zaps ? "wand" : "amulet" };
  if (question === "kind") {
    const kind = most(view.world.items.filter(isAcquirable), (each) => worthOf(situation, typical(each, itemOf(each))));
    return kind === undefined ? { type: "cancel" } : { type: "kind", kind };
  }
  const item = most(view.hero.inventory, (each) => benefit(situation, scroll, each));
  return item === undefined ? { type: "cancel" } : { type: "letter", letter: item.letter };
}

function isWorthReading(situation: Situation, scroll: SeenItem): boolean {
  const { inventory } = situation.view.hero;
  const bestUse = (): number =>
    Math.max(0, ...inventory.map((item) => (item === scroll ? 0 : benefit(situation, scroll, item))));
  if (scroll.blessing < 0 && scroll.kind.itemClass === "scroll") return false;
  if (scroll.appearance !== null) return true;
  switch (scroll.kind.scroll) {
    case "charging":
      return bestUse() >= 55;
    case "identify":
    case "enchantment":
      return bestUse() > 0;
    case "remove curse":
      return inventory.some((item) => item.blessing < 0 && (item.worn || item.kind.charges !== null));
    case "acquirement":
      return true;
    default:
      return scroll.kind.spell !== null && worthOf(situation, scroll) > 0;
  }
}

function choreWith(situation: Situation, item: SeenItem): Action | undefined {
  const { hero } = situation.view;
  const { kind, letter } = item;
  if (item.bagged) {
    const others = hero.inventory.filter((held) => held !== item);
    if (hasPlaceFor({ ...situation.view, hero: { inventory: others } }, item))
      return { verb: "unstash", letters: [letter] };
    const empty = hero.inventory.find((held) => sharesPlace(held, item) && !held.bagged && isRubbish(held));
    return empty && { verb: "drop", letter: empty.letter };
  }
  if (kind.gear !== null && !item.worn && worthOf(situation, item) > 0) {
    const rival = rivalOf(situation, item);
    return rival?.kind.gear?.slot === "finger" ? { verb: "remove", letter: rival.letter } : { verb: "wear", letter };
  }
  const isHurt = hero.maxHp - hero.hp >= HURT_ENOUGH_TO_TASTE;
  if (kind.itemClass === "potion" && item.appearance !== null && isHurt) return { verb: "quaff", letter };
  const isReadable = (kind.itemClass === "scroll" || kind.itemClass === "spellbook") && hero.statuses.blind === 0;
  return isReadable && isWorthReading(situation, item) ? { verb: "read", letter, choice: null } : undefined;
}

/** What is worth doing with the pack while nothing is after the hero: wearing, tasting and reading. */
export function nextChore(situation: Situation): Action | undefined {
  const busy = situation.view.hero.inventory.filter((item) => choreWith(situation, item) !== undefined);
  const first = most(busy, (item) => 1 + worthOf(situation, item));
  return first && choreWith(situation, first);
}
