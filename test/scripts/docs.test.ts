import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { parseAction, VERBS } from "../../src/formats/actions/parse-action.js";
import { readScript } from "../../src/formats/scripts/read-script.js";
import { createGame } from "../../src/index.js";
import { jsonLines } from "../support/json-lines.js";
import { cleanEnvironment, runProgram } from "../support/program.js";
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

/** Runs a program where this run's build is the package. */
function runExample(code) {
  const folder = scratchFolder({ "example.mjs": code });
  const installed = join(folder, "node_modules/brainfire");
  mkdirSync(installed, { recursive: true });
  cpSync("package.json", join(installed, "package.json"));
  cpSync(join(inject("built"), "index.js"), join(installed, "dist/index.js"));
  const env = cleanEnvironment();
  return execFileSync(process.execPath, [join(folder, "example.mjs")], { env, encoding: "utf8" });
}

const [BOT, ...PROGRAMS] = blocks("programs", "js");

test("the programs in programs.md print what their comments say", () => {
  expect(PROGRAMS).not.toEqual([]);
  for (const code of PROGRAMS) {
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
    expect(runExample(code)).toBe(promised.join(""));
  }
});

test("the bot in programs.md gets past depth 1", () => {
  const depths = runExample(`${BOT}
    import { createGame } from "brainfire";
    for (const role of ["Wizard", "Flame Mage", "Electric Mage", "Firefighter"]) {
      for (const seed of [1, 2, 3, 4, 5, 6]) {
        const game = createGame({ seed: role + seed, role });
        for (let tries = 0; tries < 200 && !game.over && game.observe().depth === 1; tries++)
          game.act(sniper(game.observe(), game));
        console.log(game.observe().depth);
      }
    }`);
  // It does so in about half of its games, and this leaves room for 24 unlucky seeds.
  expect(depths.match(/2/g).length).toBeGreaterThanOrEqual(8);
});

test("the agent holds the conversation in programs.md", () => {
  const [, command] = /`brainfire (agent --.*?)` holds/.exec(page("programs"));
  const lines = blocks("programs", "dialogue")[0].split("\n");
  const side = (mark) => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(2));
  const { stdout } = runProgram(command.split(" "), { input: side(">").join("\n") });
  expect(jsonLines(stdout)).toMatchObject(jsonLines(side("<").join("\n")));
});

test("programs.md lists exactly the fields of an observation and of odds", () => {
  const game = createGame({ seed: "1" });
  expect(firstColumn("programs", "Observations").sort()).toEqual(Object.keys(game.observe()).sort());
  expect(firstColumn("programs", "Odds").sort()).toEqual(Object.keys(game.odds("zap a e")).sort());
});

test("scripts.md and programs.md show every verb, and their examples can be read", () => {
  const actions = firstColumn("scripts", "Actions");
  for (const action of actions) parseAction(action);
  expect(new Set(actions.map((action) => /[a-z]+/.exec(action)[0]))).toEqual(new Set(VERBS));
  expect(new Set(firstColumn("programs", "Actions"))).toEqual(new Set(["verb", ...VERBS]));
  const expectations = firstColumn("scripts", "Expectations");
  expect(readScript(expectations.join("\n")).lines.length).toBeGreaterThan(20);
});

test("the scripts in scripts.md pass and fail as it says", () => {
  const run = (input) => runProgram(["replay", "-", "--verify"], { input, cwd: "maps/scripts" });
  const [passing, failing] = blocks("scripts", "script");
  expect(run(passing)).toMatchObject({ status: 0, stderr: "" });
  expect(run(failing)).toMatchObject({ status: 1, stderr: blocks("scripts", "text")[0] });
});
