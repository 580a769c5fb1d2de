import { rulesets } from "../content/rulesets.js";
import { monsters } from "../content/species.js";
import { allSquares, type Square } from "../core/grid.js";
import { InputError } from "../core/input-error.js";
import { NameIndex, printable, quote } from "../core/names.js";
import { readToml, type TomlValue } from "../core/toml.js";
import { LONGEST_ENGRAVING } from "../engine/hero/engraving.js";
import { type Alertness, SITE_KINDS, type SiteKind } from "../engine/state.js";
import { isSolid, isWalkable, Terrain, terrainAt } from "../engine/terrain.js";
import { MAP_LIMITS, type MapFile, type MapItem, type MapMonster } from "./map-file.js";
import { CREATURE_KEYS, HERO_KEYS, readCreature, readHero, readItems, terrains } from "./read-fields.js";
import { type GridSource, type ReadGrid, readGrid } from "./read-grid.js";

const TOP_KEYS = [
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
const MONSTER_KEYS = [...CREATURE_KEYS, "alertness"] as const;
const LEGEND_KEYS = [...MONSTER_KEYS, "monster", "items", "engraving", "burned", "site", "stock"] as const;
const alertnesses = NameIndex.ofWords<Alertness>("alertness", ["awake", "dozing", "sleeping"]);
const sites = NameIndex.ofWords("site", SITE_KINDS);

interface LegendEntry {
  readonly terrain: Terrain | undefined;
  readonly monster: Omit<MapMonster, "square"> | undefined;
  readonly items: readonly MapItem[];
  readonly engraving: { readonly text: string; readonly burned: boolean } | undefined;
  readonly site: { readonly kind: SiteKind; readonly stock: readonly MapItem[] } | undefined;
}

function readFooting(value: TomlValue | undefined): Terrain | undefined {
  const terrain = value?.name(terrains);
  return terrain !== undefined && isSolid(terrain) ? value?.fail("nobody can stand inside solid terrain") : terrain;
}

function readLegendEntry(glyph: string, value: TomlValue): LegendEntry {
  if ([...glyph].length !== 1) value.fail(`a legend key is one character, and ${quote(glyph)} is not`);
  const fields = value.table(LEGEND_KEYS);
  if (glyph === "@") fields.monster?.fail('"@" is the hero; give the monster another character');
  for (const key of MONSTER_KEYS)
    if (key !== "terrain" && !fields.monster) fields[key]?.fail(`"${key}" needs a "monster" beside it`);
  if (!fields.site) fields.stock?.fail('"stock" needs a "site" beside it');
  if (!fields.engraving) fields.burned?.fail('"burned" needs an "engraving" beside it');
  return {
    terrain: fields.monster || glyph === "@" ? readFooting(fields.terrain) : fields.terrain?.name(terrains),
    monster: fields.monster && {
      ...readCreature(fields),
      species: fields.monster.name(monsters),
      alertness: fields.alertness?.name(alertnesses) ?? "awake",
    },
    items: fields.items ? readItems(fields.items) : [],
    engraving: fields.engraving && {
      text: printable(fields.engraving.text(LONGEST_ENGRAVING)),
      burned: fields.burned?.flag() ?? false,
    },
    site: fields.site && { kind: fields.site.name(sites), stock: fields.stock ? readItems(fields.stock) : [] },
  };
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
    line: source.firstLine(),
  });
}

function assemble(source: GridSource, fields: Partial<Record<(typeof TOP_KEYS)[number], TomlValue>>): MapFile {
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
  grid.terrain[start] = readFooting(heroFields.terrain) ?? terrainAt(grid, start);
  const puzzle = fields.puzzle?.table(["par", "hint"]);
  return {
    name: fields.name && printable(fields.name.text(80)),
    about: fields.about && printable(fields.about.text().replace(/\s+/g, " ").trim()),
    rules: fields.rules?.name(rulesets),
    try: fields.try && { text: fields.try.text(), line: fields.try.line() },
    depth: fields.depth?.whole(1, 8),
    gehennom: fields.gehennom?.flag() ?? false,
    revealed: fields.revealed?.flag() ?? false,
    puzzle: puzzle && { par: puzzle.par?.whole(1, 100) ?? 1, hint: printable(puzzle.hint?.text() ?? "") },
    width: grid.width,
    height: grid.height,
    terrain: grid.terrain,
    hero: { ...readHero(heroFields), square: start },
    monsters: placed.flatMap(({ square, monster }) => (monster ? [{ ...monster, square }] : [])),
    items: placed.flatMap(({ square, items }) => items.map((item) => ({ square, item }))),
    engravings: placed.flatMap(({ square, engraving }) => (engraving ? [{ ...engraving, square }] : [])),
    sites: placed.flatMap(({ square, site }) => (site ? [{ ...site, square }] : [])),
  };
}

/** A `.txt` file is a bare grid and any other file is TOML. Text with no file name is TOML if it sets a key. */
export function isBareGrid(text: string, file: string | undefined): boolean {
  return file === undefined ? !/^[ \t]*\w+[ \t]*=/m.test(text) : /\.(txt|des|lua)$/i.test(file);
}

/** Reads a map, or throws an `InputError` with the file, line and cause. */
export function readMap(source: string, file?: string): MapFile {
  if (source.length > MAP_LIMITS.bytes) throw new InputError("a map file is at most 1 MiB", { file });
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  if (isBareGrid(text, file)) return assemble({ text, file, firstLine: () => 1 }, {});
  const root = readToml(text, file);
  const fields = root.table(TOP_KEYS);
  const grid = fields.grid ?? root.fail("a map needs a grid, as in grid = '''...'''");
  // TOML drops a line break that comes straight after the opening quotes.
  const firstLine = (): number =>
    grid.line() + (/=\s*('''|""")$/.test(text.split("\n")[grid.line() - 1] ?? "") ? 1 : 0);
  return assemble({ text: grid.text(MAP_LIMITS.bytes), file, firstLine }, fields);
}
