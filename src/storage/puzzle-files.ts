import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Puzzle } from "../game/puzzle.js";
import { packagePath } from "./folders.js";
import { readMapFile } from "./map-file.js";

/** The puzzles in the order of their files, which are named like `02-bank-shot.toml`. */
export function readPuzzles(): Puzzle[] {
  const folder = packagePath("maps", "puzzles");
  return readdirSync(folder)
    .filter((file) => file.endsWith(".toml"))
    .sort()
    .map((file) => {
      const map = readMapFile(join(folder, file));
      const id = file.replace(/^\d+-|\.toml$/g, "");
      return { id, name: map.name ?? id, about: map.about ?? "", par: 1, hint: "", ...map.puzzle, map };
    });
}
