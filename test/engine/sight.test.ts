import RecursiveShadowcasting from "rot-js/lib/fov/recursive-shadowcasting.js";
import { describe, expect, it } from "vitest";
import { allSquares, contains, squareAt, xOf, yOf } from "../../src/core/grid.js";
import { RandomStream } from "../../src/core/random.js";
import { createLevel } from "../../src/engine/level.js";
import { SIGHT_RADIUS } from "../../src/engine/sight/field-of-view.js";
import { HeroSight, seesSquare } from "../../src/engine/sight/sight.js";
import { Terrain } from "../../src/engine/terrain.js";
import { viewOf } from "../../src/engine/view.js";
import { copyPosition } from "../../src/puzzles/position.js";
import { scenario } from "../support/scenario.js";

function plainField(level, origin) {
  const seen = new Set();
  const isClear = (x, y) => contains(level, x, y) && level.terrain[squareAt(level, x, y)] === Terrain.Floor;
  new RecursiveShadowcasting(isClear).compute(xOf(level, origin), yOf(level, origin), SIGHT_RADIUS, (x, y) => {
    if (contains(level, x, y)) seen.add(squareAt(level, x, y));
  });
  return seen;
}

describe("sight", () => {
  it("is rot-js's field of view, from wherever the hero last stood", () => {
    const dice = RandomStream.of("sight", "test");
    for (let map = 0; map < 150; map++) {
      const level = createLevel({ width: dice.between(1, 26), height: dice.between(1, 26) }, { depth: 1, area: "" });
      const squares = allSquares(level);
      const density = dice.pick([0, 0.05, 0.2, 0.4]);
      for (const square of squares) level.terrain[square] = dice.chance(density) ? Terrain.Wall : Terrain.Floor;
      const origin = dice.pick(squares);
      const expected = plainField(level, origin);
      const sight = new HeroSight(level);
      for (const square of [dice.pick(squares), origin]) sight.update({ square, statuses: { blind: 0 } });
      expect(new Set(squares.filter((square) => sight.reaches(square)))).toEqual(expected);
    }
  });

  it("stops at the edge of the map, even in a puzzle", () => {
    const { game } = scenario(["@.."]);
    const puzzle = copyPosition(game);
    for (const each of [game, puzzle])
      expect([-1, 0, 2, 3].map((x) => seesSquare(each, squareAt(each.level, x, 0)))).toEqual([
        false,
        true,
        true,
        false,
      ]);
  });

  it("remembers a room as it was before its door was shut", () => {
    const { game, play } = scenario(["@+..."]);
    play("move e", "close e");
    const { terrain, visible } = viewOf(game);
    const beyond = squareAt(game.level, 4, 0);
    expect([terrain[beyond], visible[beyond]]).toEqual([Terrain.Floor, 0]);
  });
});
