import { type Direction, step } from "../../core/direction.js";
import { isOnGrid, type Square } from "../../core/grid.js";
import type { Digging } from "../discharge.js";
import { transformTerrain } from "../level.js";
import type { Shot } from "../shot.js";
import type { Game } from "../state.js";
import { Terrain, terrainAt, terrainRecord } from "../terrain.js";
import { beginBlast } from "./blast.js";

/** Returns whether there was anything to dig. */
function digSquare(game: Game, square: Square): boolean {
  const dug = terrainRecord(terrainAt(game.level, square)).dug?.[0];
  if (dug !== undefined) transformTerrain(game, square, dug);
  return dug !== undefined;
}

/** A straight beam with a ray's range. It passes creatures by, and each square that it digs costs 1 more. */
export function dig(game: Game, shot: Shot<Digging>, direction: Direction): void {
  const { level, fate } = game;
  const { shooter } = shot;
  const range = fate.range(shot.shortestRange, shot.longestRange);
  game.onDetail?.({ type: "launch", who: shooter, by: shot.discharge, range });
  let square = shooter.square;
  for (let spent = 0; fate.lasts(range, spent, true); spent++) {
    square = step(level, square, direction);
    if (!isOnGrid(level, square)) return;
    game.probe?.covered(square);
    game.onDetail?.({ type: "step", square, dx: direction.dx, dy: direction.dy, range: range - spent - 1 });
    const terrain = terrainAt(level, square);
    if (terrain === Terrain.Trifid || terrain === Terrain.Unknown) return;
    if (digSquare(game, square)) spent++;
  }
}

/** A broken wand of digging. */
export function digAround(game: Game, centre: Square): void {
  for (const square of beginBlast(game, centre, "magic")) digSquare(game, square);
}
