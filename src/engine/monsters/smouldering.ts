import { distance } from "../../core/grid.js";
import { isAstir } from "../creature.js";
import { removeMonster } from "../death.js";
import { note, recall } from "../notes.js";
import type { Creature, Game } from "../state.js";
import { commit } from "./commitment.js";

/** An ember that lasted would wall a doorway off for good. */
const EMBER_TURNS = 5;

/** Once an enemy is beside it, it commits to its own burst, which is then drawn with its odds like any other attack. */
export function smoulder(game: Game, ember: Creature): true {
  const { level } = game;
  const enemies = level.monsters.filter(isAstir);
  const age = recall(ember, "age") + 1;
  if (enemies.some(({ square }) => distance(level, square, ember.square) === 1))
    commit(game, ember, "ball", ember.square);
  else if (enemies.length === 0 || age > EMBER_TURNS) removeMonster(game, ember);
  else note(game, ember, "age", age);
  return true;
}

/** Beside the hero, a zealot commits to its own burst. */
export function ignite(game: Game, who: Creature): boolean {
  if (distance(game.level, who.square, game.hero.square) > 1) return false;
  commit(game, who, "ball", who.square);
  return true;
}
