import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { jsonLines } from "../support/json-lines.js";
import { runProgram } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";

const bots = (...args) => runProgram(["bots", ...args]);
const lines = ({ stdout }) => jsonLines(stdout);

it("prints a line of JSON for each bot, the same every time", () => {
  const figures = lines(bots("--games", "4", "--seed", "a/b", "--json"));
  expect(figures.map(({ bot, games }) => `${bot} ${games}`)).toEqual(["brawler 4", "gunner 4", "tactician 4"]);
  expect(Object.keys(figures[2].roles)).toEqual(["Wizard", "Flame Mage", "Electric Mage", "Firefighter"]);
  expect(lines(bots("--bot", "Tactician", "--games", "4", "--seed", "a/b", "--json"))).toEqual([figures[2]]);
});

it("reports wins, deaths, unused charges and bounces in words", () => {
  const { status, stdout } = bots("--bot", "brawler", "--games", "3", "--role", "firefighter", "--check");
  expect(status).toBe(0);
  expect(stdout).toMatch(/won 0 of 3.*Wins as Firefighter.*Unused charges.*bounce.*by depth.*by cause/s);
});

it("records games that verify, and keeps those of another job", () => {
  const folder = join(scratchFolder(), "new", "games");
  const record = (seed) => bots("--bot", "brawler", "--games", "2", "--seed", seed, "--record", folder, "--json");
  const [{ actions }] = lines(record("../one"));
  const files = readdirSync(folder).map((name) => join(folder, name));
  const verified = lines(runProgram(["replay", ...files, "--verify", "--json"]));
  expect([verified.length, verified.reduce((sum, each) => sum + each.actions, 0)]).toEqual([2, actions]);
  record("two");
  expect(readdirSync(folder)).toHaveLength(4);
});

it.each([
  [["--bot", "tactitian"], /tactician/],
  [["--rules", "fork"], /fourk/],
  [["--games", "0"], /whole number/],
  [["--record", join(scratchFolder({ file: "" }), "file")], /cannot write recordings/],
])("refuses %j", (args, reason) => {
  expect(bots(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(reason) });
});
