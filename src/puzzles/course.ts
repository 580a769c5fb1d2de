import { isDailySeed } from "../play/start/daily.js";
import { generatePuzzle, ladderSeed, rungOf, seededId } from "./generator/generate.js";
import { type Puzzle, TUTORIAL_LENGTH } from "./puzzle.js";

/** A puzzle in its place among others. */
export interface Leg {
  readonly puzzle: Puzzle;
  /** Such as "Lesson 2 of 9". */
  readonly place: string;
  readonly isLesson: boolean;
  readonly next?: (() => Leg | undefined) | undefined;
}

export function loneLeg(puzzle: Puzzle): Leg {
  return { puzzle, place: "Puzzle", isLesson: false };
}

export function shippedLeg(puzzles: readonly Puzzle[], index: number): Leg | undefined {
  const puzzle = puzzles[index];
  const isLesson = index < TUTORIAL_LENGTH;
  const place = isLesson ? `Lesson ${index + 1} of ${TUTORIAL_LENGTH}` : `Puzzle ${index + 1}`;
  const next = index + 1 < puzzles.length ? () => shippedLeg(puzzles, index + 1) : undefined;
  return puzzle && { puzzle, place, isLesson, next };
}

export function seededLeg(seed: string): Leg {
  const leg = loneLeg(generatePuzzle(seed));
  const rung = rungOf(seed);
  if (rung !== undefined) return { ...leg, place: `Rung ${rung}`, next: () => seededLeg(ladderSeed(rung + 1)) };
  return isDailySeed(seed) ? { ...leg, place: "Daily" } : leg;
}

interface Solved {
  isSolved(id: string): boolean;
}

/** The lowest rung of the ladder that has not been solved. */
export function nextRung(progress: Solved): number {
  let rung = 1;
  while (progress.isSolved(seededId(ladderSeed(rung)))) rung++;
  return rung;
}

/** The place of the first of these that has not been solved, or else of the very first. */
export function firstUnsolved(puzzles: readonly Puzzle[], progress: Solved): number {
  return Math.max(
    0,
    puzzles.findIndex(({ id }) => !progress.isSolved(id)),
  );
}
