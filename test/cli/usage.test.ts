import { expect, test } from "vitest";
import { runProgram } from "../support/program.js";

const COMMANDS = ["lab", "puzzles", "odds", "simulate", "replay", "agent", "bots", "scores", "catalog"];

test("the help lists every command", () => {
  const { status, stdout } = runProgram(["--help"]);
  expect(status).toBe(0);
  for (const name of COMMANDS) expect(stdout).toContain(`\n  ${name} `);
});

test.each(COMMANDS)("%s has help with an example", (name) => {
  expect(runProgram([name, "--help"]).stdout).toMatch(new RegExp(`Examples?:\n.*brainfire ${name}`));
});

test("options may come before the command", () => {
  expect(runProgram(["--ascii", "lab"])).toEqual(runProgram(["lab", "--ascii"]));
  expect(JSON.parse(runProgram(["--seed", "lab", "agent"]).stdout).seed).toBe("lab");
});

test.each([
  [["odsd"], 'did you mean "odds"'],
  [["--sede", "1"], "--seed"],
  [["odds"], "missing required argument"],
  [["simulate", "map.toml", "--trials", "1e99"], "whole number from 1 to"],
  [["--seed", "1", "--daily"], "cannot be used with"],
  [["--\x1b[2J"], "--?[2J"],
])("%j is bad usage", (args, cause) => {
  expect(runProgram(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});
