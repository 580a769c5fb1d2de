import type { Point } from "../../core/grid.js";
import type { Scene } from "./scene.js";

type PlacedGlyph = Point & { readonly glyph: string };

/** Only the hero is `@`, so a human monster is `p`. */
export function monsterGlyph({ glyph }: { readonly glyph: string }): string {
  return glyph === "@" ? "p" : glyph;
}

/** Rows of terrain with the monsters and the hero standing on them. */
export function pictureOf(terrain: readonly string[], monsters: readonly PlacedGlyph[], hero: Point): string[] {
  const rows = terrain.slice();
  const put = ({ x, y }: Point, glyph: string): void => {
    const row = rows[y] ?? "";
    rows[y] = row.slice(0, x) + glyph + row.slice(x + 1);
  };
  for (const monster of monsters) put(monster, monsterGlyph(monster));
  put(hero, "@");
  return rows;
}

/** A scene for people to read, blank where it has never been seen. Monsters cover the `marks`. */
export function knownMap({ terrain, monsters, hero }: Scene, marks: readonly PlacedGlyph[] = []): string[] {
  const known = terrain.map((row) => row.replaceAll("?", " "));
  return pictureOf(known, [...marks, ...monsters], hero).map((row) => row.trimEnd());
}
