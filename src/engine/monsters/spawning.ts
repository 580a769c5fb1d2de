import type { Square } from "../../core/grid.js";
import { addMonster, reroute } from "../level.js";
import type { Species } from "../species.js";
import type { Creature, Game } from "../state.js";

const LEAST_HP = 4;

/** The HP of a monster on a map that gives none. */
export function usualHp(species: Species, level: number): number {
  return species.hp ?? Math.max(LEAST_HP, Math.ceil(4.5 * level));
}

/** The dead count too, so that a caster cannot be kept as a source of kills. */
const MOST_MONSTERS = 40;

export const canCallUp = ({ level }: Game, most = MOST_MONSTERS): boolean => level.nextId <= most;

/** Brings a monster into a fight. It is a mercy that it takes a turn to find its feet, so the hero sees it first. */
export function callUp(game: Game, species: Species, square: Square): Creature {
  const hp = species.hp ?? (species.level === 0 ? game.dice.sum(1, LEAST_HP) : game.dice.sum(species.level, 8));
  const who = addMonster(game.level, species, square, { hp });
  game.occupants[square] = who;
  if (species.traits.inert) reroute(game, square);
  else if (game.rules.mercies) who.energy = -species.speed;
  return who;
}
