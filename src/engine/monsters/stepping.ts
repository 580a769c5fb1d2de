import { DIRECTIONS, step } from "../../core/direction.js";
import { type Grid, type Square, xOf, yOf } from "../../core/grid.js";
import { creatureAt } from "../creature.js";
import { smudge } from "../elbereth.js";
import { landOn } from "../hazards.js";
import { setTerrain } from "../level.js";
import { isInLine, seesCreature } from "../sight.js";
import type { Creature, Game } from "../state.js";
import { isFlyable, isWalkable, isWater, Terrain, terrainAt } from "../terrain.js";
import { OFF_TRAIL } from "./trail.js";

function squaredDistance(grid: Grid, from: Square, to: Square): number {
  return (xOf(grid, from) - xOf(grid, to)) ** 2 + (yOf(grid, from) - yOf(grid, to)) ** 2;
}

function canStepTo(game: Game, monster: Creature, square: Square): boolean {
  const { traits } = monster.species;
  const terrain = terrainAt(game.level, square);
  if (creatureAt(game, square) !== null) return false;
  if (traits.swims) return isWater(terrain);
  if (terrain === Terrain.ClosedDoor) return traits["uses items"];
  return traits.flies ? isFlyable(terrain) : isWalkable(terrain);
}

function isRooted(game: Game, monster: Creature): boolean {
  return monster.statuses.trapped > 0 || (monster.species.traits.weeping && seesCreature(game, monster));
}

/** Returns whether there was somewhere to go. */
function stepTo(game: Game, monster: Creature, square: Square): boolean {
  if (square === monster.square || isRooted(game, monster)) return false;
  if (terrainAt(game.level, square) === Terrain.ClosedDoor) {
    setTerrain(game, square, Terrain.OpenDoor);
    game.onEvent?.({ type: "opened-door", who: monster });
    return true;
  }
  if (game.sheet.heldBy === monster.id) game.sheet.heldBy = 0;
  if (game.level.engravings.length > 0) smudge(game, square, 1);
  landOn(game, monster, square);
  return true;
}

/** The neighbouring square, or the monster's own, with the least cost. */
function cheapest(game: Game, monster: Creature, costOf: (square: Square) => number): Square {
  let best = monster.square;
  let least = costOf(best);
  for (const direction of DIRECTIONS) {
    const square = step(game.level, monster.square, direction);
    if (!canStepTo(game, monster, square)) continue;
    const cost = costOf(square);
    if (cost < least) {
      best = square;
      least = cost;
    }
  }
  return best;
}

export function approach(game: Game, monster: Creature): boolean {
  const { level, hero } = game;
  const { swims, flies } = monster.species.traits;
  const trail = flies ? game.flyingTrail : game.walkingTrail;
  const steps = swims ? OFF_TRAIL : trail.from(game, monster.square);
  if (steps === OFF_TRAIL && !isInLine(game, monster.square)) return false;
  // Fewer steps always win. Among squares no nearer by the trail, the crow's distance lets a pack spread out.
  const costOf = (square: Square): number =>
    (steps !== OFF_TRAIL && trail.known(square) < steps ? 0 : 1e6) + squaredDistance(level, square, hero.square);
  return stepTo(game, monster, cheapest(game, monster, costOf));
}

export function flee(game: Game, monster: Creature): boolean {
  return stepTo(
    game,
    monster,
    cheapest(game, monster, (square) => -squaredDistance(game.level, square, game.hero.square)),
  );
}

export function wander(game: Game, monster: Creature): void {
  const square = step(game.level, monster.square, game.dice.pick(DIRECTIONS));
  if (canStepTo(game, monster, square)) stepTo(game, monster, square);
}
