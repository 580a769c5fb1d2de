import { describe, expect, it } from "vitest";
import { Attempt } from "../../src/puzzles/attempt.js";
import { firstTry } from "../../src/puzzles/obvious.js";
import { openingOf, standingOf } from "../../src/puzzles/position.js";
import { findPar, TUTORIAL_LENGTH } from "../../src/puzzles/puzzle.js";
import { readPuzzles } from "../../src/storage/puzzle-files.js";

const puzzles = readPuzzles();

describe("the shipped puzzles", () => {
  it("each have a name of their own, a goal and a hint", () => {
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
    for (const { map } of puzzles) expect([map.name, map.about, map.puzzle.hint].every(Boolean)).toBe(true);
  });

  it.each(puzzles)("$name is solved in par, and in no fewer moves", (puzzle) => {
    const attempt = new Attempt(puzzle);
    for (const action of findPar(puzzle.map).solution) attempt.play(action);
    expect([attempt.standing, attempt.moves]).toEqual(["solved", puzzle.par]);
  });

  const harder = puzzles.slice(TUTORIAL_LENGTH).filter(({ par }) => par > 2);
  it.each(harder)("$name does not yield to the best shot from where the hero starts", ({ map }) => {
    expect(standingOf(firstTry(openingOf(map), { tries: 10_000 }).end)).not.toBe("solved");
  });
});
