import { MAP_LIMITS, type MapFile } from "../levels/map-file.js";
import { readMap } from "../levels/read-map.js";
import { readTextFile } from "./read-text.js";

export function readMapText(path: string): string {
  return readTextFile(path, MAP_LIMITS.bytes);
}

/** Reads a map from a path, or from standard input for `-`. */
export function readMapFile(path: string): MapFile {
  return readMap(readMapText(path), path === "-" ? undefined : path);
}
