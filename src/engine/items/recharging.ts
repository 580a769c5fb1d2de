import { d } from "../../core/dice.js";
import { refreshGear } from "../creature.js";
import { endEffect } from "../effects/aim.js";
import { beginBlast, victimsOn } from "../effects/blast.js";
import { causeOf, harmOf } from "../effects/harm.js";
import { suffer } from "../effects/strike.js";
import type { Game } from "../state.js";
import { burstSidesOf } from "./charges.js";
import { identify } from "./identity.js";
import { changed, type Item, isStick } from "./item.js";
import { replaceItem, useUp } from "./pack.js";

/** A recharge fills a wand to somewhere in this range, or less if the scroll is not blessed. */
const FULL = [4, 8] as const;

export function canRecharge(item: Item): boolean {
  return item.kind.charges !== null && !isStick(item.kind) && !item.bagged;
}

export function canEnchant(item: Item): boolean {
  return (isStick(item.kind) || item.kind.itemClass === "armor" || item.kind.itemClass === "weapon") && !item.bagged;
}

/** The chance that recharging this wand makes it explode. */
export function rechargeRisk(wand: Item): number {
  return wand.kind.itemClass === "wand" ? Math.min(1, wand.recharges ** 3 / 343) : 0;
}

/** The chance that enchanting this item makes it explode. */
export function enchantRisk(item: Item): number {
  return isStick(item.kind) ? Math.max(0, Math.min(1, (item.plus - 1) / 20)) : 0;
}

function lose(game: Game, item: Item): void {
  game.onEvent?.({ type: "overcharged", who: game.hero, kind: item.kind });
  identify(game, item.kind);
  useUp(game, game.hero, item, 1);
}

function improve(game: Game, item: Item, changes: Partial<Item>): void {
  game.onEvent?.({ type: "recharged", who: game.hero, kind: item.kind });
  const improved = replaceItem(game, game.hero, item, changed(item, changes));
  refreshGear(game.hero);
  game.onEvent?.({ type: "appraised", who: game.hero, item: improved });
}

/** The fewest and the most charges that `recharge` may leave in a wand that survives it. */
export function rechargeRange(wand: Item, blessing: number): readonly [least: number, most: number] {
  if (blessing < 0) return wand.blessing > 0 ? [wand.charges, wand.charges] : [0, 0];
  return [Math.max(wand.charges + 1, blessing > 0 ? FULL[0] : 1), Math.max(wand.charges + 1, FULL[1])];
}

export function recharge(game: Game, wand: Item, blessing: number): void {
  const { dice, hero } = game;
  if (dice.chance(rechargeRisk(wand))) {
    lose(game, wand);
    const roll = game.rules.overchargeGoesByHp
      ? d(1, Math.floor((2 * (hero.maxHp + 1)) / 3))
      : d(wand.charges + dice.between(1, 8), burstSidesOf(wand.kind));
    suffer(game, hero, harmOf(roll), causeOf(hero, "exploding wand"));
    return;
  }
  const full = dice.between(...FULL);
  const filled = Math.max(wand.charges + 1, blessing > 0 ? full : dice.between(1, full));
  const drained = wand.blessing > 0 ? wand.charges : 0;
  improve(game, wand, { charges: blessing < 0 ? drained : filled, recharges: wand.recharges + 1 });
}

/** A stick gains +2 and charges, never damage. Armour and weapons gain +1, and burnt armour is mended. */
export function enchant(game: Game, item: Item, blessing: number): void {
  const { dice, hero } = game;
  if (dice.chance(enchantRisk(item))) {
    lose(game, item);
    for (const who of victimsOn(game, beginBlast(game, hero.square, "magic"))) {
      suffer(game, who, harmOf(d(1, 5 * item.plus, -1)), causeOf(hero, "exploding wand"));
    }
    endEffect(game);
  } else if (blessing < 0) improve(game, item, { plus: item.plus - 1 });
  else if (isStick(item.kind)) improve(game, item, { plus: item.plus + 2, charges: item.charges + dice.sum(2, 10) });
  else improve(game, item, { plus: item.plus + 1 + Math.sign(blessing), burns: 0 });
}
