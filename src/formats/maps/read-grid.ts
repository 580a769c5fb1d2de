import { areaOf, type Grid, type Square, squareAt } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import { quote } from "../../core/safe-text.js";
import { TERRAINS, Terrain, terrainRecord } from "../../engine/terrain.js";
import type { FramedGrid } from "./level-file.js";
import { MAP_LIMITS } from "./map-file.js";

const BY_GLYPH = new Map(
  TERRAINS.flatMap((terrain) => [...terrainRecord(terrain).map].map((glyph) => [glyph, terrain])),
);

/** In a grid with no `-` or `|`, `#` is a wall. */
export function terrainOfGlyph(glyph: string, hashIsWall: boolean): Terrain | undefined {
  return glyph === "#" && hashIsWall ? Terrain.Wall : BY_GLYPH.get(glyph);
}

/** Undefined for the terrain that only a legend can give, such as a doorway. */
export function glyphOfTerrain(terrain: Terrain): string | undefined {
  return terrainRecord(terrain).map[0];
}

const SCREEN_HINT = ". If this is a NetHack screen, give it to odds, simulate or lab with --nethack";

/** A grid, and the line of its file that each line of its text is on. */
export interface GridSource extends FramedGrid {
  readonly file: string | undefined;
  readonly lineOf: (row: number) => number;
}

export interface Mark {
  readonly glyph: string;
  readonly square: Square;
  readonly fail: (reason: string) => never;
}

export interface ReadGrid extends Grid {
  readonly terrain: Uint8Array;
  /** The squares with a glyph that the caller claimed. They are left as floor. */
  readonly marks: readonly Mark[];
}

/** `#` is a corridor only in a grid that draws its walls with `-` or `|`. */
export function hashMeansWall(rows: readonly string[]): boolean {
  return !rows.some((row) => /[-|]/.test(row));
}

export function readGrid({ before, rows, file, lineOf }: GridSource, isClaimed: (glyph: string) => boolean): ReadGrid {
  const failAt = (y: number, reason: string): never => {
    throw new InputError(reason, { file, line: lineOf(before.split("\n").length - 1 + y) });
  };
  if (rows.length > MAP_LIMITS.side) failAt(MAP_LIMITS.side, `a map has at most ${MAP_LIMITS.side} rows`);
  // Stone at the end of a row would pad it anyway.
  const cells = rows.map((row, y) => {
    const glyphs = [...row];
    glyphs.length = glyphs.findLastIndex((glyph) => glyph !== " " && (glyph !== "x" || isClaimed(glyph))) + 1;
    return glyphs.length <= MAP_LIMITS.side ? glyphs : failAt(y, `a map is at most ${MAP_LIMITS.side} squares wide`);
  });
  const size = { width: Math.max(0, ...cells.map((row) => row.length)), height: rows.length };
  if (size.width === 0) failAt(0, "the grid is empty");
  const hashIsWall = hashMeansWall(rows);
  const terrain = new Uint8Array(areaOf(size)).fill(Terrain.Stone);
  const marks: Mark[] = [];
  const advice = `give it a [legend] entry in a .toml map${rows.length > 2 ? SCREEN_HINT : ""}`;
  cells.forEach((row, y) => {
    row.forEach((glyph, x) => {
      const square = squareAt(size, x, y);
      if (glyph === "\t") failAt(y, `there is a tab at ${x},${y}; its width is unknown, so use spaces in a grid`);
      if (isClaimed(glyph)) marks.push({ glyph, square, fail: (reason) => failAt(y, `${reason} (at ${x},${y})`) });
      const found = isClaimed(glyph) ? Terrain.Floor : terrainOfGlyph(glyph, hashIsWall);
      terrain[square] = found ?? failAt(y, `unknown glyph ${quote(glyph)} at ${x},${y}; ${advice}`);
    });
  });
  return { width: size.width, height: size.height, terrain, marks };
}
