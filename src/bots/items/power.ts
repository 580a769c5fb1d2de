import { meanOf } from "../../core/dice.js";
import { resists } from "../../engine/creature.js";
import type { ItemKind } from "../../engine/items/item.js";
import type { Situation } from "../situation.js";
import { isLastLevel } from "../stakes.js";

/** The damage that a bot credits to a hit that rolls none. */
const GUESSES = { unknown: 14, sleep: 16, death: 60 } as const;
/** A bolt has one victim at most, and most of its roll is wasted on a small one. */
const SHAPES = { ray: 1, bolt: 0.55, ball: 1.1 } as const;

/** The damage that a hero with no wands left can still count on finding or dealing by hand. */
const RESERVE = 70;

/** The usual use of one charge, as damage. */
export function powerOf({ discharge }: Pick<ItemKind, "discharge">): number {
  if (discharge === null || discharge.shape === "dig") return 0;
  if (discharge.element === "sleep" || discharge.element === "death") return GUESSES[discharge.element];
  const extra = discharge.shape === "ray" ? (discharge.extraDice * (discharge.roll.sides + 1)) / 4 : 0;
  return (meanOf(discharge.roll) + extra) * SHAPES[discharge.shape] || GUESSES.unknown;
}

export function isFiery({ discharge, scroll }: Partial<Pick<ItemKind, "discharge" | "scroll">>): boolean {
  return scroll === "fire" || (discharge?.shape !== "dig" && discharge?.element === "fire");
}

/** How much use an element will be from here on. Most of Gehennom resists fire, and the last enemy's wards change. */
export function prospectsOf({ view, memory }: Situation, { discharge }: Pick<ItemKind, "discharge">): number {
  if (discharge === null || discharge.shape === "dig") return 1;
  const last = memory.monsters.find(({ species }) => species.traits.final);
  if (last !== undefined && resists(last, discharge.element)) return 0.3;
  if (view.place.depth < 6) return 1;
  return discharge.element === "fire" ? 0.6 : discharge.element === "cold" ? 1.2 : 1;
}

/** What it costs in HP to spend so much stored damage: the more, the less is left, and little at the end. */
export function priceOf({ view }: Situation, power: number): number {
  let stock = RESERVE;
  for (const item of view.hero.inventory) stock += powerOf(item.kind) * (item.appearance === null ? item.charges : 4);
  const need = isLastLevel(view) ? 20 : 90 + 30 * view.place.depth;
  return need * Math.log(Math.max(stock, RESERVE + power) / Math.max(RESERVE, stock - power));
}

/** What one point of it costs. */
export const rateOf = (situation: Situation): number => priceOf(situation, 1);
