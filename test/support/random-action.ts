import type { Dice } from "../../src/core/dice.js";
import { DIRECTIONS } from "../../src/core/direction.js";
import { pointOf } from "../../src/core/grid.js";
import type { Action, Aim, Choice } from "../../src/engine/action.js";
import { ITEM_CLASSES, isStick } from "../../src/engine/items/item.js";
import { LETTERS } from "../../src/engine/items/pack.js";
import { questionOf } from "../../src/engine/items/scrolls.js";
import { MAGE_SPELLS } from "../../src/engine/monsters/spell-choice.js";
import type { SeenItem, View } from "../../src/engine/view.js";

/** One time in so many, a choice ignores what would make sense. */
const WILD = 12;

function letter(view: View, dice: Dice, suits: (item: SeenItem) => boolean = () => true): string {
  const fitting = view.hero.inventory.filter(suits);
  return fitting.length === 0 || dice.oneIn(WILD) ? LETTERS.charAt(dice.below(8)) : dice.pick(fitting).letter;
}

function aim(view: View, dice: Dice): Aim {
  if (dice.oneIn(WILD)) return { type: dice.oneIn(2) ? "self" : "cancel" };
  if (dice.oneIn(WILD)) return { type: "square", x: dice.below(view.width + 1), y: dice.below(view.height + 1) };
  if (view.monsters.length === 0 || dice.oneIn(2)) return { type: "direction", direction: dice.pick(DIRECTIONS) };
  return { type: "square", ...pointOf(view, dice.pick(view.monsters).square) };
}

function choice(view: View, dice: Dice, type: Choice["type"]): Choice {
  if (type === "cancel" || dice.oneIn(WILD)) return { type: "cancel" };
  if (type === "letter") return { type, letter: letter(view, dice) };
  return type === "kind" ? { type, kind: dice.pick(view.world.items) } : { type, itemClass: dice.pick(ITEM_CLASSES) };
}

function monsterAction(view: View, dice: Dice): Action {
  const actor = pointOf(view, dice.pick([view.hero, ...view.monsters]).square);
  return dice.pick<Action>([
    { actor, verb: "mage spell", spell: dice.oneIn(2) ? null : dice.pick(MAGE_SPELLS) },
    { actor, verb: dice.oneIn(2) ? "breathe" : "hurl", aim: aim(view, dice) },
    { actor, verb: "zap", wand: dice.pick(view.world.items.filter(({ charges }) => charges)), aim: aim(view, dice) },
  ]);
}

function itemAction(view: View, dice: Dice): Action {
  const pick = (suits?: (item: SeenItem) => boolean): string => letter(view, dice, suits);
  const wand = pick(({ kind }) => kind.charges !== null);
  const potion = pick(({ kind }) => kind.itemClass === "potion");
  const readable = pick(({ kind }) => kind.itemClass === "scroll" || kind.itemClass === "spellbook");
  const [spell] = dice.shuffled(view.sheet.spells);
  return dice.pick<Action>([
    { verb: "zap", wand, aim: aim(view, dice) },
    spell === undefined ? { verb: "zap", wand, aim: aim(view, dice) } : { verb: "cast", spell, aim: aim(view, dice) },
    dice.oneIn(4) ? { verb: "break", wand } : { verb: "ready", letter: pick(({ kind }) => isStick(kind)) },
    { verb: "engrave", wand: dice.oneIn(2) ? null : wand, text: dice.pick(["Elbereth", "Elbereth", "x", ""]) },
    dice.oneIn(2) ? { verb: "quaff", letter: potion } : { verb: "throw", letter: potion, aim: aim(view, dice) },
    { verb: "read", letter: readable, choice: dice.oneIn(4) ? choice(view, dice, "letter") : null },
    { verb: "apply", letter: pick(({ kind }) => kind.itemClass === "tool") },
    { verb: dice.oneIn(2) ? "wear" : "remove", letter: pick(({ kind }) => kind.gear !== null) },
    { verb: dice.oneIn(2) ? "stash" : "unstash", letters: dice.oneIn(3) ? [pick(), pick()] : [pick()] },
    dice.oneIn(2) ? { verb: "drop", letter: pick() } : { verb: "close", direction: dice.pick(DIRECTIONS) },
  ]);
}

function tradeAction(view: View, dice: Dice): Action {
  const base = letter(view, dice, ({ kind }) => kind.recipe !== null);
  return dice.pick<Action>([
    { verb: "buy", number: dice.between(1, (view.counter?.wares.length ?? 0) + 1) },
    { verb: "sell", letter: letter(view, dice) },
    { verb: "transform", letter: base },
    { verb: "forge", letters: [base, letter(view, dice, ({ kind }) => kind.itemClass === "wand")] },
  ]);
}

/** Any action of the game, for fuzzing. Most make sense where the hero stands, and the rest are refused. */
export function randomAction(view: View, dice: Dice): Action {
  const { pending } = view.sheet;
  const tries = (makesSense: boolean): boolean => dice.oneIn(makesSense ? 2 : WILD * WILD);
  const isUnderfoot = ({ square }: { readonly square: number }): boolean => square === view.hero.square;
  if (pending?.type === "aim" && !dice.oneIn(WILD)) return { verb: "zap", wand: pending.letter, aim: aim(view, dice) };
  if (pending?.type === "knack" && !dice.oneIn(WILD))
    return { verb: "choose", choice: { type: "knack", knack: dice.pick(pending.offers) } };
  if (pending?.type === "choice" && !dice.oneIn(WILD))
    return { verb: "choose", choice: choice(view, dice, questionOf(pending.scroll) ?? "cancel") };
  if (tries(view.exits.some(isUnderfoot))) return { verb: "descend" };
  if (tries(view.items.some(isUnderfoot))) return { verb: "pickup", number: dice.oneIn(2) ? null : dice.between(1, 2) };
  if (tries(view.counter !== null)) return tradeAction(view, dice);
  if (dice.oneIn(WILD)) return tries(view.sandbox) ? monsterAction(view, dice) : { verb: "wait" };
  return dice.oneIn(4) ? itemAction(view, dice) : { verb: "move", direction: dice.pick(DIRECTIONS) };
}
