import RecursiveShadowcasting from "rot-js/lib/fov/recursive-shadowcasting.js";
import { areaOf, type Grid, type Square, strideOf, xOf, yOf } from "../../core/grid.js";
import type { Level } from "../state.js";
import { isOpaque, type Terrain } from "../terrain.js";

export const SIGHT_RADIUS = 11;

/** A level's terrain at one moment, with `STEAM` added where there is a cloud. It never changes. */
export type Scenery = Uint8Array;
const STEAM = 128;

export function sceneryOf({ terrain, steam }: Pick<Level, "terrain" | "steam">): Scenery {
  const scenery = terrain.slice();
  for (const { square } of steam) scenery[square] = (scenery[square] ?? 0) | STEAM;
  return scenery;
}

export function terrainIn(scenery: Scenery, square: Square): Terrain {
  return (scenery[square] ?? 0) & ~STEAM;
}

// Bits of an octant's number.
const EAST = 1;
const SOUTH = 2;
const WIDE = 4;
const OCTANTS = [0, 1, 2, 3, 4, 5, 6, 7];

/**
 * rot-js finds a cell's x and y by a matrix. This one makes x the square itself, which spares each callback a sum and
 * a range check: no line passes the stone border.
 */
function matrixOf(grid: Grid, octant: number): number[] {
  const across = octant & EAST ? -1 : 1;
  const down = octant & SOUTH ? -strideOf(grid) : strideOf(grid);
  return octant & WIDE ? [down, across, 1, 1] : [across, down, 1, 1];
}

/** One pair of callbacks serves every field, so that V8 can inline them into rot-js. */
let casting: Field;
const caster = new RecursiveShadowcasting((square) => casting.isClear(square));
const reveal = (square: Square): void => casting.reveal(square);

/** rot-js's field of view from one square. It is the dearest part of a turn, so an octant is cast only when needed. */
export class Field {
  /** 1 for each square in view, in the octants cast so far. */
  readonly lines: Uint8Array;
  /** The first `count` are those same squares. */
  readonly squares = new Int32Array((2 * SIGHT_RADIUS + 1) ** 2);
  count = 0;
  private readonly grid: Grid;
  private readonly matrices: readonly number[][];
  private scenery: Scenery;
  private origin: Square = -1;
  /** A bit for each octant. */
  private cast = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.lines = new Uint8Array(areaOf(grid));
    this.matrices = OCTANTS.map((octant) => matrixOf(grid, octant));
    this.scenery = this.lines;
  }

  moveTo(origin: Square, scenery: Scenery): void {
    if (origin === this.origin && scenery === this.scenery) return;
    const { lines, squares } = this;
    for (let index = 0; index < this.count; index++) lines[squares[index] ?? 0] = 0;
    this.origin = origin;
    this.scenery = scenery;
    this.count = 0;
    this.cast = 0;
    this.reveal(origin);
  }

  includes(square: Square): boolean {
    if (this.lines[square] === 1) return true;
    const dx = xOf(this.grid, square) - xOf(this.grid, this.origin);
    const dy = yOf(this.grid, square) - yOf(this.grid, this.origin);
    const across = dx * dx;
    const down = dy * dy;
    if (across + down <= 2 || across + down >= (SIGHT_RADIUS + 1) ** 2) return across + down <= 2;
    const octant = (dx > 0 ? EAST : 0) | (dy > 0 ? SOUTH : 0) | (across > down ? WIDE : 0);
    this.castOctant(octant);
    // A square on a row, column or diagonal lies in a second octant too.
    const edge = (dx === 0 ? EAST : 0) | (dy === 0 ? SOUTH : 0) | (across === down ? WIDE : 0);
    if (this.lines[square] === 0) this.castOctant(octant | edge);
    return this.lines[square] === 1;
  }

  castAll(): void {
    for (const octant of OCTANTS) this.castOctant(octant);
  }

  isClear(square: Square): boolean {
    const cell = this.scenery[square] ?? STEAM;
    return cell < STEAM && !isOpaque(cell);
  }

  reveal(square: Square): void {
    if (this.lines[square] === 1) return;
    this.lines[square] = 1;
    this.squares[this.count++] = square;
  }

  private castOctant(octant: number): void {
    if (this.cast & (1 << octant)) return;
    this.cast |= 1 << octant;
    casting = this;
    caster._renderOctant(this.origin, 0, this.matrices[octant] ?? [], SIGHT_RADIUS, reveal);
  }
}
