import { type Grid, type Square, strideOf } from "../../core/grid.js";
import type { BounceReason } from "../events.js";
import type { Ruleset } from "../ruleset.js";
import type { Game, Level } from "../state.js";
import { isBarrier, isRoom, isSolid, Terrain, terrainAt, terrainRecord } from "../terrain.js";

/** Which parts of its direction a ray reverses. */
export enum Flip {
  X = 1,
  Y = 2,
  Both = 3,
}

/** A diagonal ray that could glance off this terrain comes straight back one time in so many. */
export function thrownBackOneIn(rules: Ruleset, terrain: Terrain): number {
  return rules.throwsBackOneIn ?? terrainRecord(terrain).throwsBackOneIn ?? 75;
}

function isUsableSide(level: Pick<Level, "terrain">, side: Square, beyond: Square): boolean {
  const terrain = terrainAt(level, side);
  if (isSolid(terrain) || isBarrier(terrain)) return false;
  const farther = terrainAt(level, beyond);
  return isRoom(terrain) || !(isSolid(farther) || farther === Terrain.SecretDoor);
}

/** The flips by which a ray could glance off the solid square that it has entered: X, Y, both, or 0 for neither. */
export function glanceOf(level: Grid & Pick<Level, "terrain">, square: Square, dx: number, dy: number): Flip | 0 {
  if (dx === 0 || dy === 0) return 0;
  const down = dy * strideOf(level);
  const y = isUsableSide(level, square - down, square - down + dx) ? Flip.Y : 0;
  return (isUsableSide(level, square - dx, square - dx + down) ? Flip.X : 0) | y;
}

/** Decides how a ray travelling (dx, dy) leaves the solid square that it has just entered. */
export function bounce(game: Game, square: Square, dx: number, dy: number, range: number): Flip {
  const { level, fate } = game;
  const down = dy * strideOf(level);
  const isDiagonal = dx !== 0 && dy !== 0;
  const glance = glanceOf(level, square, dx, dy);
  const canFlipY = (glance & Flip.Y) !== 0;
  const canFlipX = (glance & Flip.X) !== 0;
  let flip = Flip.Both;
  let reason: BounceReason;
  if (!isDiagonal) reason = "straight";
  else if (!canFlipX && !canFlipY) reason = "no side";
  else if (fate.happens(1 / thrownBackOneIn(game.rules, terrainAt(level, square)))) {
    reason = "thrown back";
  } else {
    reason = canFlipX && canFlipY ? "two sides" : "one side";
    flip = canFlipX && (!canFlipY || fate.choose(2) === 0) ? Flip.X : Flip.Y;
  }
  game.probe?.turned(square);
  game.onDetail?.({
    type: "bounce",
    square,
    reason,
    usableSides: [...(canFlipY ? [square - down] : []), ...(canFlipX ? [square - dx] : [])],
    dx: flip & Flip.X ? 0 - dx : dx,
    dy: flip & Flip.Y ? 0 - dy : dy,
    range,
  });
  return flip;
}
