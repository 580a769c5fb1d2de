import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";

export const PROGRAM = resolve("dist/brainfire.cjs");

/** It is shared by the rows of one run, and removed at the end. */
export const SCRATCH = process.env.BENCH_SCRATCH;

/** Without the developer's Node options, some of which slow every launch. */
export const ENVIRONMENT = { PATH: process.env.PATH, TERM: "xterm-256color", LANG: "C.UTF-8" };

/** Inputs are made afresh for every run, so that nothing can be tuned to them. */
export const newSeed = () => `${Math.random()}`;

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

export const median = (values) => quantile(values, 0.5);

/** The results of running `work` so many times, one after another. */
export async function repeated(times, work) {
  const results = [];
  while (results.length < times) results.push(await work());
  return results;
}

export function temporaryFolder(files = {}) {
  const folder = mkdtempSync(join(SCRATCH, "folder-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const CAN_PIN = spawnSync("taskset", ["-c", "0", "true"]).status === 0;

/** The command that runs Node on one core, where the system can arrange that. */
export function nodeCommand(args) {
  return [...(CAN_PIN ? ["taskset", "-c", "0"] : []), process.execPath, ...args];
}

/** Runs `brainfire` on one core. Returns its CPU-seconds, launch included, and what `read` makes of its output. */
export async function timeCommand(args, { cwd = undefined, input = "", read = text } = {}) {
  const [command, ...rest] = nodeCommand(["--require", resolve("test/bench/report-cost.cjs"), PROGRAM, ...args]);
  const env = { ...ENVIRONMENT, BRAINFIRE_HOME: temporaryFolder() };
  const child = spawn(command, rest, { cwd, env, stdio: ["pipe", "pipe", "pipe", "pipe"] });
  child.stdin.end(input);
  const [output, errors, cost, [status]] = await Promise.all([
    read(child.stdout),
    text(child.stderr),
    text(child.stdio[3]),
    once(child, "close"),
  ]);
  if (status !== 0) throw new Error(`brainfire ${args[0]} ended with status ${status}: ${errors}`);
  const { user, system } = JSON.parse(cost);
  return { seconds: (user + system) / 1e6, output };
}

/** The median CPU time of a short command, in milliseconds. */
export async function commandTime(args, options) {
  return 1000 * median((await repeated(5, () => timeCommand(args, options))).map(({ seconds }) => seconds));
}
