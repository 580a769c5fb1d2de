import type { Dice } from "../../core/dice.js";
import type { Square } from "../../core/grid.js";
import type { CreatureDetails } from "../creature.js";
import { addMonster } from "../level.js";
import type { Species } from "../species.js";
import type { Creature, Game, Level } from "../state.js";

const LEAST_HP = 4;

/** The HP of a monster on a map that gives none. */
export function usualHp(species: Species, level: number): number {
  return species.hp ?? Math.max(LEAST_HP, Math.ceil(4.5 * level));
}

/** Adds a monster with rolled HP. */
export function spawnMonster(
  level: Level,
  dice: Dice,
  species: Species,
  square: Square,
  details: Partial<CreatureDetails> = {},
): Creature {
  const ownLevel = details.level ?? species.level;
  const hp = details.hp ?? species.hp ?? (ownLevel === 0 ? dice.sum(1, LEAST_HP) : dice.sum(ownLevel, 8));
  return addMonster(level, species, square, { ...details, level: ownLevel, hp });
}

/** The dead count too, so that a caster cannot be kept as a source of kills. */
const MOST_MONSTERS = 40;

export const canCallUp = ({ level }: Game): boolean => level.nextId <= MOST_MONSTERS;

/** Brings a monster into a fight. It is a mercy that it takes a turn to find its feet, so the hero sees it first. */
export function callUp(game: Game, species: Species, square: Square): Creature {
  const who = spawnMonster(game.level, game.dice, species, square);
  if (game.rules.mercies) who.energy = -species.speed;
  game.occupants[square] = who;
  return who;
}
