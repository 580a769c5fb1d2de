import { readdirSync } from "node:fs";
import { join } from "node:path";
import { MAP_LIMITS, type MapFile } from "../formats/maps/map-file.js";
import { readMap } from "../formats/maps/read-map.js";
import { hasStatusLines } from "../formats/screens/status.js";
import { packagePath } from "./folders.js";
import { readFileBytes, textOf } from "./read-text.js";

/** A BOM is kept, so that the lab can write it back. */
export function readMapText(path: string): string {
  const bytes = readFileBytes(path, MAP_LIMITS.bytes);
  // IBMgraphics saved byte for byte is not UTF-8, and the screen reader knows its Latin-1 look.
  if (bytes.toString().includes("\uFFFD") && hasStatusLines(bytes.toString("latin1"))) return bytes.toString("latin1");
  return (bytes.toString("utf8", 0, 3) === "\uFEFF" ? "\uFEFF" : "") + textOf(bytes, path);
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
