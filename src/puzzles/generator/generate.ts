import { RandomStream } from "../../core/random.js";
import type { MapFile } from "../../formats/maps/map-file.js";
import { hintFor } from "../hints.js";
import { type Puzzle, puzzleOf } from "../puzzle.js";
import { compose } from "./compose.js";
import { pickTheme, recipeOf } from "./recipe.js";

/** The first rung of each grade. */
const RUNGS = [1, 3, 6, 10, 15, 21];
/** The grades of all seeds but the ladder's. */
const USUAL_GRADES = [2, 3, 3, 4];
/**
 * The tries that a seed's first and second themes get, so that those which are hard to compose still turn up. A seed that
 * has spent them settles for a grade that is quick to compose.
 */
const TRIES = [17_000, 12_000];
const FALLBACK = { grade: 2, tries: 4_000 };

export function ladderSeed(rung: number): string {
  return `ladder-${rung}`;
}

/** The name under which progress at a generated puzzle is kept. */
export function seededId(seed: string): string {
  return `seed ${seed}`;
}

/** The rung that a seed stands for, if it is one of the ladder's. */
export function rungOf(seed: string): number | undefined {
  return /^ladder-[1-9]\d{0,8}$/.test(seed) ? Number(seed.replace("ladder-", "")) : undefined;
}

function composeMap(seed: string): MapFile {
  const dice = RandomStream.of(seed, "puzzle");
  const rung = rungOf(seed);
  const wanted = rung === undefined ? dice.pick(USUAL_GRADES) : RUNGS.findLastIndex((first) => first <= rung);
  for (let themes = 0; ; themes++) {
    const grade = themes < TRIES.length ? wanted : Math.min(wanted, FALLBACK.grade);
    const theme = pickTheme(dice, grade, themes);
    const budget = { tries: TRIES[themes] ?? FALLBACK.tries };
    while (budget.tries > 0) {
      const made = compose(dice, recipeOf(dice, theme, grade), budget);
      if (made === undefined) continue;
      const puzzle = { par: made.answer.length, hint: hintFor(made.map, made.answer) };
      return { ...made.map, name: theme.name, about: theme.about, puzzle };
    }
  }
}

/** The same puzzle for a seed on every machine. The solver has proved its par. */
export function generatePuzzle(seed: string): Puzzle {
  return { ...puzzleOf(composeMap(seed), seededId(seed)), seed };
}
