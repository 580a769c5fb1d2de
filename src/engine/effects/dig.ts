import { type Direction, step } from "../../core/direction.js";
import { isOnGrid, type Square } from "../../core/grid.js";
import type { Digging } from "../discharge.js";
import { transformTerrain } from "../level.js";
import type { Shot } from "../shot.js";
import type { Game } from "../state.js";
import { Terrain, terrainAt, terrainRecord } from "../terrain.js";

/** Returns the range that the digging costs, besides the step. */
function digSquare(game: Game, square: Square): number {
  const { dug } = terrainRecord(terrainAt(game.level, square));
  if (dug === undefined) return 0;
  transformTerrain(game, square, dug[0]);
  return dug[1];
}

/** A straight beam that passes creatures by. */
export function dig(game: Game, shot: Shot<Digging>, direction: Direction): void {
  const { level, fate } = game;
  const { shooter } = shot;
  const range = fate.range(shot.shortestRange, shot.longestRange);
  game.onDetail?.({ type: "launch", who: shooter, by: shot.discharge, range });
  let square = shooter.square;
  for (let spent = 0; fate.lasts(range, spent, true); spent++) {
    square = step(level, square, direction);
    if (!isOnGrid(level, square)) return;
    game.probe?.covered(square, 2 * square - step(level, square, direction));
    game.onDetail?.({ type: "step", square, dx: direction.dx, dy: direction.dy, range: range - spent - 1 });
    const terrain = terrainAt(level, square);
    if (terrain === Terrain.Trifid || terrain === Terrain.Unknown) return;
    spent += digSquare(game, square);
  }
}
