import { describe, expect, it } from "vitest";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { Attempt, verdictOf } from "../../src/play/puzzles/puzzle.js";
import { readPuzzles } from "../../src/storage/puzzle-files.js";
import { brawl, search, straightShots, successRate } from "./puzzle-search.js";

const puzzles = readPuzzles();
const named = (id) => puzzles.find((puzzle) => puzzle.id === id);

const GAMES = 500;
/** Over 500 games, a plan that works only 85% of the time does this well less than once in 100. */
const CONVINCING = 0.89;

describe("the puzzles", () => {
  it("are at least 24, each with a name, a goal and a hint", () => {
    expect(new Set(puzzles.map(({ id }) => id)).size).toBeGreaterThanOrEqual(24);
    for (const { map } of puzzles) expect([map.name, map.about, map.puzzle.hint].every(Boolean)).toBe(true);
  });

  it.each(puzzles)("$name can be solved reliably in par, and in no fewer moves", (puzzle) => {
    const rate = (plan, games) => successRate(puzzle, (_, move) => plan[move], games);
    const plan = search(puzzle, puzzle.par, (found) => rate(found, 20) > 0.6 && rate(found, GAMES) >= CONVINCING);
    expect(plan?.length).toBe(puzzle.par);
  });

  it.each(puzzles.slice(1))("$name yields to no straight shot and no punch", (puzzle) => {
    for (const policy of [...straightShots(puzzle), brawl]) expect(successRate(puzzle, policy, 40)).toBeLessThan(0.1);
  });

  it("would yield to those, where nothing stood in their way", () => {
    const [first] = puzzles;
    expect(successRate(first, straightShots(first)[0], 40)).toBeGreaterThan(0.9);
    const birds = named("two-birds");
    const sturdy = { ...birds, map: { ...birds.map, hero: { ...birds.map.hero, hp: 1000 } } };
    expect(successRate(sturdy, brawl, 40)).toBeGreaterThan(0.9);
  });
});

describe("an attempt", () => {
  it.each(["undo", "retry"])("rolls new dice after %s", (rewind) => {
    const attempt = new Attempt(named("sure-thing"), "luck");
    const verdicts = new Set();
    for (let count = 0; count < 20; count++) {
      attempt.play(parseAction("zap a ne"));
      verdicts.add(verdictOf(attempt.game));
      attempt[rewind]();
    }
    expect(verdicts).toEqual(new Set(["solved", "open"]));
  });

  it("undoes the readying of a stick together with its shot, and skips refused actions", () => {
    const attempt = new Attempt(named("ball-lightning"), "luck");
    for (const line of ["move n", "zap q e", "ready a", "zap a cancel"]) attempt.play(parseAction(line));
    attempt.undo();
    expect([attempt.moves, attempt.game.hero.inventory[0].charges, attempt.game.sheet.pending]).toEqual([1, 1, null]);
    attempt.undo();
    expect(attempt.moves).toBe(0);
  });
});
