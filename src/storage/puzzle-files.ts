import { basename } from "node:path";
import type { Puzzle } from "../play/puzzles/puzzle.js";
import { readMapFile, shippedMaps } from "./map-file.js";

/** The puzzles in the order of their files, which are named like `02-bank-shot.toml`. */
export function readPuzzles(): Puzzle[] {
  return shippedMaps("puzzles").map((path) => {
    const map = readMapFile(path);
    const id = basename(path, ".toml").replace(/^\d+-/, "");
    return { id, name: map.name ?? id, about: map.about ?? "", par: 1, hint: "", ...map.puzzle, map };
  });
}
