import { describe, expect, it, vi } from "vitest";
import { ROLES } from "../../src/content/roles.js";
import { rulesets, STANDARD } from "../../src/content/rulesets.js";
import { buildLevel } from "../../src/dungeon/dungeon.js";
import { ALL_PLACES } from "../../src/dungeon/route.js";
import { relocate } from "../../src/engine/creature.js";
import { descend } from "../../src/engine/hero/descending.js";
import { newGame } from "../../src/play/start/new-game.js";
import { jsonLines } from "../support/json-lines.js";
import { runProgram } from "../support/program.js";
import { everyLevel, named } from "./support.js";

/** The levels that a hero meets who always takes the first staircase, or the last. */
function tour(role, choice) {
  const game = newGame({ seed: "tour", role });
  const levels = [game.level];
  while (game.level.exits.length > 0) {
    // A prince who was left alive would follow.
    game.level = { ...game.level, monsters: [] };
    relocate(game, game.hero, game.level.exits.at(choice).square);
    descend(game);
    levels.push(game.level);
  }
  return levels;
}

describe("a run", () => {
  it("goes through eight depths and two towns to Demogorgon", () => {
    const [left, right] = [0, -1].map((choice) => tour(ROLES[0], choice));
    expect(left.map(({ place }) => place.depth)).toEqual([1, 2, 3, 3, 4, 5, 6, 6, 7, 8]);
    expect(left.map(({ exits }) => exits.length)).toEqual([2, 2, 1, 2, 2, 2, 1, 2, 1, 0]);
    expect(new Set([...left, ...right].map(({ place }) => JSON.stringify(place))).size).toBe(ALL_PLACES.length);
    expect(named(left.at(-1), "Demogorgon")).toHaveLength(1);
  });

  it("toughens the hero on leaving a fight, so a town does not make up for having fled", () => {
    const game = newGame({ seed: "tour" });
    const gains = Array.from({ length: 4 }, () => {
      const { maxHp } = game.hero;
      relocate(game, game.hero, game.level.exits[0].square);
      descend(game);
      return game.hero.maxHp > maxHp;
    });
    expect(gains).toEqual([true, true, true, false]);
  });

  it("has the same levels for every role and route", () => {
    const contents = ({ terrain, monsters, items, sites }) => ({ terrain, monsters, items, sites });
    for (const [index, role] of ROLES.entries())
      for (const level of tour(role, -(index % 2)))
        expect(contents(level)).toEqual(
          contents(buildLevel({ seed: "tour", rules: STANDARD, heat: 0 }, level.place).level),
        );
  });

  it("has the same levels on a machine that stalls", () => {
    const usual = everyLevel(2);
    let now = 0;
    const clock = vi.spyOn(Date, "now").mockImplementation(() => {
      now += 60_000;
      return now;
    });
    const stalled = everyLevel(2);
    clock.mockRestore();
    expect(stalled).toEqual(usual);
  });
});

describe("brainfire catalog", () => {
  it("lists each place with its stairs, monsters, packs, loot and shops", () => {
    const { status, stdout } = runProgram(["catalog", "--seed", "42"]);
    expect(status).toBe(0);
    for (const { area } of ALL_PLACES) expect(stdout).toContain(`: ${area}\n`);
    expect(stdout).toMatch(/stairs to the Zoo/);
    expect(stdout).toMatch(/Asmodeus, level 49, \d+ HP\n +carries a wand of fire \(\d\)/);
    expect(stdout).toMatch(/sells a (blessed )?tooled horn for \d+/);
  });

  it("prints a line of JSON per level, true to the game", () => {
    const { stdout } = runProgram(["catalog", "--seed", "42", "--rules", "nethack-3.7", "--json"]);
    const lines = jsonLines(stdout);
    expect(lines.map(({ depth, area }) => ({ depth, area }))).toEqual(ALL_PLACES);
    const { monsters } = newGame({ seed: "42", rules: rulesets.get("nethack-3.7") }).level;
    expect(lines[0].monsters.map(({ monster, hp }) => [monster, hp])).toEqual(
      monsters.map(({ species, hp }) => [species.name, hp]),
    );
  });

  it("refuses no seed, and a ruleset that it does not know", () => {
    expect(runProgram(["catalog"])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("--seed") });
    expect(runProgram(["catalog", "--seed", "1", "--rules", "standerd"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("standard"),
    });
  });
});
