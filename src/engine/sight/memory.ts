import type { Square } from "../../core/grid.js";
import type { FloorItem, Level } from "../state.js";
import { APPARENT_TERRAIN, terrainAt } from "../terrain.js";

export function rememberTerrain(level: Level, square: Square): void {
  level.memory[square] = APPARENT_TERRAIN[terrainAt(level, square)] ?? 0;
}

/** Replaces what the hero remembers of the floor's items, on the squares that are noticed. */
export function rememberItems(level: Level, isNoticed: (lying: FloorItem) => boolean): void {
  const { items, rememberedItems } = level;
  const isNew = (lying: FloorItem): boolean => !rememberedItems.includes(lying) && isNoticed(lying);
  const isGone = (lying: FloorItem): boolean => !items.includes(lying) && isNoticed(lying);
  if (!items.some(isNew) && !rememberedItems.some(isGone)) return;
  level.rememberedItems = rememberedItems.filter((lying) => !isNoticed(lying)).concat(items.filter(isNoticed));
}

export function revealMap(level: Level): void {
  for (let square = 0; square < level.memory.length; square++) rememberTerrain(level, square);
}
