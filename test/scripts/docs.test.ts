import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, inject, test } from "vitest";
import { parseAction, VERBS } from "../../src/formats/actions/parse-action.js";
import { readScript } from "../../src/formats/scripts/read-script.js";
import { createGame } from "../../src/index.js";
import { jsonLines } from "../support/json-lines.js";
import { cleanEnvironment, PROGRAM, runProgram } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";

const page = (name) => readFileSync(`docs/${name}.md`, "utf8");
const blocks = (name, language) =>
  [...page(name).matchAll(/^```(\w+)\n(.*?)^```/gms)].filter((block) => block[1] === language).map((block) => block[2]);

/** The code in the first column of the tables under a heading. */
function firstColumn(name, heading) {
  const [section] = page(name).split(`\n## ${heading}\n`)[1].split("\n## ");
  const cells = [...section.matchAll(/^\| (`.*?) \|/gm)];
  return cells.flatMap(([, cell]) => [...cell.matchAll(/`(.*?)`/g)].map(([, code]) => code));
}

/** Runs a program where this run's build is the package and the command `brainfire`. */
function runExample(code) {
  const folder = scratchFolder({ "example.mjs": code });
  const installed = join(folder, "node_modules/brainfire");
  mkdirSync(installed, { recursive: true });
  cpSync("package.json", join(installed, "package.json"));
  cpSync(join(inject("built"), "index.js"), join(installed, "dist/index.js"));
  symlinkSync(PROGRAM, join(folder, "brainfire"));
  const env = cleanEnvironment({ PATH: folder + delimiter + process.env.PATH });
  return execFileSync(process.execPath, [join(folder, "example.mjs")], { env, encoding: "utf8" });
}

test.each(["library", "agent"])("the programs in %s.md print what their comments say", (name) => {
  expect(blocks(name, "js")).not.toEqual([]);
  for (const code of blocks(name, "js")) {
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
    expect(runExample(code)).toBe(promised.join(""));
  }
});

test("the agent holds the conversation in agent.md", () => {
  const [, command] = /`brainfire (agent --.*?)` holds/.exec(page("agent"));
  const lines = blocks("agent", "dialogue")[0].split("\n");
  const side = (mark) => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(2));
  const { stdout } = runProgram(command.split(" "), { input: side(">").join("\n") });
  expect(jsonLines(stdout)).toMatchObject(jsonLines(side("<").join("\n")));
});

test("agent.md lists exactly the fields of an observation and of odds", () => {
  const game = createGame({ seed: "1" });
  expect(firstColumn("agent", "Observations").sort()).toEqual(Object.keys(game.observe()).sort());
  expect(firstColumn("agent", "Odds").sort()).toEqual(Object.keys(game.odds("zap a e")).sort());
});

test("scripts.md and library.md show every verb, and their examples can be read", () => {
  const actions = firstColumn("scripts", "Actions");
  for (const action of actions) parseAction(action);
  expect(new Set(actions.map((action) => /[a-z]+/.exec(action)[0]))).toEqual(new Set(VERBS));
  expect(new Set(firstColumn("library", "Actions"))).toEqual(new Set(["verb", ...VERBS]));
  const expectations = firstColumn("scripts", "Expectations");
  expect(readScript(expectations.join("\n")).lines.length).toBeGreaterThan(20);
});

test("the scripts in scripts.md pass and fail as it says", () => {
  const run = (input) => runProgram(["replay", "-", "--verify"], { input, cwd: "maps/scripts" });
  const [passing, failing] = blocks("scripts", "script");
  expect(run(passing)).toMatchObject({ status: 0, stderr: "" });
  expect(run(failing)).toMatchObject({ status: 1, stderr: blocks("scripts", "text")[0] });
});
