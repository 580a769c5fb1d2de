import { headingOf, step } from "../../core/direction.js";
import { isFree, isPinned, landOn } from "../hazards.js";
import { note, recall } from "../notes.js";
import type { Creature, Game } from "../state.js";
import { Terrain, terrainAt } from "../terrain.js";

/** One more than the id of whoever its harpoon is in, as a note of 0 is no note. */
const CATCH = "has hooked";

export function hook(game: Game, harpooner: Creature, victim: Creature): void {
  const { rooted, swims, unique, inert } = victim.species.traits;
  if (!(rooted || swims || unique || inert)) note(game, harpooner, CATCH, victim.id + 1);
}

/**
 * Drags its catch toward it, as far as the ground is clear and safe. That waits until everyone has moved, so that the
 * turn's attacks find the hero where their odds did.
 */
export function haulIn(game: Game, harpooner: Creature): void {
  const { level, hero } = game;
  const caught = recall(harpooner, CATCH);
  const who = caught === 0 ? undefined : [hero, ...level.monsters].find(({ id }) => id + 1 === caught);
  note(game, harpooner, CATCH, 0);
  if (who === undefined || who.hp === 0 || harpooner.hp === 0 || isPinned(game, who)) return;
  let landing = who.square;
  for (;;) {
    const next = step(level, landing, headingOf(level, landing, harpooner.square));
    if (!isFree(game, next) || terrainAt(level, next) === Terrain.Pit) break;
    landing = next;
  }
  if (landing === who.square) return;
  game.onEvent?.({ type: "hauled", who });
  landOn(game, who, landing);
}
