import { type Point, pointOf } from "../../core/grid.js";
import { Terrain, terrainAt } from "../../engine/terrain.js";
import { patchToml, type TomlTable } from "../toml/patch.js";
import { unixText } from "../toml/read.js";
import { contentsOf, entryAt } from "./edit-map.js";
import type { MapFile } from "./map-file.js";
import { isBareGrid, type MapSource, readMapSource } from "./read-map.js";
import { entryFields, heroFields, isEmpty, settingsFields } from "./write-fields.js";
import { type Legend, writeGrid } from "./write-grid.js";

/** The file that a map was read from, and how far the map's squares have since moved right and down. */
export interface Original {
  readonly text: string;
  readonly file: string | undefined;
  readonly level?: string | undefined;
  readonly shift: Point;
}

export interface WrittenMap {
  readonly toml: string;
  /** The text for a `.txt` file, if the grid alone says everything. */
  readonly grid: string | undefined;
}

const NO_GRID = { before: "", rows: [], after: "\n" };

function documentOf(map: MapFile, grid: string, legend: Legend, footing: Terrain | undefined): TomlTable {
  const hero = heroFields(map.hero, footing);
  return {
    ...settingsFields(map),
    grid,
    hero: isEmpty(hero) ? undefined : hero,
    legend: legend.size === 0 ? undefined : Object.fromEntries(legend),
  };
}

function legendOf(source: MapSource | undefined): Map<string, TomlTable> {
  return new Map([...(source?.legend ?? [])].map(([glyph, entry]) => [glyph, entryFields(entry)]));
}

/** Whether the hero is still where a grid with no `@` put them, with nothing underfoot that needs the glyph. */
function isUnplaced(map: MapFile, source: MapSource, shift: Point): boolean {
  const [was, now] = [pointOf(source.map, source.map.hero.square), pointOf(map, map.hero.square)];
  const hasStayed = was.x + shift.x === now.x && was.y + shift.y === now.y;
  const ground = terrainAt(map, map.hero.square);
  const isPlain = ground === terrainAt(source.map, source.map.hero.square) && !contentsOf(map).has(map.hero.square);
  return hasStayed && isPlain && !source.grid.rows.some((row) => row.includes("@"));
}

/** Writes a map. Given its original, it keeps that file's comments, glyphs, spelling and line ends. */
export function writeMap(map: MapFile, original?: Original): WrittenMap {
  const source = original && readMapSource(original.text, original.file, original.level);
  const placed = spellMap(map, original, source, true);
  if (original === undefined || source === undefined || !isUnplaced(map, source, original.shift)) return placed;
  // A bare grid never gains an `@` that nobody placed. TOML gains one if the hero would otherwise start elsewhere.
  const { toml, grid } = spellMap(map, original, source, false);
  const startsThere = readMapSource(toml, "a.toml").map.hero.square === map.hero.square;
  return { toml: startsThere ? toml : placed.toml, grid };
}

function spellMap(
  map: MapFile,
  original: Original | undefined,
  source: MapSource | undefined,
  hasAt: boolean,
): WrittenMap {
  const { before, rows: oldRows, after } = source?.grid ?? NO_GRID;
  const oldLegend = legendOf(source);
  const spelling = {
    rows: oldRows,
    legend: new Map([...oldLegend].filter(([glyph]) => glyph !== "@")),
    shift: original?.shift ?? { x: 0, y: 0 },
  };
  const drawn = writeGrid(map, spelling, hasAt);
  const rows = drawn.rows.join("\n");
  const oldGrid = before + oldRows.join("\n") + after;
  const grid = before + rows + (after || (rows.endsWith("\n") ? "\n" : ""));

  // The ground under the hero is named in `[hero]`, unless the legend's `@` already names it.
  const ground = terrainAt(map, map.hero.square);
  const isInLegend = source?.legend.get("@")?.terrain === ground;
  const underfoot = entryFields({ ...entryAt(map, map.hero.square), terrain: isInLegend ? ground : undefined });
  const entries = new Map(drawn.legend);
  if (oldLegend.has("@") || !isEmpty(underfoot)) entries.set("@", (!hasAt && oldLegend.get("@")) || underfoot);
  const order = [...new Set([...oldLegend.keys(), ...entries.keys()])];
  const legend = new Map([...entries].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
  const isImplied = source?.footing !== ground && (!hasAt || isInLegend || ground === Terrain.Floor);
  const wanted = documentOf(map, grid, legend, isImplied ? undefined : ground);

  const isPatched = original !== undefined && source !== undefined && !isBareGrid(original.text, original.file);
  // In TOML, a changed grid is a block of lines.
  const block = grid === oldGrid || grid.endsWith("\n") ? grid : `${grid}\n`;
  const toml = isPatched
    ? patchToml(unixText(original.text), documentOf(source.map, oldGrid, oldLegend, source.footing), {
        ...wanted,
        grid: block,
      })
    : patchToml("", {}, { ...wanted, grid: `${rows}\n` });
  const { text: was = "" } = original ?? {};
  const ended = (text: string): string =>
    (was.startsWith("\uFEFF") ? "\uFEFF" : "") + text.replaceAll("\n", /\r\n?/.exec(was)?.[0] ?? "\n");
  return { toml: ended(toml), grid: isEmpty({ ...wanted, grid: undefined }) ? ended(grid) : undefined };
}
