import { distance } from "../core/grid.js";
import { setStatus } from "./creature.js";
import { isFree, landOn } from "./hazards.js";
import { hearHero } from "./monsters/waking.js";
import { regionOf } from "./passage.js";
import type { Creature, Game } from "./state.js";
import { Terrain, terrainAt } from "./terrain.js";

/** Sends a creature to a far, safe square. The hero never lands where the stairs cannot be reached. */
export function teleport(game: Game, who: Creature): void {
  const { level } = game;
  const region = regionOf(level, level.exits[0]?.square ?? game.hero.square);
  const safe = region.filter((square) => isFree(game, square) && terrainAt(level, square) !== Terrain.Pit);
  const far = safe.filter((square) => distance(level, square, who.square) > 8);
  if (safe.length === 0) {
    game.onEvent?.({ type: "nothing-happened", who });
    return;
  }
  game.onEvent?.({ type: "teleported", who });
  if (who.isHero || game.sheet.heldBy === who.id) game.sheet.heldBy = 0;
  setStatus(game, who, "trapped", 0);
  landOn(game, who, game.dice.pick(far.length > 0 ? far : safe));
  // Otherwise a scroll would be a free pass to the stairs.
  if (who.isHero) hearHero(game);
}
