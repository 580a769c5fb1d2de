import { Terrain } from "../../engine/terrain.js";

/** The glyphs of NetHack's level files. Where several mean one terrain, the first is the one that we write. */
const GLYPHS: readonly (readonly [string, Terrain])[] = [
  [".{\\_BKAC", Terrain.Floor],
  ["-|", Terrain.Wall],
  [" x", Terrain.Stone],
  ["#H", Terrain.Corridor],
  ["<", Terrain.StairsUp],
  [">", Terrain.StairsDown],
  ["+S", Terrain.ClosedDoor],
  ["'", Terrain.OpenDoor],
  ["P", Terrain.Pool],
  ["}W", Terrain.Moat],
  ["I", Terrain.Ice],
  ["L", Terrain.Lava],
  ["T", Terrain.Tree],
  ["F", Terrain.Bars],
  ['"', Terrain.Hedge],
  ["&", Terrain.Trifid],
  ["^", Terrain.Pit],
];

const BY_GLYPH = new Map(GLYPHS.flatMap(([glyphs, terrain]) => [...glyphs].map((glyph) => [glyph, terrain] as const)));

/** In a grid with no `-` or `|`, `#` is a wall. */
export function terrainOfGlyph(glyph: string, hashIsWall: boolean): Terrain | undefined {
  return glyph === "#" && hashIsWall ? Terrain.Wall : BY_GLYPH.get(glyph);
}

/** Undefined for the terrain that only a legend can give: a doorway and a frozen moat. */
export function glyphOfTerrain(terrain: Terrain): string | undefined {
  return GLYPHS.find(([, each]) => each === terrain)?.[0].charAt(0);
}
