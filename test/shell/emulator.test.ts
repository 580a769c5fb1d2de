import { describe, expect, it } from "vitest";
import { runProgram } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";
import { startProgram } from "../support/terminal-session.js";
import { fixture, LAVA_MAP } from "./home.js";

/** Presses each key once the text before it is on the screen. Esc is only ever sent alone, as a person would. */
async function steps(program, ...pairs) {
  for (const [text, ...keys] of pairs) {
    await program.waitFor(text);
    program.press(...keys);
  }
}

describe.each([
  { width: 80, height: 24 },
  { width: 160, height: 50 },
])("the real program at $width x $height", (size) => {
  it("shows the title, help, scores, a new game and its save", async () => {
    const env = { BRAINFIRE_HOME: scratchFolder({ "scores.jsonl": fixture("scores-1.jsonl") }) };
    const program = startProgram([], { ...size, env });
    await steps(
      program,
      ["► t  Tutorial", "?"],
      [/z +Zap a wand/, "tab"],
      ["iron bars", "tab"],
      ["a compass shows", "tab"],
      ["glances off a wall", "escape"],
      ["► ?  Help", "s"],
      [/1 +23150 +Flame Mage +0 +8 +2710 +Destroyed Demogorgon/, "escape"],
      ["► s  Scores", "d"],
      [/Seed daily-\d{4}/, "escape"],
      ["New game", "n", "s", "4", "2", "enter"],
      [/Seed +42/, "d"],
      [/Firefighter[\s\S]*T:1 .*Seed 42/, ".", "S"],
      [/► c +Continue +Firefighter, depth 1, T:2/, "enter"],
      [/T:2 .*Seed 42/, "ctrl-c"],
    );
    expect(await program.exited).toMatchObject({ exitCode: 0 });
    expect(program.isRestored).toBe(true);
  });

  it("plays a puzzle from the list, and remembers it", async () => {
    const env = { BRAINFIRE_HOME: scratchFolder({ "progress.jsonl": fixture("progress-1.jsonl") }) };
    const program = startProgram(["puzzles"], { ...size, env });
    await steps(
      program,
      [/2 of \d+ solved[\s\S]*► +3 Find the spot/, "down", "down", "down", "enter"],
      ["Lesson 6 of 9", "t"],
      ["Hint: Three charges", "a", "a", "enter"],
      [/Solved|Go ahead/, "y"],
      ["Solved in par", "escape"],
      [/3 of \d+ solved[\s\S]*Last resort +★ 1\/1/, "escape"],
    );
    await program.exited;
    expect(program.isRestored).toBe(true);
  });

  it("shows the tombstone, the replay and the same seed again", async () => {
    const cwd = scratchFolder({ "lava.toml": LAVA_MAP });
    const program = startProgram(["--map", "lava.toml", "--seed", "hot"], { ...size, cwd });
    await steps(
      program,
      ["T:1", "l", "!"],
      [/R\.I\.P\.[\s\S]*Burned in lava[\s\S]*view replay/, "v"],
      [(text) => !text.includes("R.I.P.") && text.includes("Seed hot"), "escape"],
      [/seed hot[\s\S]*same seed/, "e"],
    );
    await program.waitFor(/T:1 .*Seed hot/);
  });
});

it("points to agent and replay when there is no terminal", () => {
  for (const TERM of ["xterm", "dumb"]) {
    const { status, stderr } = runProgram([], { env: { TERM } });
    expect([status, /agent.*replay/.test(stderr)]).toEqual([2, true]);
  }
});
