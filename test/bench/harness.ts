import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const PROGRAM = resolve(process.env.BRAINFIRE_PROGRAM ?? "dist/brainfire.cjs");

/** Without the developer's Node options, some of which slow every launch. */
export const ENVIRONMENT = { PATH: process.env.PATH, TERM: "xterm-256color", LANG: "C.UTF-8" };

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

export const median = (values) => quantile(values, 0.5);

const SCRATCH = mkdtempSync(join(tmpdir(), "brainfire-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** A folder that is removed when the benchmark ends. */
export function temporaryFolder(files = {}) {
  const folder = mkdtempSync(join(SCRATCH, "folder-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const CAN_PIN = spawnSync("taskset", ["-c", "0", "true"]).status === 0;

/** The command that runs Node on one core, where the system can arrange that. */
export function nodeCommand(args, everyCore = false) {
  return [...(CAN_PIN && !everyCore ? ["taskset", "-c", "0"] : []), process.execPath, ...args];
}

/** Runs Node to its end, and returns the seconds and the output. */
export function timeNode(args, { cwd = undefined, input = "", everyCore = false } = {}) {
  const [command, ...rest] = nodeCommand(args, everyCore);
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(command, rest, {
    cwd,
    input,
    env: ENVIRONMENT,
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  if (status !== 0) throw new Error(`${args.slice(0, 3).join(" ")} failed: ${stderr}`);
  return { seconds: (performance.now() - started) / 1000, stdout };
}
