import { cloneCreature } from "../engine/creature.js";
import type { SeenCreature } from "../engine/view.js";

/** A creature as a bot supposes it to be. A copy made by spreading would have another shape, and slow all that reads it. */
export function altered(who: SeenCreature, changes: Partial<SeenCreature>): SeenCreature {
  return Object.assign(cloneCreature(who), changes) as SeenCreature;
}
