import { d } from "../../core/dice.js";
import type { Choice, Refusal } from "../action.js";
import { cure } from "../afflictions.js";
import { resists, setInventory } from "../creature.js";
import { bruise } from "../death.js";
import { endEffect } from "../effects/aim.js";
import { burst } from "../effects/blast.js";
import { causeOf } from "../effects/harm.js";
import { offerPacts } from "../knack.js";
import { revealMap } from "../sight/memory.js";
import { seesCreature } from "../sight/sight.js";
import type { Creature, Game } from "../state.js";
import { teleport } from "../teleport.js";
import { handOver } from "./floor.js";
import { identify, knows } from "./identity.js";
import { changed, ITEM_CLASSES, type Item, type ItemClass, type ItemKind } from "./item.js";
import { randomKind, rollItem } from "./loot.js";
import { crumble, itemAt, replaceItem, useUp } from "./pack.js";
import { canEnchant, canRecharge, enchant, recharge } from "./recharging.js";

export const SCROLL_FIRE = d(3, 6);
export const SCROLL_SINGE = d(1, 6);
export const ACQUIRABLE: readonly ItemClass[] = ITEM_CLASSES.filter(
  (each) => each !== "glob" && each !== "remains" && each !== "gold",
);

/** What a scroll asks its reader to choose, if anything. */
export function questionOf({ kind, blessing }: Pick<Item, "kind" | "blessing">): "letter" | "kind" | "class" | null {
  if (kind.scroll === "acquirement" && blessing >= 0) return blessing > 0 ? "kind" : "class";
  if (kind.scroll === "identify") return blessing > 0 ? null : "letter";
  return kind.scroll === "charging" || kind.scroll === "enchantment" ? "letter" : null;
}

/** Whether a scroll that asks for a letter can work on this item. */
export function suits(scroll: Pick<Item, "kind">, item: Item): boolean {
  if (scroll.kind.scroll === "charging") return canRecharge(item);
  return scroll.kind.scroll === "enchantment" ? canEnchant(item) : true;
}

export function isAcquirable(kind: ItemKind): boolean {
  return ACQUIRABLE.includes(kind.itemClass) && kind.scroll !== "acquirement" && kind.plain === null;
}

export function isValidChoice(game: Game, scroll: Item, choice: Choice): boolean {
  if (choice.type === "cancel") return true;
  if (choice.type === "knack" || choice.type !== questionOf(scroll)) return false;
  if (choice.type === "kind") return isAcquirable(choice.kind);
  if (choice.type === "class") return ACQUIRABLE.includes(choice.itemClass);
  const item = itemAt(game.hero, choice.letter);
  return item !== undefined && suits(scroll, item);
}

function appraise(game: Game, item: Item): void {
  if (item.blessingKnown && knows(game, item.kind)) return;
  identify(game, item.kind);
  const known = replaceItem(game, game.hero, item, changed(item, { blessingKnown: true }));
  game.onEvent?.({ type: "appraised", who: game.hero, item: known });
}

function acquire(game: Game, kind: ItemKind): void {
  identify(game, kind);
  handOver(game, changed(rollItem(game.dice, kind), { blessingKnown: true }));
}

/** Answers the question of a scroll that has been read. */
export function choose(game: Game, choice: Choice): Refusal | null {
  const { pending } = game.sheet;
  if (pending?.type !== "choice") return "nothing to choose";
  const { scroll } = pending;
  if (!isValidChoice(game, scroll, choice)) return "bad choice";
  game.sheet.pending = null;
  const item = choice.type === "letter" ? itemAt(game.hero, choice.letter) : undefined;
  if (choice.type === "kind") acquire(game, choice.kind);
  else if (choice.type === "class") acquire(game, randomKind(game.dice, game.world.items, choice.itemClass, Infinity));
  else if (item === undefined) game.onEvent?.({ type: "nothing-happened", who: game.hero });
  else if (scroll.kind.scroll === "charging") recharge(game, item, scroll.blessing);
  else if (scroll.kind.scroll === "enchantment") enchant(game, item, scroll.blessing);
  else appraise(game, item);
  return null;
}

function takeEffect(game: Game, who: Creature, { kind, blessing }: Item): void {
  const possessions = who.inventory.filter((item) => item.kind.use !== "bag");
  if (kind.scroll === "teleportation") teleport(game, who);
  else if (kind.scroll === "pacts") offerPacts(game);
  else if (kind.scroll === "fire") {
    const cause = causeOf(who, "tower of flame");
    cure(game, who, "sliming");
    burst(game, who, { element: "fire", roll: SCROLL_FIRE, heroDivisor: null }, cause);
    // The reader may not have known the scroll, so it only singes.
    if (who.hp > 0 && blessing <= 0 && !resists(who, "fire")) bruise(game, who, game.dice.roll(SCROLL_SINGE), cause);
    endEffect(game);
  } else if (kind.scroll === "identify") for (const item of who.inventory) appraise(game, item);
  else if (kind.scroll === "remove curse" && blessing >= 0) {
    const uncursed = (item: Item) => changed(item, { blessing: Math.max(0, item.blessing), blessingKnown: true });
    setInventory(game, who, who.inventory.map(uncursed));
    game.onEvent?.({ type: "uncursed", who });
  } else if (kind.scroll === "magic mapping" && blessing >= 0) {
    revealMap(game.level);
    game.onEvent?.({ type: "mapped", who });
  } else if (kind.scroll === "acquirement" && possessions.length > 0) crumble(game, who, game.dice.pick(possessions));
  else game.onEvent?.({ type: "nothing-happened", who });
}

/** A scroll with a question leaves it pending, so that nobody learns what the scroll is before it is spent. */
export function readScroll(game: Game, who: Creature, scroll: Item): void {
  game.onEvent?.({ type: "read", who, kind: scroll.kind });
  if (seesCreature(game, who)) identify(game, scroll.kind);
  useUp(game, who, scroll, 1);
  if (questionOf(scroll) === null) takeEffect(game, who, scroll);
  else game.sheet.pending = { type: "choice", scroll };
}
