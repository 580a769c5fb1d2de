import type { Dice } from "../../core/dice.js";
import type { Square } from "../../core/grid.js";
import type { CreatureDetails } from "../creature.js";
import { addMonster } from "../level.js";
import type { Species } from "../species.js";
import type { Creature, Level } from "../state.js";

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
