import { InputError } from "../../../core/input-error.js";
import { loneLeg } from "../../../puzzles/course.js";
import { planText } from "../../../puzzles/hints.js";
import { findPar, puzzleOf } from "../../../puzzles/puzzle.js";
import { PuzzlePlay } from "../puzzles/puzzle-play.js";
import type { Lab } from "./lab.js";
import type { Command } from "./mode.js";

/** Solves the map as a puzzle, and gives it its par. A hint that its maker wrote is kept. */
function setPar(lab: Lab): void {
  const { draft } = lab;
  const found = findPar(draft.map);
  if (found.solution === null) throw new InputError(found.failure);
  const { solution } = found;
  const puzzle = { par: solution.length, hint: draft.map.puzzle?.hint ?? "" };
  if (puzzle.par !== draft.map.puzzle?.par) lab.commit({ ...draft, map: { ...draft.map, puzzle } });
  lab.notice = `Par ${puzzle.par}: ${planText(solution)}. Save it, and "brainfire puzzles FILE" plays it.`;
}

function tryOut({ app, map }: Lab): void {
  PuzzlePlay.open(app, loneLeg(puzzleOf(map, "")), { progress: null });
}

export function puzzleCommands(lab: Lab): Command[] {
  return [
    { key: "=", label: "Solve it as a puzzle, and set its par", run: () => setPar(lab) },
    { key: "T", label: "Try it as a puzzle", run: () => tryOut(lab) },
  ];
}
