import { headingOf, step } from "../../core/direction.js";
import type { Square } from "../../core/grid.js";
import { creatureAt, isAlive } from "../creature.js";
import type { Missile } from "../discharge.js";
import { canBeThrownOnto, throwOnto } from "../hazards.js";
import { launch, type Shot } from "../shot.js";
import type { Game } from "../state.js";
import { isWalkable, terrainAt } from "../terrain.js";
import { hitWithMissile } from "./missile.js";

/** A monster runs at a square and tramples everyone on the way. It cannot stop short of water or lava. */
export function stampede(game: Game, shot: Shot<Missile>, target: Square): void {
  const { level, hero } = game;
  const { shooter, discharge } = shot;
  game.onDetail?.({ type: "launch", who: shooter, by: discharge, range: 0 });
  const flight = launch(game, shot, 0, 0, shot.roll);
  let landing = shooter.square;
  while (flight.square !== target && isAlive(game, hero)) {
    const { square: from } = flight;
    const { dx, dy } = headingOf(level, from, target);
    const square = step(level, from, { dx, dy });
    if (!canBeThrownOnto(terrainAt(level, square))) break;
    flight.square = square;
    game.probe?.covered(square, from);
    game.onDetail?.({ type: "step", square, dx, dy, range: 0 });
    const who = creatureAt(game, square);
    if (who === null) landing = square;
    else hitWithMissile(game, flight, who);
    if (!isWalkable(terrainAt(level, square))) break;
  }
  if (landing !== shooter.square && isAlive(game, hero)) throwOnto(game, shooter, landing, hero);
}
