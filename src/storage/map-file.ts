import { MAP_LIMITS, type MapFile } from "../levels/map-file.js";
import { readMap } from "../levels/read-map.js";
import { readTextFile } from "./read-text.js";

/** Reads a map from a path, or from standard input for `-`. */
export function readMapFile(path: string): MapFile {
  return readMap(readTextFile(path, MAP_LIMITS.bytes), path === "-" ? undefined : path);
}
