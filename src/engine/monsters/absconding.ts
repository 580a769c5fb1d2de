import { removeMonster } from "../death.js";
import { note, recall } from "../notes.js";
import type { Creature, Game } from "../state.js";
import { isLastOfBand } from "./stepping.js";

const GRACE = 4;
const COUNT = "leaves in";

export const isLeaving = (who: Pick<Creature, "notes">): boolean => recall(who, COUNT) > 0;

/** Once its band is dead it counts down and is gone, so that its prize is won in the fight and not by a chase. */
export function abscond(game: Game, who: Creature): boolean {
  if (!isLeaving(who) && !isLastOfBand(game, who)) return false;
  const turnsLeft = isLeaving(who) ? recall(who, COUNT) - 1 : GRACE;
  note(game, who, COUNT, turnsLeft);
  game.onEvent?.({ type: "absconding", who, turnsLeft });
  if (turnsLeft === 0) removeMonster(game, who);
  return turnsLeft === 0;
}
