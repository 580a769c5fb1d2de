import { distance } from "../../core/grid.js";
import { type Item, isLightWand } from "../items/item.js";
import { addToPack, useUp } from "../items/pack.js";
import type { Creature, Game } from "../state.js";
import { warpAway } from "./eluding.js";
import { isWeapon } from "./shooting.js";

type Carrier = Pick<Creature, "inventory">;

/** What a thief with no wand would take: the fullest on the belt, but never the last that could answer it. */
export function plunderFor(thief: Carrier, hero: Carrier): Item | undefined {
  if (thief.inventory.some(({ kind }) => isLightWand(kind))) return undefined;
  const wands = hero.inventory.filter((item) => isLightWand(item.kind) && isWeapon(item) && !item.bagged);
  return wands.length > 1 ? wands.sort((one, other) => other.charges - one.charges)[0] : undefined;
}

/** It warps off with its prize, to where it can zap and be zapped. */
export function steal(game: Game, thief: Creature): boolean {
  const { level, hero } = game;
  const wand = distance(level, thief.square, hero.square) === 1 ? plunderFor(thief, hero) : undefined;
  if (wand === undefined) return false;
  game.onEvent?.({ type: "robbed", who: hero, item: wand });
  useUp(game, hero, wand, 1);
  addToPack(game, thief, wand);
  warpAway(game, thief);
  return true;
}
