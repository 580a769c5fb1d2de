import { expect, test } from "vitest";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { traceAction } from "../../src/play/aiming/trace.js";
import { newGame } from "../../src/play/start/new-game.js";

function explained(toml, action) {
  const { steps } = traceAction(newGame({ seed: "", map: readMap(toml) }), parseAction(action), 1);
  return steps.flatMap(({ notes }) => notes.map(({ text }) => text)).join(" ");
}

test.each([
  ["pool", "cold", 3],
  ["fountain", "fire", 1],
])("the range that a %s costs is the range that the ray then has", (terrain, wand, cost) => {
  const text = explained(`grid = "@a${".".repeat(15)}"\nlegend.a.terrain = "${terrain}"`, `zap ${wand} e`);
  const [before, paid, left, next] = /left: (\d+).*?costs (\d), leaving range (\d+).*?left: (\d+)/
    .exec(text)
    .slice(1)
    .map(Number);
  expect([paid, left, next]).toEqual([cost, before - cost, before - cost - 1]);
});

test("the branches of a forked ray are told apart", () => {
  const grid = `grid = "${"......#\\n".repeat(3)}....@.#\\n${"......#\\n".repeat(3)}"`;
  expect(explained(`${grid}\nhero.knacks = ["fork"]`, "zap fire e")).toContain("Another branch moves");
  expect(explained(grid, "zap fire ne")).not.toContain("Another branch");
});

test("an arc and a charge are called what they are", () => {
  const arc = 'grid = "@.o..\\n...o."\nhero.knacks = ["arc"]\nlegend.o.monster = "hobgoblin"';
  expect(explained(arc, "zap fire e")).toContain("The arc knack makes it leap to 3,1");
  expect(explained('grid = ".@..q"\nlegend.q.monster = "boar"', "4,0: hurl 0,0")).toContain("It tramples all");
});
