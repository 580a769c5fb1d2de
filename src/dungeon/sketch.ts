import { DIRECTIONS } from "../core/direction.js";
import { allSquares, areaOf, type Grid, type Square, squareAt, strideOf } from "../core/grid.js";
import type { RandomStream } from "../core/random.js";
import { isWayThrough } from "../engine/passage.js";
import { isIce, isSolid, TERRAIN_RECORDS, Terrain, terrainAt } from "../engine/terrain.js";

/** An 80×24 terminal draws this two cells wide, beside the sidebar and above the messages. */
export const LEVEL_SIZE: Grid = { width: 28, height: 18 };

const STRIDE = strideOf(LEVEL_SIZE);
const AROUND = DIRECTIONS.map(({ dx, dy }) => dy * STRIDE + dx);
export const SIDES = AROUND.filter((_, index) => index % 2 === 0);
const SQUARES = allSquares(LEVEL_SIZE);
const NO_WAY: readonly number[] = Array.from({ length: areaOf(LEVEL_SIZE) }, () => -1);
const IS_SAFE = TERRAIN_RECORDS.map((_, terrain) => isWayThrough(terrain) && !isIce(terrain));

export type Box = readonly [left: number, top: number, right: number, bottom: number];

export function inset([left, top, right, bottom]: Box, by: number): Box {
  return [left + by, top + by, right - by, bottom - by];
}

/** A level being drawn. It comes out mirrored at random. */
export class Sketch {
  readonly terrain = new Uint8Array(areaOf(LEVEL_SIZE)).fill(Terrain.Stone);
  /** They are walls until the level is peopled, so that every way leads round them. */
  readonly mirrors: Square[] = [];
  private readonly flipsX: boolean;
  private readonly flipsY: boolean;

  constructor(readonly dice: RandomStream) {
    this.flipsX = dice.oneIn(2);
    this.flipsY = dice.oneIn(2);
  }

  at(x: number, y: number): Square {
    const { width, height } = LEVEL_SIZE;
    return squareAt(LEVEL_SIZE, this.flipsX ? width - 1 - x : x, this.flipsY ? height - 1 - y : y);
  }

  /** The squares of a box, but for its corners, which are cut off on a slant `cut` squares deep. */
  squaresIn([left, top, right, bottom]: Box, cut = 0): Square[] {
    const squares: Square[] = [];
    for (let y = top; y <= bottom; y++)
      for (let x = left; x <= right; x++)
        if (Math.min(x - left, right - x) + Math.min(y - top, bottom - y) >= cut) squares.push(this.at(x, y));
    return squares;
  }

  isFloor(square: Square): boolean {
    return this.terrain[square] === Terrain.Floor;
  }

  paint(squares: readonly Square[], terrain: Terrain): void {
    for (const square of squares) this.terrain[square] = terrain;
  }

  /** Stands up to `count` straight pieces where there is floor all round them, so that they block no way. */
  stand(box: Box, count: number, terrain: Terrain, length = 1): Square[] {
    const placed: Square[] = [];
    for (const first of this.dice.shuffled(this.squaresIn(box))) {
      if (placed.length >= count * length) break;
      const side = this.dice.pick(SIDES);
      const piece: Square[] = [];
      for (let part = first; piece.length < length && this.isInTheOpen(part); part += side) piece.push(part);
      if (piece.length < length) continue;
      this.paint(piece, terrain);
      placed.push(...piece);
    }
    return placed;
  }

  /** The steps from a square to each other, over ground that is safe and that no ray can take away. -1 is no way. */
  stepsFrom(start: Square, most = Number.POSITIVE_INFINITY): readonly number[] {
    const { terrain } = this;
    const steps = NO_WAY.slice();
    const reached = [start];
    steps[start] = 0;
    for (const square of reached) {
      const farther = (steps[square] ?? 0) + 1;
      if (farther > most) break;
      for (let row = square - STRIDE; row <= square + STRIDE; row += STRIDE) {
        for (let near = row - 1; near <= row + 1; near++) {
          if (steps[near] !== -1 || !IS_SAFE[terrain[near] ?? Terrain.Stone]) continue;
          steps[near] = farther;
          reached.push(near);
        }
      }
    }
    return steps;
  }

  /** The bare stone that touches anything open. */
  rim(): Square[] {
    return SQUARES.filter((square) => this.terrain[square] === Terrain.Stone && this.touchesOpenGround(square));
  }

  private touchesOpenGround(square: Square): boolean {
    for (const offset of AROUND) if (!isSolid(terrainAt(this, square + offset))) return true;
    return false;
  }

  private isInTheOpen(square: Square): boolean {
    for (const offset of AROUND) if (!this.isFloor(square + offset)) return false;
    return this.isFloor(square);
  }
}
