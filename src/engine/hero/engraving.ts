import type { Refusal, WandRef } from "../action.js";
import { flashBlind } from "../afflictions.js";
import { type Element, elementOf } from "../discharge.js";
import { isWarded, setEngraving } from "../elbereth.js";
import { backfires, burstSidesOf, canWrest, drawCharge, wrests } from "../items/charges.js";
import { identify } from "../items/identity.js";
import { type Item, isStick } from "../items/item.js";
import { findWand } from "../items/wands.js";
import type { Creature, Game } from "../state.js";
import { isWalkable, terrainAt } from "../terrain.js";

export const LONGEST_ENGRAVING = 60;

/** Each letter's chances of coming out wrong, as one in so many. */
function slipsOf(hero: Pick<Creature, "statuses">, isInDust: boolean): number[] {
  const { blind, confused, stunned, hallucinating } = hero.statuses;
  const slips = [isInDust && 25, blind > 0 && 11, confused > 0 && 7, stunned > 0 && 4, hallucinating > 0 && 2];
  return slips.filter((times) => times !== false);
}

/** The chance that so many letters all come out right. */
export function legibleChance(hero: Pick<Creature, "statuses">, isInDust: boolean, letters: number): number {
  return slipsOf(hero, isInDust).reduce((chance, times) => chance * (1 - 1 / times) ** letters, 1);
}

export const burnsIn = (element: Element | "dig"): boolean => element === "fire" || element === "shock";

function write(game: Game, intended: string, burned: boolean, carved: boolean): void {
  const { square } = game.hero;
  const slips = slipsOf(game.hero, !burned && !carved);
  const text = [...intended].map((letter) => (slips.some((times) => game.dice.oneIn(times)) ? "?" : letter)).join("");
  setEngraving(game.level, { square, text, burned, carved });
  game.onEvent?.({ type: "engraved", text, burned, carved });
  if (isWarded(game, square)) game.deeds.elbereths++;
}

function engraveWith(game: Game, wand: Item, text: string): Refusal | null {
  const { hero } = game;
  const { discharge, itemClass } = wand.kind;
  if (itemClass !== "wand" || discharge === null) return "not a wand";
  if (isStick(wand.kind)) return "too sturdy";
  if (wand.charges === 0 && !canWrest(game, hero, wand)) return "no charges";
  if (wand.charges === 0 && !wrests(game, wand)) return null;
  if (backfires(game, hero, wand, burstSidesOf(wand.kind), Math.max(0, wand.charges - 1))) return null;
  const element = elementOf(discharge);
  const burns = burnsIn(element);
  game.onEvent?.({ type: "wand-engraved", element });
  // The other wands give only a clue.
  if (burns || element === "dig") identify(game, wand.kind);
  drawCharge(game, hero, wand);
  if (text === "") return null;
  write(game, text, burns, element === "dig");
  if (element === "shock") flashBlind(game, hero, 1, 50);
  return null;
}

export function engrave(game: Game, ref: WandRef | null, text: string): Refusal | null {
  if (!isWalkable(terrainAt(game.level, game.hero.square))) return "cannot engrave here";
  if (ref !== null) {
    const wand = findWand(game, game.hero, ref);
    return typeof wand === "string" ? wand : engraveWith(game, wand, text);
  }
  if (text === "") return "nothing to write";
  write(game, text, false, false);
  return null;
}
