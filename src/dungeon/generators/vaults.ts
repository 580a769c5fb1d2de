import arena from "../../../maps/vaults/arena.toml?raw";
import chapel from "../../../maps/vaults/chapel.toml?raw";
import sanctum from "../../../maps/vaults/sanctum.toml?raw";
import shrine from "../../../maps/vaults/shrine.toml?raw";
import stable from "../../../maps/vaults/stable.toml?raw";
import stronghold from "../../../maps/vaults/stronghold.toml?raw";
import study from "../../../maps/vaults/study.toml?raw";
import temple from "../../../maps/vaults/temple.toml?raw";
import throne from "../../../maps/vaults/throne.toml?raw";
import town from "../../../maps/vaults/town.toml?raw";
import { allSquares, type Square, xOf, yOf } from "../../core/grid.js";
import { Terrain, terrainAt } from "../../engine/terrain.js";
import type { MapFile } from "../../formats/maps/map-file.js";
import { readMap } from "../../formats/maps/read-map.js";
import type { Sketch } from "./sketch.js";

const SOURCES = { arena, chapel, sanctum, shrine, stable, stronghold, study, temple, throne, town };
export type VaultName = keyof typeof SOURCES;

const parsed = new Map<VaultName, MapFile>();

export function vaultNamed(name: VaultName): MapFile {
  const vault = parsed.get(name) ?? readMap(SOURCES[name], `${name}.toml`);
  parsed.set(name, vault);
  return vault;
}

/**
 * Copies a vault in, and returns the square of its `@`. Its stone leaves what was there. Its monsters only mark posts,
 * and its items the "hoard": the tables in src/content say who and what is really there.
 */
export function stamp(sketch: Sketch, vault: MapFile, left: number, top: number): Square {
  const moved = (square: Square): Square => sketch.at(left + xOf(vault, square), top + yOf(vault, square));
  for (const square of allSquares(vault)) {
    const terrain = terrainAt(vault, square);
    if (terrain === Terrain.Stone) continue;
    const to = moved(square);
    if (terrain === Terrain.StairsDown) sketch.mark("stairs", to);
    sketch.terrain[to] = terrain === Terrain.StairsDown ? Terrain.Floor : terrain;
    sketch.fixed[to] = 1;
  }
  const fromWest = vault.monsters.toSorted((one, other) => xOf(vault, one.square) - xOf(vault, other.square));
  for (const { species, square } of fromWest) {
    if (species.traits.inert) sketch.standMirror(moved(square));
    else sketch.mark(species.name, moved(square));
  }
  sketch.mark("hoard", ...vault.items.map(({ square }) => moved(square)));
  for (const { square, text, burned } of vault.engravings)
    sketch.engravings.push({ square: moved(square), text, burned, carved: false });
  for (const { kind, square } of vault.sites) sketch.sites.push({ kind, square: moved(square) });
  return moved(vault.hero.square);
}

/** A generator that draws a whole level from one vault. */
export function wholeLevel(name: VaultName): (sketch: Sketch) => void {
  return (sketch) => sketch.mark("start", stamp(sketch, vaultNamed(name), 0, 0));
}
