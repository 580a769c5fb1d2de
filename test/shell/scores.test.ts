import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it, vi } from "vitest";
import { scoreOf } from "../../src/play/ending/score.js";
import { newGame } from "../../src/play/start/new-game.js";
import { PuzzleProgress } from "../../src/storage/progress.js";
import { startSession } from "../../src/storage/saves.js";
import { readScores } from "../../src/storage/scores.js";
import { fateText } from "../../src/text/outcome.js";
import { ARENA, die } from "../records/support.js";
import { cleanEnvironment, PROGRAM, runProgram } from "../support/program.js";
import { scenario } from "../support/scenario.js";
import "./confine-writes.cjs";
import { fixture, freshHome } from "./home.js";

const SCORES = fixture("scores-1.jsonl");

const dieInLava = (setup = { seed: "test" }) => die(startSession(setup)).ending();

describe("the score", () => {
  it("pays nothing for conducts until a depth is cleared", () => {
    expect(scoreOf(newGame({ seed: "1" })).total).toBe(0);
  });

  it("pays for depth, and for each conduct that is kept", () => {
    const { game, play } = scenario(["@o"], 'depth = 3\n[legend.o]\nmonster = "mirror"');
    expect(scoreOf(game).total).toBe(2 * (1000 + 1200));
    play("move e");
    expect(scoreOf(game).conducts.map(({ name }) => name)).not.toContain("clean hands");
    expect(scoreOf(game).total).toBe(2 * (1000 + 1050));
  });

  it("ends pacifism at the first kill, and counts a bank shot's damage", () => {
    const { game, play } = scenario(["-----", ".....", "@.T.o"], '[legend.o]\nmonster = "hobgoblin"');
    expect(scoreOf(game).conducts[0].name).toBe("pacifist");
    play("zap fire ne");
    expect(scoreOf(game).conducts[0].name).not.toBe("pacifist");
    expect(Object.keys(Object.fromEntries(scoreOf(game).parts))).toEqual(["Kills", "Bank shots"]);
  });

  it.each([
    ["soldier", "bolt of fire", "Killed by a soldier's bolt of fire"],
    ["Orcus", "hit", "Killed by Orcus's blow"],
    ["giant eel", "drowning", "Drowned by a giant eel"],
    ["self", "exploding wand", "Killed by your own exploding wand"],
    [null, "sliming", "Turned into green slime"],
  ])("words a death by %s, %s", (killer, means, text) => {
    expect(fateText({ type: "died", killer, means })).toBe(text);
  });
});

describe("the end of a game", () => {
  it("enters the score, and writes a dump that the seed cannot move or colour", () => {
    const home = freshHome({ "scores.jsonl": SCORES });
    const ending = dieInLava({ seed: "../../x\x1b[31m" });
    expect(ending.standing).toBe("number 3 of 3");
    expect(readScores().entries[2]).toMatchObject({ fate: "Burned in lava", seed: "../../x\x1b[31m" });
    const [name] = readdirSync(join(home, "dumps"));
    const dump = readFileSync(join(home, "dumps", name), "utf8");
    for (const part of ["Seed: ../../x", "Burned in lava on depth 1", "Inventory:", "T:1 HP:0"])
      expect(dump).toContain(part);
    expect(dump + runProgram(["scores"], { env: { BRAINFIRE_HOME: home } }).stdout).not.toContain("\x1b");
  });

  it("does not enter an unscored game", () => {
    freshHome();
    expect(dieInLava({ seed: "test", map: ARENA }).standing).toContain("not ranked");
    expect(readScores().entries).toEqual([]);
  });

  it("warns of a read-only disk", () => {
    freshHome();
    vi.stubEnv("WRITABLE", "nowhere");
    const { warnings, dumpFile } = dieInLava();
    expect(warnings.join()).toMatch(/score was not saved.*read-only.*dump was not saved/);
    expect(dumpFile).toBeNull();
    const progress = new PuzzleProgress();
    expect(progress.record("bank-shot", 2)).toMatch(/not saved/);
    expect(progress.best("bank-shot")).toBe(2);
  });
});

describe("the stored files", () => {
  it.each([
    ["as written", (text) => text],
    ["with a BOM, CRLF and no final newline", (text) => `\uFEFF${text.trim().replaceAll("\n", "\r\n")}`],
  ])("open in version 1, %s", (_, resaved) => {
    freshHome({ "scores.jsonl": resaved(SCORES), "progress.jsonl": resaved(fixture("progress-1.jsonl")) });
    expect(readScores()).toMatchObject({ entries: [{ score: 23150 }, { score: 2480 }], problem: null });
    const progress = new PuzzleProgress();
    expect([progress.best("bank-shot"), progress.best("slalom"), progress.problem]).toEqual([2, undefined, null]);
  });

  it("report damage, keep it, and recover the rest", () => {
    const torn = SCORES.slice(0, -30);
    const home = freshHome({ "scores.jsonl": torn });
    expect(dieInLava().warnings[0]).toContain("scores.jsonl:4: this line is damaged");
    expect(readFileSync(join(home, "scores.jsonl"), "utf8").startsWith(torn)).toBe(true);
    const { status, stdout, stderr } = runProgram(["scores", "--json"], { env: { BRAINFIRE_HOME: home } });
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).score),
    ).toEqual([2480, 0]);
    expect([status, stderr.includes("damaged")]).toEqual([0, true]);
  });

  it("lose nothing to three programs finishing games at once", async () => {
    const env = cleanEnvironment({ BRAINFIRE_HOME: freshHome() });
    const game = `${"zap a self\nyes\n".repeat(8)}retry\n`;
    const runs = [1, 2, 3].map(() => {
      const words = [PROGRAM, "--line-mode", "--seed", "1", "--role", "firefighter"];
      const run = promisify(execFile)(process.execPath, words, { env });
      run.child.stdin.end(game.repeat(10));
      return run;
    });
    const deaths = (await Promise.all(runs)).flatMap(({ stdout }) => stdout.match(/This game is number/g));
    expect(deaths).toHaveLength(30);
    expect(readScores()).toMatchObject({ entries: { length: 30 }, problem: null });
  });
});
