import { ROUTE } from "../../content/areas.js";
import { rulesets } from "../../content/rulesets.js";
import { allSquares, type Square } from "../../core/grid.js";
import { InputError, withOrigin } from "../../core/input-error.js";
import { printable } from "../../core/safe-text.js";
import { isWalkable, Terrain, terrainAt } from "../../engine/terrain.js";
import { readToml, type TomlValue, unixText } from "../toml/read.js";
import { type FramedGrid, frameGrid, isLevelFile } from "./level-file.js";
import { MAP_LIMITS, type MapFile } from "./map-file.js";
import { HERO_KEYS, readHero } from "./read-fields.js";
import { type GridSource, type ReadGrid, readGrid } from "./read-grid.js";
import { type LegendEntry, readFooting, readLegendEntry } from "./read-legend.js";

export const TOP_KEYS = [
  "name",
  "about",
  "rules",
  "try",
  "depth",
  "gehennom",
  "revealed",
  "grid",
  "hero",
  "legend",
  "puzzle",
] as const;

type TopFields = Partial<Record<(typeof TOP_KEYS)[number], TomlValue>>;
export type MapSettings = Pick<
  MapFile,
  "name" | "about" | "rules" | "try" | "depth" | "gehennom" | "revealed" | "puzzle"
>;

/** A map, with how its file spells it. */
export interface MapSource {
  readonly map: MapFile;
  readonly grid: FramedGrid;
  readonly legend: ReadonlyMap<string, LegendEntry>;
  /** The terrain that `[hero]` names. */
  readonly footing: Terrain | undefined;
}

/** With no `@`, as in a grid from a NetHack level file, the hero starts on the up stairs or the first free ground. */
function findStart(grid: ReadGrid, source: GridSource): Square {
  const [hero, second] = grid.marks.filter(({ glyph }) => glyph === "@");
  second?.fail("there is a second @; a map has one hero");
  if (hero !== undefined) return hero.square;
  const marked = new Set(grid.marks.map(({ square }) => square));
  const free = allSquares(grid).filter((square) => isWalkable(terrainAt(grid, square)) && !marked.has(square));
  const start = free.find((square) => terrainAt(grid, square) === Terrain.StairsUp) ?? free[0];
  if (start !== undefined) return start;
  throw new InputError("the grid has no @, and no floor to put the hero on", {
    file: source.file,
    line: source.lineOf(0),
  });
}

export function readSettings(fields: TopFields): MapSettings {
  const puzzle = fields.puzzle?.table(["par", "hint"]);
  return {
    name: fields.name && printable(fields.name.text(80)),
    about: fields.about && printable(fields.about.text().replace(/\s+/g, " ").trim()),
    rules: fields.rules?.name(rulesets),
    try: fields.try && { text: fields.try.text(), line: fields.try.line() },
    depth: fields.depth?.whole(1, ROUTE.length),
    gehennom: fields.gehennom?.flag() ?? false,
    revealed: fields.revealed?.flag() ?? false,
    puzzle: puzzle && { par: puzzle.par?.whole(1, 100) ?? 1, hint: printable(puzzle.hint?.text() ?? "") },
  };
}

