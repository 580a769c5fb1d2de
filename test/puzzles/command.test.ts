import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runProgram } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";

const room = (row, table = "") => `grid = "${row}"
${table}
[hero]
inventory = [{ item = "wand of fire", charges = 1 }]
[legend.o]
monster = "hobgoblin"
alertness = "sleeping"`;

describe("brainfire puzzles", () => {
  it("writes the same puzzle each time, never over a file, and a friend can check it and play it by lines", () => {
    const cwd = scratchFolder();
    const run = (args, input = "") => runProgram(["puzzles", ...args], { cwd, input });
    expect(run(["--seed", "ladder-3", "--write", "a.toml"]).status).toBe(0);
    expect(run(["--seed", "other", "--write", "a.toml"]).status).toBe(2);
    expect(run(["--seed", "ladder-3", "--write", "-"]).stdout).toBe(readFileSync(join(cwd, "a.toml"), "utf8"));
    const { par, solution, chance } = JSON.parse(run(["--check", "a.toml", "--json"]).stdout);
    expect([solution.length, chance]).toEqual([par, 1]);
    const moves = ["wait", "undo", ...solution].join("\n");
    expect(run(["a.toml", "--line-mode"], moves).stdout).toContain("Solved in par!");
    const climbed = run(["--seed", "ladder-3", "--line-mode"], `${moves}\nnext`).stdout;
    expect(climbed).toMatch(/To share: brainfire puzzles --seed ladder-3 # \d\/\d, 1 try, 0 hints\n[\s\S]*Rung 4/);
  });

  it.each([
    ["a map with no par", room("@....o"), 0, "par 1, by zap a e"],
    ["a wrong par", room("@....o", "[puzzle]\npar = 3"), 1, "states par 3, but its par is 1"],
    ["no solution", room("@.|.o"), 1, "No plan of up to 12 moves"],
    ["no monster", room("@...."), 1, "no monster"],
  ])("checks %s", (_, text, status, words) => {
    const result = runProgram(["puzzles", "--check", "p.toml"], { cwd: scratchFolder({ "p.toml": text }) });
    expect([result.status, result.stdout]).toEqual([status, expect.stringContaining(words)]);
  });

  it.each([["--write", "a"], ["--json"], ["a", "--daily"], ["--check", "missing.toml"]])("refuses %s", (...args) => {
    expect(runProgram(["puzzles", ...args], { cwd: scratchFolder() }).status).toBe(2);
  });

  it("plays the tutorial from line mode's menu, without the full screen's keys, and keeps the progress", () => {
    const env = { BRAINFIRE_HOME: scratchFolder() };
    const { stdout } = runProgram(["--line-mode"], { env, input: "tutorial\nzap a e\nleave\npuzzles\nlist" });
    expect(stdout).toMatch(/Lesson 1 of \d+[\s\S]*Solved in par[\s\S]*puzzle 1: First light, par 1, solved in 1/);
    expect(stdout).not.toContain("{");
  });
});
