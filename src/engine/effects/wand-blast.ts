import { d, highestOf } from "../../core/dice.js";
import { blockAround, type Square } from "../../core/grid.js";
import { isAlive } from "../creature.js";
import type { Digging, Ray } from "../discharge.js";
import { dropIntoPit } from "../hazards.js";
import { transformTerrain } from "../level.js";
import type { Shot } from "../shot.js";
import type { Creature, Game } from "../state.js";
import { isWater, Terrain, terrainAt } from "../terrain.js";
import { burst, victimsOn } from "./blast.js";
import { type Cause, causeOf } from "./harm.js";
import { strikeWithoutDamage } from "./strike.js";

/** The most that each charge adds to the magic blast of a wand of sleep or digging. */
const MAGIC_PER_CHARGE = 4;
const HERO_SLEEP = d(1, 50);
const UNDIGGABLE = [Terrain.Unknown, Terrain.StairsUp, Terrain.StairsDown, Terrain.Lava, Terrain.Pit];

function spreadSleep(game: Game, squares: readonly Square[], charges: number, cause: Cause): void {
  for (const who of victimsOn(game, squares))
    strikeWithoutDamage(game, who, "sleep", who.isHero ? HERO_SLEEP : d(1 + charges, 12), cause);
}

function openPits(game: Game, squares: readonly Square[], user: Creature): void {
  const { level } = game;
  const dug = squares.filter((square) => {
    const terrain = terrainAt(level, square);
    return !isWater(terrain) && !UNDIGGABLE.includes(terrain);
  });
  for (const square of dug) transformTerrain(game, square, Terrain.Pit);
  level.thaws = level.thaws.filter(({ square }) => !dug.includes(square));
  for (const who of victimsOn(game, dug)) dropIntoPit(game, who, user);
}

/** The blast of a wand that is broken with this many charges in it. */
export function wandBlast(game: Game, shot: Shot<Ray | Digging>, charges: number, centre: Square): void {
  const { shooter: user, discharge: wand } = shot;
  const { fixedBreakDamage } = game.rules;
  const heroDivisor = shot.sparesShooter ? null : fixedBreakDamage ? (game.role?.blastDivisor ?? 1) : 1;
  const cause = causeOf(user, "exploding wand");
  const isPlain = wand.shape === "ray" && wand.element !== "sleep";
  const dice = isPlain ? d(charges, wand.breakSides) : d(1, MAGIC_PER_CHARGE * charges);
  const roll = isPlain && fixedBreakDamage ? d(0, 1, highestOf(dice)) : dice;
  burst(game, user, { element: isPlain ? wand.element : "magic", roll, heroDivisor, centre }, cause);
  if (isPlain || !isAlive(game, game.hero)) return;
  const squares = blockAround(game.level, centre).filter((square) => !shot.sparesShooter || square !== user.square);
  if (wand.shape === "dig") openPits(game, squares, user);
  else spreadSleep(game, squares, charges, cause);
}