function assemble(source: GridSource, fields: TopFields): MapSource {
  const legend = new Map(fields.legend?.entries().map(([glyph, value]) => [glyph, readLegendEntry(glyph, value)]));
  const heroFields = fields.hero?.table(HERO_KEYS) ?? {};
  const grid = readGrid(source, (glyph) => glyph === "@" || legend.has(glyph));
  const start = findStart(grid, source);
  const placed = grid.marks.flatMap((mark) => {
    const entry = legend.get(mark.glyph);
    return entry === undefined ? [] : [{ ...entry, ...mark }];
  });
  placed
    .filter(({ monster }) => monster)
    [MAP_LIMITS.monsters]?.fail(`a map holds at most ${MAP_LIMITS.monsters} monsters`);
  let itemCount = 0;
  for (const { square, terrain, items, site, fail } of placed) {
    grid.terrain[square] = terrain ?? Terrain.Floor;
    itemCount += items.length + (site?.stock.length ?? 0);
    if (itemCount > MAP_LIMITS.floorItems) fail(`a map holds at most ${MAP_LIMITS.floorItems} items outside packs`);
  }
  const footing = readFooting(heroFields.terrain);
  grid.terrain[start] = footing ?? terrainAt(grid, start);
  const map = {
    width: grid.width,
    height: grid.height,
    terrain: grid.terrain,
    // Not first: see `copyOf`. One more shape of map slows every reading of a grid, the engine's too.
    ...readSettings(fields),
    hero: { ...readHero(heroFields), square: start },
    monsters: placed.flatMap(({ square, monster }) => (monster ? [{ ...monster, square }] : [])),
    items: placed.flatMap(({ square, items }) => items.map((item) => ({ square, item }))),
    engravings: placed.flatMap(({ square, engraving }) => (engraving ? [{ square, ...engraving }] : [])),
    sites: placed.flatMap(({ square, site }) => (site ? [{ square, ...site }] : [])),
  };
  return { map, grid: source, legend, footing };
}

/** A `.txt` file is a bare grid and any other file is TOML. Text with no file name is TOML if it sets a key. */
export function isBareGrid(text: string, file: string | undefined): boolean {
  return file === undefined ? !/^[ \t]*\w+[ \t]*=/m.test(text) : /\.(txt|des|lua)$/i.test(file);
}

/** Blanks that share a line with the grid's quotes are no row of it. Counting them as one would shift every square. */
function gridIn(text: string, grid: TomlValue): Pick<GridSource, "lineOf"> & { text: string } {
  const written = grid.text(MAP_LIMITS.bytes);
  const line = grid.line();
  const [, quotes, rest = ""] = /=\s*('''|""")(.*)$/.exec(text.split("\n", line).at(-1) ?? "") ?? [];
  const startsBelow = rest.trim() === "";
  const rows = (startsBelow && rest !== "" ? written.slice(rest.length + 1) : written).replace(/\n[ \t]+$/, "\n");
  return { text: rows, lineOf: (row) => (quotes === undefined ? line : line + row + Number(startsBelow)) };
}

export function readMapSource(source: string, file?: string, level?: string): MapSource {
  if (source.length > MAP_LIMITS.bytes) throw new InputError("a map file is at most 1 MiB", { file });
  const text = unixText(source);
  const frame = (grid: string) => withOrigin({ file }, () => frameGrid(grid, level));
  if (isBareGrid(text, file)) {
    if (!isLevelFile(file) && /^grid\s*=/im.test(text))
      throw new InputError("this is a TOML map; end its name in .toml", { file, line: 1 });
    const grid = frame(text);
    if (isLevelFile(file) && grid.before === "" && /[:=(]|[a-w]/.test(text)) {
      throw new InputError("this level file has no grid: no MAP and no des.map([[ ]])", { file });
    }
    return assemble({ ...grid, file, lineOf: (row) => row + 1 }, {});
  }
  if (!text.includes("=") && /^[ \-|#.]{3,}$/m.test(text) && text.includes("@")) {
    throw new InputError("a bare grid goes in a .txt file, or here as grid = '''...'''", { file, line: 1 });
  }
  const root = readToml(text, file);
  const fields = root.table(TOP_KEYS);
  const grid = fields.grid ?? root.fail("a map needs a grid, as in grid = '''...'''");
  const { text: rows, lineOf } = gridIn(text, grid);
  return assemble({ ...frame(rows), file, lineOf }, fields);
}

/** Reads a map, or throws an `InputError` with the file, line and cause. `level` names one in a level file. */
export function readMap(source: string, file?: string, level?: string): MapFile {
  return readMapSource(source, file, level).map;
}
