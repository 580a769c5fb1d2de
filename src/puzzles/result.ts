import { printable } from "../core/safe-text.js";
import type { Attempt } from "./attempt.js";

function tally(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function praise({ moves, puzzle }: Attempt): string {
  if (moves === puzzle.par) return "Solved in par!";
  return moves > puzzle.par ? `Solved, ${moves - puzzle.par} over par.` : "Solved under par!";
}

function shellWord(text: string): string {
  return /^\w[\w.-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A line to send to a friend. It says how the puzzle went, and nothing of how it is solved. */
export function shareLine({ puzzle, moves, tries, hints }: Attempt): string {
  const effort = `${tally(tries, "try", "tries")}, ${tally(hints.length, "hint", "hints")}`;
  const which =
    puzzle.seed === undefined
      ? `Brainfire puzzle "${puzzle.name}"`
      : `brainfire puzzles --seed ${shellWord(puzzle.seed)}`;
  return printable(`${which} # ${moves}/${puzzle.par}, ${effort}`);
}
