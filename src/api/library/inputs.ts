import type { MapFile } from "../../formats/maps/map-file.js";
import { readMap } from "../../formats/maps/read-map.js";
import { dailySeed as seedOfDay } from "../../play/start/seed.js";
import { readMapFile } from "../../storage/map-file.js";
import { checkArgument, TEXT } from "./arguments.js";

export function loadMap(path: string): MapFile {
  checkArgument("loadMap's path", path, TEXT);
  return readMapFile(path);
}

/** `file` is what errors call the text. */
export function parseMap(text: string, file?: string): MapFile {
  checkArgument("parseMap's map", text, TEXT);
  if (file !== undefined) checkArgument("parseMap's file name", file, TEXT);
  return readMap(text, file);
}

/** The seed of `--daily` on that date. */
export function dailySeed(date: Date): string {
  checkArgument("dailySeed's date", date, ["a valid Date", (value) => value instanceof Date && !Number.isNaN(+value)]);
  return seedOfDay(date);
}
