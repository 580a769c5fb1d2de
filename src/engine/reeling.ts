import { addStatus } from "./creature.js";
import { dropIntent } from "./monsters/commitment.js";
import type { Creature, Game } from "./state.js";

const REELING_TURNS = 2;
/** For this many turns after it recovers, a monster cannot reel again, so no shot keeps it from ever acting. */
const BRACED_TURNS = 3;

/** A hit from a side that it was not watching costs a monster its aim and its next turns. Returns whether it did. */
export function sendReeling(game: Game, who: Creature): boolean {
  if (!game.rules.reeling || who.isHero || who.species.traits.inert || who.statuses.braced > 0) return false;
  const turns = who.species.traits.unique ? 1 : REELING_TURNS;
  game.onEvent?.({ type: "reeled", who });
  dropIntent(game, who);
  addStatus(game, who, "stunned", Math.max(0, turns - who.statuses.stunned));
  addStatus(game, who, "braced", turns + BRACED_TURNS);
  return true;
}
