import type { AreaName } from "../../content/areas.js";
import type { GuardedVault } from "../../content/vaults.js";
import type { Dice } from "../../core/dice.js";
import { distance, type Square } from "../../core/grid.js";
import type { RandomStream } from "../../core/random.js";
import { Terrain } from "../../engine/terrain.js";
import { GENERATORS } from "./areas.js";
import { buildWalls, connect, maskOf, openLakes } from "./paths.js";
import { AROUND, LEVEL_SIZE, SIDES, Sketch } from "./sketch.js";
import { stamp, vaultNamed } from "./vaults.js";

const START_CHOICES = 6;
const START_TO_STAIRS = 25;
const STAIRS_APART = 7;
/** So that the fight for the stairs seldom burns a vault open. */
const VAULT_TO_STAIRS = 6;
const ICE_PATCHES = 14;

/** A level's finished terrain, with nobody in it yet. */
export interface Layout {
  readonly sketch: Sketch;
  readonly start: Square;
  readonly stairs: readonly Square[];
  /** The area's floor that can be walked to, nearest first. */
  readonly floor: readonly Square[];
}

function floorOf(sketch: Sketch, squares: readonly Square[]): Square[] {
  return squares.filter((square) => sketch.terrain[square] === Terrain.Floor);
}

/** For stairs: the last of the floor that is far enough from all else, and the last that is well apart from that too. */
function farthestPair(sketch: Sketch, start: Square, floor: readonly Square[]): Square[] {
  const isAway = (square: Square, from: Square, least: number): boolean => distance(LEVEL_SIZE, from, square) >= least;
  const isFar = (square: Square): boolean =>
    isAway(square, start, START_TO_STAIRS) &&
    sketch.engravings.every((warning) => isAway(square, warning.square, VAULT_TO_STAIRS));
  const last = floor.findLast(isFar);
  if (last === undefined) return [];
  const other = floor.findLast((square) => isFar(square) && isAway(square, last, STAIRS_APART));
  return other === undefined ? [last] : [last, other];
}

export function layOut(dice: RandomStream, area: AreaName, exits: number, guarded: GuardedVault | undefined): Layout {
  const annex = guarded && vaultNamed(guarded.plan);
  const sketch = new Sketch(dice, LEVEL_SIZE.width - (annex?.width ?? 0));
  GENERATORS[area](sketch);
  const inside = sketch.squaresIn(sketch.inside);
  const start = sketch.marked("start")[0] ?? dice.pick(floorOf(sketch, inside).slice(0, START_CHOICES));
  const diggable = inside.filter((square) => sketch.fixed[square] === 0);
  if (annex !== undefined) {
    const top = dice.between(1, sketch.bottom - annex.height);
    stamp(sketch, annex, sketch.right + 1, top);
    diggable.push(sketch.at(sketch.right, top + (annex.height >> 1)));
  }
  const land = connect(sketch, start, diggable);
  for (const square of sketch.mirrors) if (sketch.terrain[square] !== Terrain.Wall) sketch.mirrors.delete(square);
  openLakes(sketch);
  if (area !== "the Caves") buildWalls(sketch);
  const isInside = maskOf(inside);
  const floor = land.filter((square) => isInside[square] === 1 && sketch.terrain[square] === Terrain.Floor);
  const given = sketch.marked("stairs");
  const stairs = dice
    .shuffled(given.length > 0 ? given : farthestPair(sketch, start, floor).slice(0, exits))
    .slice(0, exits);
  for (const square of stairs) sketch.terrain[square] = Terrain.StairsDown;
  return { sketch, start, stairs, floor: floorOf(sketch, floor) };
}

/** Ices over patches of the floor that is not `taken`, and leaves a dry way to all the rest. */
export function freezePatches({ sketch, start, floor }: Layout, dice: Dice, taken: ReadonlySet<Square>): void {
  const patches = dice
    .shuffled(floor)
    .slice(0, ICE_PATCHES)
    .flatMap((centre) => [centre, ...SIDES.map((side) => centre + side)]);
  const free = new Set(floor.filter((square) => square !== start && !taken.has(square)));
  const ice = patches.filter((square) => free.has(square) && !SIDES.some((side) => sketch.mirrors.has(square + side)));
  for (const square of ice) sketch.terrain[square] = Terrain.Ice;
  connect(sketch, start, ice, AROUND);
  openLakes(sketch);
}
