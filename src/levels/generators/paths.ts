import { allSquares, areaOf, distance, type Square } from "../../core/grid.js";
import { isSolid, Terrain, terrainAt } from "../../engine/terrain.js";
import { AROUND, isDry, LEVEL_SIZE, SIDES, type Sketch } from "./sketch.js";

const SQUARES = allSquares(LEVEL_SIZE);
const IS_ON_LEVEL = new Set(SQUARES);
const STAIRS_APART = 7;

/** The squares that `canCross` joins to `start`, nearest first. */
export function flood(start: Square, canCross: (square: Square) => boolean, most = Infinity): Square[] {
  const seen = new Uint8Array(areaOf(LEVEL_SIZE));
  const found = [start];
  seen[start] = 1;
  for (const square of found) {
    if (found.length >= most) break;
    for (const offset of AROUND) {
      const near = square + offset;
      if (seen[near] === 0 && canCross(near)) found.push(near);
      seen[near] = 1;
    }
  }
  return found;
}

export function dryLand(sketch: Sketch, start: Square): Square[] {
  return flood(start, (square) => isDry(terrainAt(sketch, square)));
}

/** Joins all dry ground to `start`, by turning into floor the shortest tunnels through the squares that it may dig. */
export function connect(sketch: Sketch, start: Square, diggable: readonly Square[], steps = SIDES): void {
  const canDig = new Uint8Array(sketch.terrain.length);
  for (const square of diggable) canDig[square] = 1;
  for (let tunnel = shortestTunnel(sketch, start, canDig, steps); tunnel.length > 0; ) {
    for (const square of tunnel) sketch.terrain[square] = Terrain.Floor;
    tunnel = shortestTunnel(sketch, start, canDig, steps);
  }
}

/** From the ground that is joined to `start` to the nearest that is not. Empty if there is none. */
function shortestTunnel(sketch: Sketch, start: Square, canDig: Uint8Array, steps: readonly number[]): Square[] {
  const queue = dryLand(sketch, start);
  const cameFrom = new Int16Array(canDig.length);
  for (const square of queue) cameFrom[square] = square;
  for (const square of queue) {
    for (const step of steps) {
      const near = square + step;
      if (cameFrom[near] !== 0) continue;
      if (isDry(terrainAt(sketch, near))) {
        const tunnel: Square[] = [];
        for (let back = square; cameFrom[back] !== back; back = cameFrom[back] ?? start) tunnel.push(back);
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
    if (sketch.terrain[square] === Terrain.Ice && !AROUND.some((offset) => isDry(terrainAt(sketch, square + offset))))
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
      if (sketch.terrain[near] === Terrain.Stone && IS_ON_LEVEL.has(near)) sketch.terrain[near] = Terrain.Wall;
    }
  }
}

/** The last of these squares, and the last that is well apart from it. */
export function farthestPair(squares: readonly Square[]): Square[] {
  const last = squares.slice(-1);
  const apart = squares.filter((square) => last.every((other) => distance(LEVEL_SIZE, square, other) >= STAIRS_APART));
  return [...last, ...apart.slice(-1)];
}
