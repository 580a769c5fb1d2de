import { beforeAll, describe, expect, it } from "vitest";
import { perform } from "../../src/engine/act.js";
import { viewOf } from "../../src/engine/view.js";
import type { MapFile } from "../../src/formats/maps/map-file.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { writeMap } from "../../src/formats/maps/write-map.js";
import { previewer } from "../../src/odds/preview.js";
import { checkPuzzle } from "../../src/puzzles/check.js";
import { generatePuzzle } from "../../src/puzzles/generator/generate.js";
import { firstTry, straightPlans } from "../../src/puzzles/obvious.js";
import { shotsOf } from "../../src/puzzles/options.js";
import { advance, copyPosition, openingOf, standingOf } from "../../src/puzzles/position.js";
import { readPuzzles } from "../../src/storage/puzzle-files.js";

const ample = () => ({ tries: 1e6 });

describe.each(["a", "b", "ladder-1", "ladder-4", "ladder-7"])("the puzzle of seed %s", (seed) => {
  // What is checked is the file that a friend would be sent.
  let map: MapFile;
  beforeAll(() => {
    map = readMap(writeMap(generatePuzzle(seed).map).toml);
  });

  it("has the par that it states, and yields to nothing obvious", () => {
    expect(checkPuzzle(map)).toMatchObject({ fault: null, chance: 1, statedPar: map.puzzle.par });
    const opening = openingOf(map);
    expect(standingOf(firstTry(opening, ample()).end)).not.toBe("solved");
    expect(straightPlans(opening, map.puzzle.par, ample())).toEqual([]);
  });

  it("previews each shot as it is then played", () => {
    const opening = openingOf(map);
    const oddsmaker = previewer(viewOf(opening));
    for (const shot of shotsOf(opening).filter((each) => advance(opening, each).tosses?.length === 0)) {
      const game = copyPosition(opening);
      const everyone = [game.hero, ...game.level.monsters];
      const before = everyone.map(({ hp }) => hp);
      const { creatures } = oddsmaker.odds(shot);
      perform(game, shot);
      const foreseen = everyone.map((who) => creatures.find(({ id }) => id === who.id)?.damage ?? 0);
      expect(foreseen).toEqual(everyone.map(({ hp }, index) => before[index] - hp));
    }
  });
});

it("finds the obvious answer where there is one", () => {
  const opening = openingOf(readPuzzles()[0].map);
  expect(standingOf(firstTry(opening, ample()).end)).toBe("solved");
  expect(straightPlans(opening, 1, ample())).toHaveLength(1);
});

it("makes the ladder harder as it goes", () => {
  const pars = [1, 4, 12].map((rung) => generatePuzzle(`ladder-${rung}`).par);
  expect(pars[0]).toBeLessThan(pars[1]);
  expect(pars[1]).toBeLessThan(pars[2]);
});
