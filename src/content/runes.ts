import { d } from "../core/dice.js";
import type { ItemKind } from "../engine/items/item.js";
import { kind } from "./item-kind.js";
import { knacks } from "./knacks/knacks.js";
import { STRONG_WANDS } from "./loot.js";
import { WANDS } from "./wands.js";

/** The knacks that can be cut into a wand. Saves name them, so none may be taken off this list. */
// biome-ignore format: a list
const RUNES = [
  "fork", "glide", "seeker", "backhand", "ghost", "recoil", "ricochet", "fuse", "shrapnel", "broadside", "rebate",
  "rattle", "blindside", "arc", "shockwave", "riposte", "encore",
];

const PRICE = 400;
/** A rune must be worth a detour even to a hero who has its knack. */
const EXTRA_DICE = 2;

function withRune(plain: ItemKind, name: string): ItemKind[] {
  const rune = knacks.get(name);
  if (plain.discharge?.shape !== "ray") return [];
  const summary = `Its rune gives it ${EXTRA_DICE} more dice, and the knack ${name}. ${rune.summary} A plain ${plain.name} refills it.`;
  const { weight, charges, proofAgainst } = plain;
  const { count, sides } = plain.discharge.roll;
  const discharge = { ...plain.discharge, roll: d(count + EXTRA_DICE, sides), rune };
  const details = { price: PRICE, weight, charges, proofAgainst, plain, discharge };
  return [kind("wand", `${name} ${plain.name}`, summary, details)];
}

/** Such as a "fork wand of fire". They are known on sight, and are found only on wardens. */
export const RUNED_WANDS: readonly ItemKind[] = WANDS.filter(({ name }) => STRONG_WANDS.includes(name)).flatMap(
  (plain) => RUNES.flatMap((name) => withRune(plain, name)),
);
