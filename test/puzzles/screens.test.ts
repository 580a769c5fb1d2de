import { expect, it } from "vitest";
import { formatAction } from "../../src/formats/actions/format-action.js";
import { generatePuzzle } from "../../src/puzzles/generator/generate.js";
import { findPar } from "../../src/puzzles/puzzle.js";
import { openPuzzles } from "../../src/ui/screens/puzzles/open.js";
import { labOn, ROOM } from "../lab/support.js";
import { freshHome } from "../shell/home.js";
import { openScreens } from "../support/terminal-memory.js";

const KEYS = { n: "k", ne: "u", e: "l", se: "n", s: "j", sw: "b", w: "h", nw: "y" };

function keysOf(action) {
  const [verb, ...rest] = formatAction(action).split(" ");
  if (verb === "wait") return ["."];
  return verb === "move" ? [KEYS[rest[0]]] : ["z", rest[0], KEYS[rest[1]], "enter"];
}

it("climbs the ladder from the list, with a line to share, and remembers the rung", () => {
  freshHome();
  const screen = openScreens(openPuzzles);
  screen.press("l");
  for (const key of findPar(generatePuzzle("ladder-1").map).solution.flatMap(keysOf)) {
    screen.press(key);
    screen.advance();
  }
  expect(screen.text).toMatch(/Solved in par[\s\S]*brainfire puzzles --seed ladder-1/);
  screen.press("space");
  expect(screen.text).toContain("Rung 2");
  screen.press("escape");
  expect(screen.text).toMatch(/Endless ladder +rung 2/);
});

it("finds a map's par in the lab, and tries it there", () => {
  freshHome();
  const screen = labOn(`${ROOM}\n[hero]\ninventory = ["wand of fire"]\n`);
  screen.press("=");
  expect(screen.text).toMatch(/Par 1: zap a \w+\./);
  expect(screen.lab.map.puzzle.par).toBe(1);
  screen.press("T");
  expect(screen.text).toContain("Moves 0, par 1");
});
