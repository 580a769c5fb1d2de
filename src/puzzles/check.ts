import { RandomStream } from "../core/random.js";
import { act } from "../engine/act.js";
import { cloneGame } from "../engine/game.js";
import type { MapFile } from "../formats/maps/map-file.js";
import { Attempt } from "./attempt.js";
import { openingOf, standingOf } from "./position.js";
import { findPar, puzzleOf } from "./puzzle.js";
import type { SolutionPlan } from "./solver.js";

const TRIALS = 1000;

export interface PuzzleCheck {
  readonly solution: SolutionPlan | null;
  readonly statedPar: number | null;
  /** Whether the solution wins when it is played as a puzzle: 1 or 0, since nothing is left to luck. */
  readonly chance: number;
  /** The share of ordinary games on the map that it wins. */
  readonly chanceWithDice: number;
  readonly fault: string | null;
}

function shareWonWithDice(map: MapFile, plan: SolutionPlan): number {
  const opening = openingOf(map);

  let wins = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const game = cloneGame(opening, RandomStream.of(`${trial}`, "puzzle"));
    for (const action of plan) if (standingOf(game) === "open") act(game, action);
    if (standingOf(game) === "solved") wins++;
  }
  return wins / TRIALS;
}

/** Solves a map, plays the solution as a player would, and compares its length with the stated par. */
export function checkPuzzle(map: MapFile): PuzzleCheck {
  const statedPar = map.puzzle?.par ?? null;
  const found = findPar(map);
  if (found.solution === null) return { solution: null, statedPar, chance: 0, chanceWithDice: 0, fault: found.failure };
  const { solution } = found;
  const attempt = new Attempt(puzzleOf(map, ""));
  for (const action of solution) attempt.play(action);
  const isParWrong = statedPar !== null && statedPar !== solution.length;
  return {
    solution,
    statedPar,
    chance: Number(attempt.standing === "solved"),
    chanceWithDice: shareWonWithDice(map, solution),
    fault: isParWrong ? `It states par ${statedPar}, but its par is ${solution.length}.` : null,
  };
}
