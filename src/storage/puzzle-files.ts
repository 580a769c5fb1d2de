import { basename } from "node:path";
import { InputError } from "../core/input-error.js";
import { printable } from "../core/safe-text.js";
import { stateHash } from "../formats/stored/hash.js";
import { openingOf } from "../puzzles/position.js";
import { findPar, type Puzzle, puzzleOf } from "../puzzles/puzzle.js";
import { readMapFile, shippedMaps } from "./map-file.js";

/** The puzzles in the order of their files, which are named like `02-bank-shot.toml`. */
export function readPuzzles(): Puzzle[] {
  return shippedMaps("puzzles").map((path) =>
    puzzleOf(readMapFile(path), basename(path, ".toml").replace(/^\d+-/, "")),
  );
}

/** Any map is a puzzle. Its progress is kept by what it holds, and its par is found if it states none. */
export function readPuzzleFile(path: string): Puzzle {
  const map = readMapFile(path);
  const puzzle = puzzleOf(map, `file ${stateHash(openingOf(map))}`);
  if (map.puzzle !== undefined) return puzzle;
  const found = findPar(map);
  if (found.solution === null)
    throw new InputError(`${printable(path)} states no par, and none was found. ${found.failure}`);
  return { ...puzzle, par: found.solution.length };
}
