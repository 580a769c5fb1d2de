import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { inject } from "vitest";
import { scratchFolder } from "./scratch.js";

/** This run's build of the `brainfire` command. */
export const PROGRAM = join(inject("built"), "brainfire.cjs");

/** Nothing of the developer's own terminal, and an empty home unless one is given. */
export function cleanEnvironment(env = {}) {
  return { PATH: process.env.PATH, TERM: "xterm-256color", LANG: "C.UTF-8", BRAINFIRE_HOME: scratchFolder(), ...env };
}

/** Runs the built program with pipes, to its end. */
export function runProgram(args, { input = "", env = {}, cwd = undefined } = {}) {
  const options = { input, cwd, env: cleanEnvironment(env), encoding: "utf8", maxBuffer: 1 << 28, timeout: 50_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], options);
  return { status, stdout, stderr };
}

/** A command line's words, as a shell would split it. */
export function wordsOf(command) {
  return command.match(/"[^"]*"|[^\s\\]+/g).map((word) => word.replaceAll('"', ""));
}
