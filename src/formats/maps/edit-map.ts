import { areaOf, type Grid, type Point, type Square, squareAt, xOf, yOf } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import { isSolid, Terrain, terrainAt } from "../../engine/terrain.js";
import { tomlValueOf } from "../toml/read.js";
import { MAP_LIMITS, type MapFile } from "./map-file.js";
import { HERO_KEYS, readHero } from "./read-fields.js";
import type { LegendEntry } from "./read-legend.js";
import { readFooting } from "./read-legend.js";

// A map is never changed in place. Each edit gives a map that could have been read from a file.

export const BARE_FLOOR: LegendEntry = {
  terrain: undefined,
  monster: undefined,
  items: [],
  engraving: undefined,
  site: undefined,
};

export function bareGround(map: MapFile, square: Square): LegendEntry {
  return { ...BARE_FLOOR, terrain: terrainAt(map, square) };
}

/** What stands, lies or is written on each square that has more than terrain. The hero is not among it. */
export function contentsOf(map: MapFile): Map<Square, LegendEntry> {
  const entries = new Map<Square, LegendEntry>();
  const put = (square: Square, part: Partial<LegendEntry>) =>
    entries.set(square, { ...(entries.get(square) ?? bareGround(map, square)), ...part });
  for (const { square, ...monster } of map.monsters) put(square, { monster });
  for (const { square, item } of map.items) put(square, { items: [...(entries.get(square)?.items ?? []), item] });
  for (const { square, ...engraving } of map.engravings) put(square, { engraving });
  for (const { square, ...site } of map.sites) put(square, { site });
  return entries;
}

export function entryAt(map: MapFile, square: Square): LegendEntry {
  return contentsOf(map).get(square) ?? bareGround(map, square);
}

export function isOccupied(map: MapFile, square: Square): boolean {
  return map.hero.square === square || map.monsters.some((monster) => monster.square === square);
}

/** Gives each square its entry. An entry with no terrain leaves the ground as it is, unless that would bury someone. */
export function withEntries(map: MapFile, entries: ReadonlyMap<Square, LegendEntry>): MapFile {
  const terrain = map.terrain.slice();
  for (const [square, entry] of entries) {
    const isHero = square === map.hero.square;
    if (isHero && entry.monster) throw new InputError("the hero stands there");
    const ground = entry.terrain ?? terrainAt(map, square);
    terrain[square] = isSolid(ground) && (isHero || entry.monster) ? Terrain.Floor : ground;
  }
  const merged = <T extends { readonly square: Square }>(
    old: readonly T[],
    partsOf: (entry: LegendEntry) => (Omit<T, "square"> | undefined)[],
  ): T[] =>
    [
      ...old.filter(({ square }) => !entries.has(square)),
      ...[...entries].flatMap(([square, entry]) =>
        partsOf(entry).flatMap((part) => (part ? [{ ...part, square } as T] : [])),
      ),
    ].sort((a, b) => a.square - b.square);
  const monsters = merged(map.monsters, ({ monster }) => [monster]);
  const items = merged(map.items, (entry) => entry.items.map((item) => ({ item })));
  const sites = merged(map.sites, ({ site }) => [site]);
  if (monsters.length > MAP_LIMITS.monsters)
    throw new InputError(`a map holds at most ${MAP_LIMITS.monsters} monsters`);
  if (sites.reduce((count, { stock }) => count + stock.length, items.length) > MAP_LIMITS.floorItems) {
    throw new InputError(`a map holds at most ${MAP_LIMITS.floorItems} items outside packs`);
  }
  return {
    ...map,
    terrain,
    monsters,
    items,
    sites,
    engravings: merged(map.engravings, ({ engraving }) => [engraving]),
  };
}

export function withEntry(map: MapFile, square: Square, entry: LegendEntry): MapFile {
  return withEntries(map, new Map([[square, entry]]));
}

/** Solid terrain goes around whoever stands in its way. */
export function withTerrain(map: MapFile, squares: readonly Square[], paint: Terrain): MapFile {
  if (squares.every((square) => terrainAt(map, square) === paint)) return map;
  const terrain = map.terrain.slice();
  for (const square of squares) terrain[square] = paint;
  if (isSolid(paint)) for (const { square } of [map.hero, ...map.monsters]) terrain[square] = terrainAt(map, square);
  return { ...map, terrain };
}

/** Moves the hero or a monster to a free square. */
export function withMove(map: MapFile, from: Square, to: Square): MapFile {
  if (from === to) return map;
  if (isOccupied(map, to)) throw new InputError("someone already stands there");
  if (isSolid(terrainAt(map, to))) throw new InputError("nobody can stand inside solid terrain");
  if (from === map.hero.square) return { ...map, hero: { ...map.hero, square: to } };
  const monsters = map.monsters.map((monster) => (monster.square === from ? { ...monster, square: to } : monster));
  return { ...map, monsters: monsters.sort((a, b) => a.square - b.square) };
}

/** The map at another size, moved right and down by `shift`. New squares are stone. */
export function resized(map: MapFile, { width, height }: Grid, shift: Point): MapFile {
  if (Math.max(width, height) > MAP_LIMITS.side) {
    throw new InputError(`a map is at most ${MAP_LIMITS.side} squares wide and high`);
  }
  const size = { width, height };
  const terrain = new Uint8Array(areaOf(size)).fill(Terrain.Stone);
  for (let y = 0; y < map.height; y++) {
    const row = map.terrain.subarray(squareAt(map, 0, y), squareAt(map, Math.min(map.width, width), y));
    terrain.set(row, squareAt(size, shift.x, y + shift.y));
  }
  const move = <T extends { readonly square: Square }>(thing: T): T => ({
    ...thing,
    square: squareAt(size, xOf(map, thing.square) + shift.x, yOf(map, thing.square) + shift.y),
  });
  return {
    ...map,
    ...size,
    terrain,
    hero: move(map.hero),
    monsters: map.monsters.map(move),
    items: map.items.map(move),
    engravings: map.engravings.map(move),
    sites: map.sites.map(move),
  };
}

/** Drops columns of bare stone on the right, as a file does, where they are only trailing spaces. */
export function trimmed(map: MapFile): MapFile {
  const things = [map.hero, ...map.items, ...map.engravings, ...map.sites];
  const isBare = (x: number): boolean => {
    for (let y = 0; y < map.height; y++) if (terrainAt(map, squareAt(map, x, y)) !== Terrain.Stone) return false;
    return things.every(({ square }) => xOf(map, square) !== x);
  };
  let { width } = map;
  while (isBare(width - 1)) width--;
  return width === map.width ? map : resized(map, { width, height: map.height }, { x: 0, y: 0 });
}

/** Gives the hero these keys of `[hero]`, checked as if a file had said so. */
export function withHero(map: MapFile, table: Record<string, unknown>): MapFile {
  const { square } = map.hero;
  const fields = tomlValueOf(table).table(HERO_KEYS);
  const footing = readFooting(fields.terrain);
  const ground = footing === undefined ? map : withTerrain(map, [square], footing);
  return { ...ground, hero: { ...readHero(fields), square } };
}
