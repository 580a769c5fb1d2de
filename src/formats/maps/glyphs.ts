import { TERRAINS, Terrain, terrainRecord } from "../../engine/terrain.js";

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
