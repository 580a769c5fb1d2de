import { areaOf, type Grid, type Square, squareAt } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import { quote } from "../../core/safe-text.js";
import { Terrain } from "../../engine/terrain.js";
import { terrainOfGlyph } from "./glyphs.js";
import { MAP_LIMITS } from "./map-file.js";

/** A grid's text, and the line of its file that each row is on. */
export interface GridSource {
  readonly text: string;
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

/** The rows of a grid, and the lines that a NetHack level file puts around them. */
export function splitGrid(text: string): { before: string[]; rows: string[]; after: string[] } {
  const lines = text.replace(/\n$/, "").split("\n");
  const start = lines.findIndex((line) => /^MAP\s*$|^\s*(local \w+ = )?des\.map\b.*\[\[\s*$/.test(line)) + 1;
  const found = start === 0 ? -1 : lines.findIndex((line, index) => index >= start && /^\s*(ENDMAP|\]\])/.test(line));
  const end = found < 0 ? lines.length : found;
  return { before: lines.slice(0, start), rows: lines.slice(start, end), after: lines.slice(end) };
}

/** `#` is a corridor only in a grid that draws its walls with `-` or `|`. */
export function hashMeansWall(rows: readonly string[]): boolean {
  return !rows.some((row) => /[-|]/.test(row));
}

export function readGrid({ text, file, lineOf }: GridSource, isClaimed: (glyph: string) => boolean): ReadGrid {
  const { before, rows } = splitGrid(text);
  const failAt = (y: number, reason: string): never => {
    throw new InputError(reason, { file, line: lineOf(before.length + y) });
  };
  if (rows.length > MAP_LIMITS.side) failAt(MAP_LIMITS.side, `a map has at most ${MAP_LIMITS.side} rows`);
  // Spaces at the end of a row are the stone that would pad it anyway.
  const cells = rows.map((row, y) => {
    const glyphs = [...row];
    glyphs.length = glyphs.findLastIndex((glyph) => glyph !== " ") + 1;
    return glyphs.length <= MAP_LIMITS.side ? glyphs : failAt(y, `a map is at most ${MAP_LIMITS.side} squares wide`);
  });
  const size = { width: Math.max(0, ...cells.map((row) => row.length)), height: rows.length };
  if (size.width === 0) failAt(0, "the grid is empty");
  const hashIsWall = hashMeansWall(rows);
  const terrain = new Uint8Array(areaOf(size)).fill(Terrain.Stone);
  const marks: Mark[] = [];
  cells.forEach((row, y) => {
    row.forEach((glyph, x) => {
      const square = squareAt(size, x, y);
      if (glyph === "\t") failAt(y, `there is a tab at ${x},${y}; its width is unknown, so use spaces in a grid`);
      if (isClaimed(glyph)) marks.push({ glyph, square, fail: (reason) => failAt(y, `${reason} (at ${x},${y})`) });
      terrain[square] =
        (isClaimed(glyph) ? Terrain.Floor : terrainOfGlyph(glyph, hashIsWall)) ??
        failAt(y, `unknown glyph ${quote(glyph)} at ${x},${y}; give it a [legend] entry in a .toml map`);
    });
  });
  return { width: size.width, height: size.height, terrain, marks };
}
