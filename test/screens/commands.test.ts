import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runProgram } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";
import { LAIR, screenOf } from "./support.js";

const run = (input, command, ...words) => runProgram([command, "-", ...words], { input });
const json = (...words) => JSON.parse(run(...words, "--json").stdout);
const oneLine = (text) => text.replace(/\s+/g, " ");

test("with no action, one command shows every direction and names only the doubt that matters", () => {
  const { stdout, status } = run(LAIR, "odds");
  expect(status).toBe(0);
  expect(stdout.match(/^(n|ne|e|se|s|sw|w|nw) +\S/gm)).toHaveLength(8);
  expect(stdout).toMatch(/^e .*% +gray dragon 7,3 \d+%/m);
  expect(oneLine(stdout)).toMatch(
    /The D at 7,3 was read as gray dragon\. If 7,3 is silver dragon, "zap lightning e" hits you/,
  );
  expect(stdout).toContain('--at 7,3="silver dragon"');
  expect(stdout).not.toContain("17,2");
  expect(Math.max(...stdout.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(80);
});

test("the manual's doubt is the one that is printed", () => {
  const [, shown] = /```text\n([^`]*)```/.exec(readFileSync("docs/screens.md", "utf8"));
  expect(run(LAIR, "odds").stdout).toContain(shown);
});

test("what a doubt says of the other reading is what settling it gives", () => {
  const [{ change }] = json(LAIR, "odds", "--do", "zap fire e").doubts;
  const settled = json(LAIR, "odds", "--do", "zap fire e", "--at", "7,3=silver dragon");
  expect([settled.creatures[change.at][change.figure], settled.doubts]).toEqual([change.other, []]);
  expect(json(LAIR, "odds", "--do", "zap fire n").doubts).toEqual([]);
});

test("the risk to the pack is one ninth of a sure hit by lightning, and none with reflection", () => {
  const tough = LAIR.replace("30(45)", "900(900)");
  const { directions, pack } = json(tough, "odds");
  expect(pack.n).toBeGreaterThanOrEqual(directions.n.creatures["5,3"].hit / 9);
  expect(json(tough, "odds", "--reflection").pack.n).toBe(0);
});

test("simulate takes a screen too, with or without an action", () => {
  const { hit } = json(LAIR, "odds", "--do", "zap fire n").creatures["5,3"];
  expect(json(LAIR, "simulate", "--do", "zap fire n").creatures["5,3"].hit).toBeCloseTo(hit, 1);
  expect(json(LAIR, "simulate", "--do", "zap fire").directions.n.creatures["5,3"].hit).toBeCloseTo(hit, 1);
});

test("a second @, an unexplored blank and the Mines are each a doubt", () => {
  const cave = screenOf(["  -------", "  |..@..|", "  |.--..|", "  |.| .@.", "  ---"]).replace("Dlvl:20", "Dlvl:5");
  const texts = json(cave, "odds").doubts.map(({ text }) => text);
  for (const part of ["Another @ may be you", "may be unexplored", "In the Mines"])
    expect(texts.join()).toContain(part);
  expect(JSON.stringify(json(cave, "odds", "--no-mines", "--at", "5,2=you").doubts)).not.toMatch(/Another @|Mines/);
});

test("a screen that has lost its status lines gets a message, and --nethack reads it", () => {
  const cut = "\n  }}}}}\n  }.@.}\n  }.#.}\n  }}}}}\n";
  const asGrid = run(cut, "odds", "--do", "zap lightning s");
  expect([asGrid.status, asGrid.stderr]).toEqual([0, expect.stringContaining("add --nethack")]);
  expect(json(cut, "odds", "--do", "zap lightning s", "--nethack").creatures["4,2"].hit).toBeGreaterThan(0.99);
  expect(run("-----\n|.@.|\n-----\n", "odds", "--do", "zap fire e").stderr).toBe("");
});

test("IBM's bytes are read from a file", () => {
  const cwd = scratchFolder({ "s.txt": Buffer.from(screenOf(["  ÚÄÄÄ¿", "  ³ú@ú³", "  ÀÄÄÄÙ"]), "latin1") });
  expect(runProgram(["odds", "s.txt"], { cwd }).stdout).toContain("You at 4,2");
});

test("a level of a .des file is chosen by name, and the hero placed in it", () => {
  const cwd = scratchFolder({ "a.des": 'MAZE:"one"\nMAP\n..\nENDMAP\nMAZE:"two"\nMAP\n|....|\nENDMAP\n' });
  const odds = (...words) => runProgram(["odds", "a.des", "--do", "zap fire e", "--json", ...words], { cwd });
  expect(odds().stderr).toContain('--level chooses from "one", "two"');
  expect(Object.keys(JSON.parse(odds("--level", "two", "--at", "4,0=you").stdout).creatures)).toEqual(["4,0"]);
});
