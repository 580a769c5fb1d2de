import { type Direction, directionTo } from "../../core/direction.js";
import { contains, type Grid, type Square, squareAt, xOf, yOf } from "../../core/grid.js";
import type { Aim, Refusal } from "../action.js";
import { type Discharge, isMissile } from "../discharge.js";
import { shotToFire } from "../shot.js";
import type { Creature, Game } from "../state.js";
import { dig } from "./dig.js";
import { fireMissile } from "./missile.js";
import { fireRay } from "./ray.js";
import { zapSelf } from "./ray-hit.js";
import { burstSpores } from "./spores.js";
import { stampede } from "./stampede.js";

/** The last square of the grid in a direction. */
function edgeOf(grid: Grid, from: Square, { dx, dy }: Direction): Square {
  let x = xOf(grid, from);
  let y = yOf(grid, from);
  while (contains(grid, x + dx, y + dy)) {
    x += dx;
    y += dy;
  }
  return squareAt(grid, x, y);
}

/** The square that a bolt, a ball or a thrown potion is sent to. */
export function targetOf(grid: Grid, from: Square, aim: Aim): Square {
  if (aim.type === "square") return squareAt(grid, aim.x, aim.y);
  return aim.type === "direction" ? edgeOf(grid, from, aim.direction) : from;
}

/** Why this aim will not do, if it will not. A ray may be aimed at a square that lies in line. */
export function checkAim(game: Game, shooter: Creature, toSquare: boolean, aim: Aim): Refusal | null {
  if (aim.type === "direction" && toSquare && edgeOf(game.level, shooter.square, aim.direction) === shooter.square) {
    return "off the map";
  }
  if (aim.type !== "square") return null;
  if (!contains(game.level, aim.x, aim.y)) return "off the map";
  const target = squareAt(game.level, aim.x, aim.y);
  return toSquare || target === shooter.square || directionTo(game.level, shooter.square, target)
    ? null
    : "not in line";
}

function runAftermath(game: Game): void {
  for (const consequence of game.aftermath.splice(0)) consequence();
}

/** Runs what had to wait for the effect to be over: dead spores, vapours, and the cost of burnt armour. */
export function endEffect(game: Game): void {
  if (game.fuses.length > 0) burstSpores(game);
  if (game.aftermath.length > 0) runAftermath(game);
  game.onDetail?.({ type: "effect-over" });
}

/** Lets a discharge go, with an aim that has passed `checkAim`. */
export function release(game: Game, shooter: Creature, discharge: Discharge, aim: Aim): void {
  const { level } = game;
  if (aim.type === "cancel") game.onEvent?.({ type: "aim-cancelled", who: shooter });
  else if (isMissile(discharge))
    (discharge.isStampede ? stampede : fireMissile)(
      game,
      shotToFire(game, shooter, discharge),
      targetOf(level, shooter.square, aim),
    );
  else {
    const direction =
      aim.type === "direction"
        ? aim.direction
        : directionTo(level, shooter.square, targetOf(level, shooter.square, aim));
    if (discharge.shape === "dig") {
      if (direction) dig(game, shotToFire(game, shooter, discharge), direction);
      else game.onEvent?.({ type: "nothing-happened", who: shooter });
    } else if (direction) fireRay(game, shotToFire(game, shooter, discharge), direction);
    else zapSelf(game, shooter, discharge);
  }
  endEffect(game);
}
