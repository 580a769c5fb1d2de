import { distance } from "../../core/grid.js";
import { wake } from "../afflictions.js";
import type { Creature, Game } from "../state.js";

/** A dozing monster with a line to the hero wakes on one action in so many. There is time to line up a first shot. */
export const NOTICING = { near: { range: 2, oneIn: 3 }, far: { range: 7, oneIn: 14 } } as const;

export function doze(game: Game, monster: Creature): boolean {
  if (monster.alertness !== "dozing") return monster.alertness === "sleeping";
  const gap = distance(game.level, monster.square, game.hero.square);
  const { range, oneIn } = gap <= NOTICING.near.range ? NOTICING.near : NOTICING.far;
  if (gap <= range && game.sight.reaches(monster.square) && game.dice.oneIn(oneIn)) wake(game, monster);
  return true;
}
