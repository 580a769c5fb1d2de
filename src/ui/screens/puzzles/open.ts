import { firstUnsolved, type Leg, shippedLeg } from "../../../puzzles/course.js";
import { TUTORIAL_LENGTH } from "../../../puzzles/puzzle.js";
import { PuzzleProgress } from "../../../storage/progress.js";
import { readPuzzles } from "../../../storage/puzzle-files.js";
import type { App } from "../../app/app.js";
import { PuzzleList } from "./puzzle-list.js";
import { PuzzlePlay } from "./puzzle-play.js";

export function openPuzzles(app: App, startRun: (app: App) => void): void {
  app.push(new PuzzleList(app, readPuzzles(), new PuzzleProgress(), startRun));
}

export function openPuzzle(app: App, leg: Leg): void {
  PuzzlePlay.open(app, leg, { progress: new PuzzleProgress() });
}

/** Starts at the first lesson that is not yet solved. */
export function openTutorial(app: App, startRun: (app: App) => void): void {
  const puzzles = readPuzzles();
  const progress = new PuzzleProgress();
  const first = firstUnsolved(puzzles.slice(0, TUTORIAL_LENGTH), progress);
  PuzzlePlay.open(app, shippedLeg(puzzles, first), { progress, startRun });
}
