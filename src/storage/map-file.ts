import { readdirSync } from "node:fs";
import { join } from "node:path";
import { MAP_LIMITS, type MapFile } from "../formats/maps/map-file.js";
import { readMap } from "../formats/maps/read-map.js";
import { packagePath } from "./folders.js";
import { readTextFile } from "./read-text.js";

export function readMapText(path: string): string {
  return readTextFile(path, MAP_LIMITS.bytes);
}

/** Reads a map from a path, or from standard input for `-`. */
export function readMapFile(path: string): MapFile {
  return readMap(readMapText(path), path === "-" ? undefined : path);
}

/** The paths of the maps that come with the program, in the order of their names. */
export function shippedMaps(kind: "examples" | "puzzles"): string[] {
  const folder = packagePath("maps", kind);
  return readdirSync(folder)
    .filter((name) => name.endsWith(".toml"))
    .sort()
    .map((name) => join(folder, name));
}
