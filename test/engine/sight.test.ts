import RecursiveShadowcasting from "rot-js/lib/fov/recursive-shadowcasting.js";
import { describe, expect, it } from "vitest";
import { allSquares, contains, squareAt, xOf, yOf } from "../../src/core/grid.js";
import { RandomStream } from "../../src/core/random.js";
import { act } from "../../src/engine/act.js";
import { takeSnapshot } from "../../src/engine/game.js";
import { createLevel } from "../../src/engine/level.js";
import { Field, SIGHT_RADIUS, sceneryOf } from "../../src/engine/sight/field.js";
import { seesSquare } from "../../src/engine/sight/sight.js";
import { Terrain } from "../../src/engine/terrain.js";
import { viewOf } from "../../src/engine/view.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { resumePuzzle } from "../../src/play/puzzles/puzzle.js";
import { newGame } from "../../src/play/start/new-game.js";
import { botActions } from "../support/bot-actions.js";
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
  it("is rot-js's field of view, whichever square is asked about first", () => {
    const dice = RandomStream.of("sight", "test");
    for (let map = 0; map < 150; map++) {
      const level = createLevel({ width: dice.between(1, 26), height: dice.between(1, 26) }, { depth: 1, area: "" });
      const squares = allSquares(level);
      const density = dice.pick([0, 0.05, 0.2, 0.4]);
      for (const square of squares) level.terrain[square] = dice.chance(density) ? Terrain.Wall : Terrain.Floor;
      const origin = dice.pick(squares);
      const expected = plainField(level, origin);
      const field = new Field(level);
      const wrong = squares.filter((square) => {
        field.moveTo(origin, sceneryOf(level));
        return field.includes(square) !== expected.has(square);
      });
      field.castAll();
      expect(wrong).toEqual([]);
      expect(new Set(squares.filter((square) => field.lines[square] === 1))).toEqual(expected);
    }
  });

  it("leaves the same memory whether or not anyone looks at the game between actions", () => {
    const [watched, unwatched] = [newGame({ seed: "unwatched" }), newGame({ seed: "unwatched" })];
    for (const action of botActions("unwatched").map(parseAction)) {
      if (action.verb === "descend") expect(stateHash(unwatched)).toBe(stateHash(watched));
      act(watched, action);
      act(unwatched, action);
      viewOf(watched);
    }
    expect(watched.level.place.depth).toBeGreaterThan(1);
    expect(stateHash(unwatched)).toBe(stateHash(watched));
  });

  it("stops at the edge of the map, even in a puzzle", () => {
    const { game } = scenario(["@.."]);
    const puzzle = resumePuzzle(takeSnapshot(game), "luck");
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
