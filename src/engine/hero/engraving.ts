import type { Refusal, WandRef } from "../action.js";
import { flashBlind } from "../afflictions.js";
import { elementOf } from "../discharge.js";
import { isWarded, setEngraving } from "../elbereth.js";
import { type Item, isStick } from "../items/item.js";
import { findWand, spendCharge } from "../items/wands.js";
import type { Game } from "../state.js";
import { isWalkable, terrainAt } from "../terrain.js";

export const LONGEST_ENGRAVING = 60;

/** Each letter's chances of coming out wrong, as one in so many. */
function slipsOf(game: Game, isInDust: boolean): number[] {
  const { blind, confused, stunned, hallucinating } = game.hero.statuses;
  const slips = [isInDust && 25, blind > 0 && 11, confused > 0 && 7, stunned > 0 && 4, hallucinating > 0 && 2];
  return slips.filter((times) => times !== false);
}

function write(game: Game, intended: string, burned: boolean): void {
  const { square } = game.hero;
  const slips = slipsOf(game, !burned);
  const text = [...intended].map((letter) => (slips.some((times) => game.dice.oneIn(times)) ? "?" : letter)).join("");
  setEngraving(game.level, { square, text, burned });
  game.onEvent?.({ type: "engraved", text, burned });
  if (isWarded(game, square)) game.deeds.elbereths++;
}

function engraveWith(game: Game, wand: Item, text: string): Refusal | null {
  const { discharge, itemClass } = wand.kind;
  if (itemClass !== "wand" || discharge === null) return "not a wand";
  if (isStick(wand.kind)) return "too sturdy";
  if (wand.charges === 0) return "no charges";
  const element = elementOf(discharge);
  game.onEvent?.({ type: "wand-engraved", element });
  spendCharge(game, game.hero, wand);
  if (text === "") return null;
  write(game, text, element === "fire" || element === "shock" || element === "dig");
  if (element === "shock") flashBlind(game, game.hero, 1, 50);
  return null;
}

export function engrave(game: Game, ref: WandRef | null, text: string): Refusal | null {
  if (!isWalkable(terrainAt(game.level, game.hero.square))) return "cannot engrave here";
  if (ref !== null) {
    const wand = findWand(game, game.hero, ref);
    return typeof wand === "string" ? wand : engraveWith(game, wand, text);
  }
  if (text === "") return "nothing to write";
  write(game, text, false);
  return null;
}
