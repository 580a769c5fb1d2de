import { allSquares, areaOf, isOnGrid, type Square } from "../../core/grid.js";
import { isSolid, Terrain, terrainAt } from "../../engine/terrain.js";
import { AROUND, LEVEL_SIZE, SIDES, type Sketch } from "./sketch.js";

const SQUARES = allSquares(LEVEL_SIZE);

/** A set of terrains, with a bit for each. */
type Grounds = number;

const grounds = (...terrains: Terrain[]): Grounds => terrains.reduce((all, terrain) => all | (1 << terrain), 0);

export const FLOOR = grounds(Terrain.Floor);
/** Ground that is safe to cross, and that no ray can take away. */
const DRY = grounds(
  Terrain.Floor,
  Terrain.Corridor,
  Terrain.Doorway,
  Terrain.OpenDoor,
  Terrain.ClosedDoor,
  Terrain.StairsDown,
);

function isOn(sketch: Sketch, square: Square, among: Grounds): boolean {
  return (among & (1 << terrainAt(sketch, square))) !== 0;
}

/** Shared by all searches, since a new array for each would cost more than most of them. */
const cameFrom = new Int16Array(areaOf(LEVEL_SIZE));

/** The squares that such ground joins to `start`, nearest first. */
export function flood(sketch: Sketch, start: Square, over: Grounds, most = Infinity): Square[] {
  const found = [start];
  cameFrom.fill(0)[start] = start;
  for (const square of found) {
    if (found.length >= most) break;
    for (const offset of AROUND) {
      const near = square + offset;
      if (cameFrom[near] !== 0) continue;
      cameFrom[near] = square;
      if (isOn(sketch, near, over)) found.push(near);
    }
  }
  return found;
}

export function maskOf(squares: readonly Square[]): Uint8Array {
  const mask = new Uint8Array(areaOf(LEVEL_SIZE));
  for (const square of squares) mask[square] = 1;
  return mask;
}

/**
 * Joins all dry ground to `start`, by turning into floor the shortest tunnels through the squares that it may dig.
 * Returns that ground, nearest first.
 */
export function connect(sketch: Sketch, start: Square, diggable: readonly Square[], steps = SIDES): Square[] {
  const canDig = maskOf(diggable);
  for (;;) {
    const land = flood(sketch, start, DRY);
    const tunnel = shortestTunnel(sketch, land, canDig, steps);
    if (tunnel.length === 0) return land;
    for (const square of tunnel) sketch.terrain[square] = Terrain.Floor;
  }
}

/** From `land` to the nearest dry ground that is not part of it. Empty if there is none. */
function shortestTunnel(
  sketch: Sketch,
  land: readonly Square[],
  canDig: Uint8Array,
  steps: readonly number[],
): Square[] {
  const queue = land.slice();
  cameFrom.fill(0);
  for (const square of land) cameFrom[square] = square;
  for (const square of queue) {
    for (const step of steps) {
      const near = square + step;
      if (cameFrom[near] !== 0) continue;
      if (isOn(sketch, near, DRY)) {
        const tunnel: Square[] = [];
        for (let back = square; cameFrom[back] !== back; back = cameFrom[back] ?? back) tunnel.push(back);
        return tunnel;
      }
      cameFrom[near] = square;
      if (canDig[near] === 1) queue.push(near);
    }
  }
  return [];
}

/** Ice with no dry ground beside it becomes open water, so that no thaw can leave anyone without a bank. */
export function openLakes(sketch: Sketch): void {
  for (const square of SQUARES) {
    if (sketch.terrain[square] === Terrain.Ice && !AROUND.some((offset) => isOn(sketch, square + offset, DRY)))
      sketch.terrain[square] = Terrain.Pool;
  }
}

/** Faces the bare stone with walls, which throw a ray back far less often. */
export function buildWalls(sketch: Sketch): void {
  for (const square of SQUARES) {
    const terrain = terrainAt(sketch, square);
    if (terrain === Terrain.Corridor || (isSolid(terrain) && !sketch.mirrors.has(square))) continue;
    for (const offset of AROUND) {
      const near = square + offset;
      if (sketch.terrain[near] === Terrain.Stone && isOnGrid(LEVEL_SIZE, near)) sketch.terrain[near] = Terrain.Wall;
    }
  }
}
