import { DIRECTIONS, type Direction, step } from "../core/direction.js";
import type { Square } from "../core/grid.js";
import { latest } from "../core/memo.js";
import { isSpell } from "../engine/monsters/commitment.js";
import { canStandOn } from "../engine/passage.js";
import { terrainAt } from "../engine/terrain.js";
import type { View } from "../engine/view.js";
import { FAIR_CHANCE } from "./aiming/survey.js";
import { standingOn } from "./peril.js";
import { intentsOf, reckonIntents, type SceneIntent } from "./scene/intents.js";

export function isFreeToStand(view: View, square: Square): boolean {
  return canStandOn(view.hero, terrainAt(view, square)) && !view.monsters.some((who) => who.square === square);
}

export function threatensHero(intents: readonly SceneIntent[]): boolean {
  return intents.some(({ hero }) => hero === null || hero.hit >= FAIR_CHANCE);
}

/** The steps that the hero can take, and those of them that end clear of every committed attack. */
export function stepsFrom(view: View): Readonly<Record<"open" | "clear", readonly Direction[]>> {
  const to = (way: Direction): Square => step(view, view.hero.square, way);
  const open = DIRECTIONS.filter((way) => isFreeToStand(view, to(way)));
  return { open, clear: open.filter((way) => !threatensHero(reckonIntents(standingOn(view, to(way))))) };
}

/** Bolts and spells follow the hero, so the map does not show where to go. Undefined unless one of them is coming. */
export const stepsOutOfReach = latest((view: View): readonly Direction[] | undefined => {
  const followers = view.monsters.filter(({ threat }) => threat === "bolt" || isSpell(threat)).map(({ id }) => id);
  const isComing = followers.length > 0 && intentsOf(view).some(({ id, hero }) => followers.includes(id) && hero?.hit);
  return isComing ? stepsFrom(view).clear : undefined;
});
