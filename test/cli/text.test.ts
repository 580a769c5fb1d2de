import { expect, test } from "vitest";
import { runProgram } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";

const ODD = "a\x1b[2J\x1b]0;t\x07\u009b31m\u202e";
const STEERING = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;
const ROOM = "#####\n#@..#\n#####\n";

const run = (args) => {
  const cwd = scratchFolder({ [`${ODD}.txt`]: ROOM, [`${ODD}.script`]: "wait\nquaff z\n", "plain.script": "wait\n" });
  return runProgram(args, { cwd });
};

test.each([
  [0, "odds", `${ODD}.txt`, "--do", "zap fire e"],
  [0, "odds", `${ODD}.txt`, "--do", "zap fire e", "--json"],
  [0, "simulate", `${ODD}.txt`, "--do", "zap fire e", "--trials", "1"],
  [0, "simulate", `${ODD}.txt`, "--do", "zap fire e", "--trials", "1", "--json"],
  [2, "odds", `${ODD}.missing`],
  [0, "replay", `${ODD}.script`, "--verify"],
  [2, "replay", `${ODD}.missing`, "--verify", "--json"],
  [0, "replay", "plain.script", "--to-script", `${ODD}.out`, "--to-cast", `${ODD}.cast`],
  [0, "catalog", "--seed", ODD, "--json"],
  [0, "bots", "--bot", "brawler", "--games", "1", "--seed", ODD, "--json"],
  [2, "agent", "--role", ODD],
])("case %#, with status %i: %s prints users' text as text", (expected, ...args) => {
  const { status, stdout, stderr } = run(args);
  expect(status).toBe(expected);
  expect(stdout + stderr).not.toBe("");
  expect(stdout + stderr).not.toMatch(STEERING);
});

test("JSON spells such text out, and loses none of it", () => {
  const verified = run(["replay", `${ODD}.script`, "--verify", "--json"]).stdout;
  const observed = run(["agent", "--seed", ODD]).stdout;
  expect(verified + observed).not.toMatch(STEERING);
  expect([JSON.parse(verified).file, JSON.parse(observed).seed]).toEqual([`${ODD}.script`, ODD]);
});
