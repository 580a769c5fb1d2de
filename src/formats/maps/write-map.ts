import type { Point } from "../../core/grid.js";
import { Terrain, terrainAt } from "../../engine/terrain.js";
import { patchToml, type TomlTable } from "../toml/patch.js";
import { unixText } from "../toml/read.js";
import { entryAt } from "./edit-map.js";
import type { MapFile } from "./map-file.js";
import { splitGrid } from "./read-grid.js";
import { isBareGrid, type MapSource, readMapSource } from "./read-map.js";
import { entryFields, heroFields, isEmpty, settingsFields } from "./write-fields.js";
import { type Legend, writeGrid } from "./write-grid.js";

/** The file that a map was read from, and how far the map's squares have since moved right and down. */
export interface Original {
  readonly text: string;
  readonly file: string | undefined;
  readonly shift: Point;
}

export interface WrittenMap {
  readonly toml: string;
  /** The text for a `.txt` file, if the grid alone says everything. */
  readonly grid: string | undefined;
}

const NO_LINES = { before: [], rows: [], after: [] };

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

function isSection(path: readonly string[]): boolean {
  return path.length === 1 || (path.length === 2 && path[0] === "legend");
}

/** Writes a map. Given its original, it keeps that file's comments, glyphs, spelling and line ends. */
export function writeMap(map: MapFile, original?: Original): WrittenMap {
  const source = original && readMapSource(original.text, original.file);
  const { before, rows: oldRows, after } = source === undefined ? NO_LINES : splitGrid(source.grid);
  const oldLegend = legendOf(source);
  const drawn = writeGrid(map, {
    rows: oldRows,
    legend: new Map([...oldLegend].filter(([glyph]) => glyph !== "@")),
    shift: original?.shift ?? { x: 0, y: 0 },
  });
  const isSame = drawn.rows.join("\n") === oldRows.map((row) => row.replace(/ +$/, "")).join("\n");
  const grid = source !== undefined && isSame ? source.grid : `${[...before, ...drawn.rows, ...after].join("\n")}\n`;

  // The ground under the hero is named in `[hero]`, unless the legend's `@` already names it.
  const ground = terrainAt(map, map.hero.square);
  const isInLegend = source?.legend.get("@")?.terrain === ground;
  const underfoot = entryFields({ ...entryAt(map, map.hero.square), terrain: isInLegend ? ground : undefined });
  const legend = isEmpty(underfoot) ? drawn.legend : new Map([...drawn.legend, ["@", underfoot]]);
  const isImplied = source?.footing !== ground && (isInLegend || ground === Terrain.Floor);
  const wanted = documentOf(map, grid, legend, isImplied ? undefined : ground);

  const isPatched = original !== undefined && source !== undefined && !isBareGrid(original.text, original.file);
  const toml = isPatched
    ? patchToml(
        unixText(original.text),
        documentOf(source.map, source.grid, oldLegend, source.footing),
        wanted,
        isSection,
      )
    : patchToml("", {}, wanted, isSection);
  const ended = (text: string): string => (original?.text.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
  return { toml: ended(toml), grid: isEmpty({ ...wanted, grid: undefined }) ? ended(grid) : undefined };
}
