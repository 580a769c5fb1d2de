import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadRecording } from "../../src/index.js";
import { runProgram } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";

function runBot(code, ...options) {
  const cwd = scratchFolder({ "my bot.mjs": code });
  return { cwd, ...runProgram(["bots", "--bot", "my bot.mjs", "--games", "2", "--json", ...options], { cwd }) };
}

const RECKLESS = `export default ({ refused, messages, turn }, game) => {
  if (Object.keys(game).join() !== "odds,actions") throw new Error("it can see too much");
  if (turn === 2 && refused === null && !messages[0].startsWith("You zap")) throw new Error("it was told nothing");
  if (turn > 1 && refused === null) return "quaff Z";
  return game.actions().find((line) => /^zap . self/.test(line)) ?? "wait";
};`;

test("a user's bot plays the built-in bots' seeds, and gets their report", () => {
  const { cwd, stdout, stderr } = runBot(RECKLESS, "--seed", "s", "--role", "electric mage", "--record", "games");
  const builtIn = JSON.parse(runProgram(["bots", "--bot", "brawler", "--games", "1", "--json"]).stdout);
  expect(stderr).not.toContain("crashed");
  expect(JSON.parse(stdout)).toMatchObject({ bot: "my_bot", games: 2, wins: 0 });
  expect(Object.keys(JSON.parse(stdout))).toEqual(Object.keys(builtIn));
  const recordings = readdirSync(join(cwd, "games")).map((name) => loadRecording(join(cwd, "games", name)));
  expect(recordings.map((each) => [each.seed, each.actions[0], each.verify().ok])).toEqual([
    ["s-1", "zap a self", true],
    ["s-2", "zap a self", true],
  ]);
});

test("a bot may repeat an action, and its earlier recordings are kept when it changes", () => {
  const counting = (times) => `let asked = 0; export default () => (asked++ === 0 ? "wait x${times}" : "zap a self");`;
  const cwd = scratchFolder();
  for (const times of [2, 2, 3]) {
    writeFileSync(join(cwd, "mine.mjs"), counting(times));
    runProgram(["bots", "--bot", "mine.mjs", "--games", "1", "--record", "games"], { cwd });
  }
  const recordings = readdirSync(join(cwd, "games")).map((name) => loadRecording(join(cwd, "games", name)));
  expect(recordings.map(({ actions }) => actions.indexOf("zap a self")).sort()).toEqual([2, 3]);
});

test.each([
  [2, "export default 3", "default export must be a function"],
  [2, "export default (", "my bot.mjs:1: the bot cannot be loaded: SyntaxError"],
  [1, 'export default () => "quaff Z"', 'refused 100 times in a row, last "quaff Z"'],
  [1, 'export default () => "fly"', 'unknown action "fly"'],
  [1, 'export default async () => "wait"', "not a promise"],
  [1, "export default () => null.x", "my%20bot.mjs:1"],
])("status %i and a cause for: %s", (status, code, cause) => {
  expect(runBot(code)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});
