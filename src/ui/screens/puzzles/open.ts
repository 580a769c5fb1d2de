import { TUTORIAL_LENGTH } from "../../../play/puzzles/puzzle.js";
import { PuzzleProgress } from "../../../storage/progress.js";
import { readPuzzles } from "../../../storage/puzzle-files.js";
import type { App } from "../../app/app.js";
import { PuzzleList } from "./puzzle-list.js";
import { PuzzlePlay } from "./puzzle-play.js";

export function openPuzzles(app: App): void {
  app.push(new PuzzleList(app, readPuzzles(), new PuzzleProgress()));
}

/** Starts at the first lesson that is not yet solved. */
export function openTutorial(app: App): void {
  const puzzles = readPuzzles();
  const progress = new PuzzleProgress();
  const first = puzzles.slice(0, TUTORIAL_LENGTH).findIndex(({ id }) => progress.best(id) === undefined);
  PuzzlePlay.open(app, { puzzles, progress, index: Math.max(0, first) });
}
