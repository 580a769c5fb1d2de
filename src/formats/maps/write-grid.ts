import { allSquares, type Point, type Square, squareAt, xOf, yOf } from "../../core/grid.js";
import { Terrain, terrainAt } from "../../engine/terrain.js";
import { isSameData, type TomlTable } from "../toml/patch.js";
import { BARE_FLOOR, bareGround, contentsOf } from "./edit-map.js";
import type { MapFile } from "./map-file.js";
import { glyphOfTerrain, hashMeansWall, terrainOfGlyph } from "./read-grid.js";
import { entryFields } from "./write-fields.js";

export type Legend = ReadonlyMap<string, TomlTable>;

/** How an earlier version of the map was written, and how far its squares have since moved right and down. */
export interface Spelling {
  readonly rows: readonly string[];
  readonly legend: Legend;
  readonly shift: Point;
}

function* spareGlyphs(): Generator<string, never> {
  yield* "abcdefghijklmnopqrstuvwxyzDEGJNOQRUVXYZ0123456789";
  for (let code = 0xc0; ; code++)
    if (/[\p{Lu}\p{Ll}\p{Lo}]/u.test(String.fromCodePoint(code))) yield String.fromCodePoint(code);
}

function wallGlyph(map: MapFile, square: Square): string {
  const isWall = (dx: number, dy: number): boolean =>
    terrainAt(map, squareAt(map, xOf(map, square) + dx, yOf(map, square) + dy)) === Terrain.Wall;
  return !isWall(-1, 0) && !isWall(1, 0) && (isWall(0, -1) || isWall(0, 1)) ? "|" : "-";
}

/**
 * Gives each square that needs a legend entry a glyph. An entry keeps its glyph if it is unchanged, or if it is the
 * changed form of one that is gone.
 */
function chooseGlyphs(
  needs: ReadonlyMap<Square, TomlTable>,
  old: Spelling,
  oldGlyph: (square: Square) => string,
  glyphs: string[],
): Map<string, TomlTable> {
  const drawn = new Set(old.rows.join(""));
  const legend = new Map([...old.legend].filter(([glyph]) => !drawn.has(glyph)));
  const byContent = new Map([...old.legend].map(([glyph, fields]) => [JSON.stringify(fields), glyph]));
  const spare = spareGlyphs();
  const isVacant = (glyph: string): boolean => old.legend.has(glyph) && !legend.has(glyph);
  const unused = ({ monster }: TomlTable): string => {
    let glyph = typeof monster === "string" ? monster.charAt(0).toLowerCase() : spare.next().value;
    while (old.legend.has(glyph) || legend.has(glyph) || glyph === "x") glyph = spare.next().value;
    return glyph;
  };
  // Each choice is a round over the squares left. From the second on, a glyph that already has this content comes first.
  const choices: ((fields: TomlTable, was: string) => string | undefined)[] = [
    (fields, was) => (isSameData(old.legend.get(was), fields) ? was : undefined),
    () => undefined,
    (fields, was) => (isVacant(was) && isSameData(old.legend.get(was)?.monster, fields.monster) ? was : undefined),
    (fields) =>
      [...old.legend].find(
        ([glyph, { monster }]) => monster && isSameData(monster, fields.monster) && isVacant(glyph),
      )?.[0] ?? unused(fields),
  ];
  for (const [round, choose] of choices.entries()) {
    for (const [square, fields] of needs) {
      if (glyphs[square] !== undefined) continue;
      const content = JSON.stringify(fields);
      const glyph = (round > 0 ? byContent.get(content) : undefined) ?? choose(fields, oldGlyph(square));
      if (glyph === undefined) continue;
      const former = JSON.stringify(old.legend.get(glyph));
      if (byContent.get(former) === glyph) byContent.delete(former);
      byContent.set(content, glyph);
      legend.set(glyph, fields);
      glyphs[square] = glyph;
    }
  }
  return legend;
}

/** The rows of a map's grid, and the legend for all but `@`. Glyphs stay as they were wherever they still fit. */
export function writeGrid(map: MapFile, old: Spelling, hasAt: boolean): { rows: string[]; legend: Legend } {
  const cells = old.rows.map((row) => [...row]);
  const oldGlyph = (square: Square): string =>
    cells[yOf(map, square) - old.shift.y]?.[xOf(map, square) - old.shift.x] ?? " ";
  const contents = contentsOf(map);
  const isBare = (square: Square): boolean => square !== map.hero.square && !contents.has(square);
  const squares = allSquares(map);
  const spellOut = (square: Square) => contents.set(square, bareGround(map, square));
  for (const square of squares) {
    const was = old.legend.get(oldGlyph(square));
    const isPlain = was !== undefined && isBare(square);
    if (isPlain && isSameData(was, entryFields(bareGround(map, square)))) spellOut(square);
  }
  // Spaces at the end of every row would make the map narrower.
  const edge = squares.filter((square) => xOf(map, square) === map.width - 1);
  if (edge.every((square) => isBare(square) && terrainAt(map, square) === Terrain.Stone)) spellOut(edge[0] ?? 0);
  const has = (terrain: Terrain): boolean => squares.some((at) => terrainAt(map, at) === terrain && isBare(at));
  const canDrawHashes = old.rows.length > 0 && !has(Terrain.Corridor);
  const hashIsWall = hashMeansWall(old.rows) && (canDrawHashes || !has(Terrain.Wall));

  const glyphs: string[] = [];
  const needs = new Map<Square, TomlTable>();
  glyphs[map.hero.square] = hasAt ? "@" : oldGlyph(map.hero.square);
  for (const square of squares) {
    const terrain = terrainAt(map, square);
    const fits = (glyph: string | undefined): glyph is string =>
      glyph !== undefined &&
      !old.legend.has(glyph) &&
      terrainOfGlyph(glyph, hashIsWall) === terrain &&
      !(hashIsWall && "-|".includes(glyph));
    const usual = terrain !== Terrain.Wall ? glyphOfTerrain(terrain) : hashIsWall ? "#" : wallGlyph(map, square);
    const glyph = isBare(square) ? [oldGlyph(square), usual, "H"].find(fits) : undefined;
    if (glyph !== undefined) glyphs[square] = glyph;
    else if (square !== map.hero.square)
      needs.set(square, entryFields(contents.get(square) ?? bareGround(map, square)));
  }
  const legend = chooseGlyphs(needs, old, oldGlyph, glyphs);
  const isPadded = old.rows.some((row) => /[ x]$/.test(row));
  const rows = Array.from({ length: map.height }, (_, y) => {
    const drawn = glyphs.slice(squareAt(map, 0, y), squareAt(map, map.width, y));
    // The stone that ended a row still does, since a level file's rows must be of one length.
    const was = [...Array<string>(old.shift.x).fill(" "), ...(cells[y - old.shift.y] ?? [])];
    const padding = was.slice(map.width).map((glyph) => (glyph === "x" && !old.legend.has(glyph) ? glyph : " "));
    const row = [...drawn, ...padding];
    const keptLength = isPadded ? was.length : 0;
    return row.slice(0, Math.max(keptLength, row.findLastIndex((glyph) => glyph !== " ") + 1)).join("");
  });
  // A legend may have claimed `-` and `|`, and whether they are drawn then changes what `#` means.
  if (hashIsWall === hashMeansWall(rows) || legend.has("#")) return { rows, legend };
  if (!hashIsWall) return { rows: rows.map((row) => row.replaceAll("#", "H")), legend };
  if (rows.some((row) => row.includes("#"))) legend.set("#", entryFields({ ...BARE_FLOOR, terrain: Terrain.Wall }));
  return { rows, legend };
}
