import { DIRECTIONS } from "../../core/direction.js";
import { areaOf, type Grid, type Square, squareAt, strideOf } from "../../core/grid.js";
import type { RandomStream } from "../../core/random.js";
import type { Engraving, SiteKind } from "../../engine/state.js";
import { Terrain } from "../../engine/terrain.js";

/** One screen at 80×24, beside the sidebar and above the messages. */
export const LEVEL_SIZE: Grid = { width: 56, height: 18 };

export const AROUND = DIRECTIONS.map(({ dx, dy }) => dy * strideOf(LEVEL_SIZE) + dx);
export const SIDES = AROUND.filter((_, index) => index % 2 === 0);
const BLOCK = [0, ...AROUND];

export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** A level being drawn. Generators draw it from west to east, and it comes out mirrored at random. */
export class Sketch {
  readonly dice: RandomStream;
  /** The last column and row that the area may use. A guarded vault lies beyond `right`. */
  readonly right: number;
  readonly bottom = LEVEL_SIZE.height - 1;
  readonly terrain = new Uint8Array(areaOf(LEVEL_SIZE)).fill(Terrain.Stone);
  /** 1 for each square that no tunnel may go through. */
  readonly fixed = new Uint8Array(areaOf(LEVEL_SIZE));
  /** They are walls until the level is peopled, so that every way leads round them. */
  readonly mirrors = new Set<Square>();
  readonly engravings: Engraving[] = [];
  readonly sites: { readonly square: Square; readonly kind: SiteKind }[] = [];
  private readonly spots = new Map<string, Square[]>();
  private readonly flipsX: boolean;
  private readonly flipsY: boolean;

  constructor(dice: RandomStream, width: number) {
    this.dice = dice;
    this.right = width - 1;
    this.flipsX = dice.oneIn(2);
    this.flipsY = dice.oneIn(2);
  }

  /** All of the area but its rim. */
  get inside(): Box {
    return [1, 1, this.right - 1, this.bottom - 1];
  }

  at(x: number, y: number): Square {
    return squareAt(LEVEL_SIZE, this.flipsX ? LEVEL_SIZE.width - 1 - x : x, this.flipsY ? this.bottom - y : y);
  }

  set(x: number, y: number, terrain: Terrain): void {
    this.terrain[this.at(x, y)] = terrain;
  }

  /** Visits a box column by column, leaving out what lies beyond the area's rim. */
  each([left, top, right, bottom]: Box, visit: (x: number, y: number) => void): void {
    for (let x = Math.max(1, left); x <= Math.min(right, this.right - 1); x++)
      for (let y = Math.max(1, top); y <= Math.min(bottom, this.bottom - 1); y++) visit(x, y);
  }

  fill(box: Box, terrain: Terrain): void {
    this.each(box, (x, y) => this.set(x, y, terrain));
  }

  /** Fills a box but for its corners, which are cut off on a slant `cut` squares deep. */
  octagon(box: Box, cut: number, terrain: Terrain): void {
    const [left, top, right, bottom] = box;
    this.each(box, (x, y) => {
      if (Math.min(x - left, right - x) + Math.min(y - top, bottom - y) >= cut) this.set(x, y, terrain);
    });
  }

  /** Stands something on up to `tries` random squares that have floor all round them, so that it blocks no way. */
  scatter([left, top, right, bottom]: Box, tries: number, terrain: Terrain): Square[] {
    const placed: Square[] = [];
    for (let attempt = 0; attempt < tries; attempt++) {
      const square = this.at(this.dice.between(left, right), this.dice.between(top, bottom));
      if (!BLOCK.every((offset) => this.terrain[square + offset] === Terrain.Floor)) continue;
      this.terrain[square] = terrain;
      placed.push(square);
    }
    return placed;
  }

  standMirror(square: Square): void {
    this.terrain[square] = Terrain.Wall;
    this.mirrors.add(square);
  }

  squaresIn(box: Box): Square[] {
    const squares: Square[] = [];
    this.each(box, (x, y) => squares.push(this.at(x, y)));
    return squares;
  }

  /** Names squares: "start", "stairs", "den", a species for its posts, or a spot for loot. */
  mark(name: string, ...squares: Square[]): void {
    this.spots.set(name, [...this.marked(name), ...squares]);
  }

  marked(name: string): readonly Square[] {
    return this.spots.get(name) ?? [];
  }
}
