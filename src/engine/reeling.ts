import { setStatus } from "./creature.js";
import type { Creature, Game } from "./state.js";

/** The turns that a reeling monster loses. */
export const REELING_TURNS = 2;

/** A ray from a side that it was not watching sends a monster reeling. */
export function sendReeling(game: Game, monster: Creature): void {
  if (monster.statuses.stunned < REELING_TURNS) setStatus(game, monster, "stunned", REELING_TURNS);
}
