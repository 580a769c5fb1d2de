import { areaOf } from "../core/grid.js";
import type { MapFile } from "../formats/maps/map-file.js";
import { foesOf, openingOf } from "./position.js";
import { type SolutionPlan, solve } from "./solver.js";

export const TUTORIAL_LENGTH = 9;

/** What the player is told of the rules, wherever puzzles are offered. */
export const NO_LUCK =
  "Puzzles have no luck. Every roll is its average, so a ray has a range of 10, and the preview shows just what will happen.";

export interface Puzzle {
  /** Progress is kept under this name, so puzzles can be reordered. */
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly hint: string;
  readonly par: number;
  readonly map: MapFile;
  /** What it was generated from, if it was. */
  readonly seed?: string;
}

export function puzzleOf(map: MapFile, id: string): Puzzle {
  return { id, name: map.name ?? "Puzzle", about: map.about ?? "", par: 1, hint: "", ...map.puzzle, map };
}

/** The search goes this deep, or as deep as the stated par. */
const USUAL_DEPTH = 12;
/** A few seconds' work in a small room. Each try costs more in a larger or fuller one, which so gets fewer. */
const MOST_TRIES = 1_000_000;
const SMALL_ROOM = 150;
const SQUARES_PER_MONSTER = 15;

export type ParSearch =
  | { readonly solution: SolutionPlan }
  /** `failure` says how far the search went. */
  | { readonly solution: null; readonly failure: string };

/** Finds one of the shortest ways to solve a map. */
export function findPar(map: MapFile): ParSearch {
  const opening = openingOf(map);
  if (foesOf(opening).length === 0) return { solution: null, failure: "There is no monster to kill." };
  const longest = Math.max(USUAL_DEPTH, map.puzzle?.par ?? 0);
  const size = Math.max(SMALL_ROOM, areaOf(map), SQUARES_PER_MONSTER * map.monsters.length);
  const { plans, searched } = solve(opening, { longest, budget: { tries: (MOST_TRIES * SMALL_ROOM) / size } });
  const [solution] = plans;
  if (solution !== undefined) return { solution };
  const advice = opening.hero.inventory.length === 0 ? "give the hero a wand" : "make the room or the pack smaller";
  const rest = searched < longest ? ` Longer plans are too many to try: ${advice}.` : "";
  return {
    solution: null,
    failure: `No plan of up to ${searched} ${searched === 1 ? "move" : "moves"} solves it.${rest}`,
  };
}
