import { addStatus } from "./creature.js";
import { heatOf } from "./heat.js";
import { dropIntent } from "./monsters/commitment.js";
import type { Creature, Game, State } from "./state.js";

/** For this many turns after it recovers, a monster cannot reel again, so no shot keeps it from ever acting. */
const BRACED_TURNS = 3;

export function reelingTurns(state: Pick<State, "heat">, { species }: Pick<Creature, "species">): number {
  return species.traits.unique ? 1 : heatOf(state).reelingTurns;
}

/** A hit from a side that it was not watching costs a monster its aim and its next turns. Returns whether it did. */
export function sendReeling(game: Game, who: Creature): boolean {
  if (!game.rules.reeling || who.isHero || who.species.traits.inert || who.statuses.braced > 0) return false;
  const turns = reelingTurns(game, who);
  game.onEvent?.({ type: "reeled", who });
  dropIntent(game, who);
  addStatus(game, who, "stunned", Math.max(0, turns - who.statuses.stunned));
  addStatus(game, who, "braced", turns + BRACED_TURNS);
  return true;
}
