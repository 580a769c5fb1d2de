import { expect, it } from "vitest";
import { formatAction } from "../../src/formats/actions/format-action.js";
import { generatePuzzle } from "../../src/puzzles/generator/generate.js";
import { findPar } from "../../src/puzzles/puzzle.js";
import { openPuzzles } from "../../src/ui/screens/puzzles/open.js";
import { labOn, ROOM } from "../lab/support.js";
import { freshHome } from "../shell/home.js";
import { mapText } from "../support/scenario.js";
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

const trying = (rows, hero, legend = "") => {
  freshHome();
  const screen = labOn(mapText(rows, `[hero]\n${hero}\n[legend.a]\nmonster = "jackal"\n${legend}`));
  screen.press("T");
  return screen;
};

it("counts a swivel as a move, as the solver does", () => {
  const screen = trying(["@v....a"], 'inventory = ["wand of fire"]', '[legend.v]\nterrain = "rising vane"\n');
  screen.press("l");
  expect(screen.text).toContain("Moves 1");
  screen.press("backspace");
  expect(screen.text).toContain("Moves 0");
});

it("leaves t for throwing and r for reading where the hero can do them", () => {
  const screen = trying(["@.....a"], 'knacks = ["grenadier"]\ninventory = ["wand of fire", "scroll of charging"]');
  expect(screen.text).toMatch(/T hint.*R retry/);
  screen.press("t");
  expect(screen.text).toContain("Throw what?");
  screen.press("escape", "r");
  expect(screen.text).toContain("Read what?");
  screen.press("escape", "T");
  expect(screen.text).toContain("Hint:");
});
