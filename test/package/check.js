// Usage: node test/package/check.js. Proves that the last commit installs and plays outside the checkout, by each
// route. It needs git and the npm registry, and writes only to a temporary folder and npm's cache.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { spawn } from "@lydell/node-pty";

const PATIENCE = 60_000;
const checkout = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "brainfire package "));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const env = {
  ...process.env,
  TERM: "xterm-256color",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_prefer_offline: "true",
  // Whatever tried to compile native code would fail.
  CC: "false",
  CXX: "false",
};

function newFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

function run(cwd, command, args, input = "") {
  const home = { BRAINFIRE_HOME: newFolder() };
  return execFileSync(command, args, { cwd, input, env: { ...env, ...home }, encoding: "utf8", stdio: "pipe" });
}

/** In a terminal, waits for each text in turn and answers it with its keys. The last keys must end the program. */
function converse(cwd, command, args, steps) {
  const terminal = spawn(command, args, { cwd, cols: 80, rows: 24, env: { ...env, BRAINFIRE_HOME: newFolder() } });
  const timer = setTimeout(() => terminal.kill("SIGKILL"), PATIENCE);
  const left = [...steps];
  let output = "";
  terminal.onData((data) => {
    output += data;
    const shown = stripVTControlCharacters(output).replace(/\s/g, "");
    if (left.length === 0 || !shown.includes(left[0].sees.replace(/\s/g, ""))) return;
    output = "";
    terminal.write(left.shift().types);
  });
  return new Promise((resolve, reject) => {
    terminal.onExit(({ exitCode, signal }) => {
      clearTimeout(timer);
      if (left.length === 0 && exitCode === 0 && !signal) resolve();
      else reject(new Error(`${command} ${args} ended with ${exitCode}, waiting for ${left[0]?.sees}:\n${output}`));
    });
  });
}

const CTRL_C = "\x03";
const TITLE = [{ sees: "Daily seed", types: CTRL_C }];

/** Runs the installed command from an empty folder. */
async function checkCommand(brainfire, installed) {
  const cwd = newFolder();
  await converse(cwd, brainfire, [], TITLE);
  await converse(
    cwd,
    brainfire,
    ["--seed", "42"],
    [
      { sees: "T:1", types: "i" },
      { sees: "quarterstaff", types: CTRL_C },
    ],
  );
  const [firstPuzzle] = readdirSync(join(installed, "maps/puzzles")).sort();
  const [, name] = /^name = "(.*)"/m.exec(readFileSync(join(installed, "maps/puzzles", firstPuzzle), "utf8"));
  await converse(cwd, brainfire, ["puzzles"], [{ sees: name, types: CTRL_C }]);
  const [, second] = run(cwd, brainfire, ["agent", "--seed", "42"], "wait\n").split("\n");
  assert.equal(JSON.parse(second).turn, 2);
  assert.match(run(cwd, brainfire, ["replay", "--verify", join(installed, "maps/scripts/psi-bolt.txt")]), /: ok/);
}

function checkLibrary(project) {
  copyFileSync(join(checkout, "test/package/consumer.ts"), join(project, "consumer.ts"));
  for (const [module, moduleResolution] of [
    ["nodenext", "nodenext"],
    ["preserve", "bundler"],
  ]) {
    const compilerOptions = {
      module,
      moduleResolution,
      target: "es2022",
      strict: true,
      skipLibCheck: false,
      types: [],
    };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["consumer.ts"] }));
    run(project, join(clone, "node_modules/.bin/tsc"), []);
    assert.equal(run(project, process.execPath, ["consumer.js"]), "library ok\n");
  }
}

async function checkLocal(source) {
  const project = newFolder();
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run(project, "npm", ["install", source]);
  await checkCommand(join(project, "node_modules/.bin/brainfire"), join(project, "node_modules/brainfire"));
  checkLibrary(project);
}

async function checkGlobal(source, prefix) {
  run(newFolder(), "npm", ["install", "--global", "--prefix", prefix, source]);
  await checkCommand(join(prefix, "bin/brainfire"), join(prefix, "lib/node_modules/brainfire"));
}

async function step(name, check) {
  await check();
  console.log(`ok: ${name}`);
}

const clone = join(scratch, "clone");
const tarballs = newFolder();
const prefix = newFolder();
run(scratch, "git", ["clone", "--quiet", checkout, clone]);
const gitUrl = `git+${pathToFileURL(checkout)}#${run(clone, "git", ["rev-parse", "HEAD"]).trim()}`;

await step("the lock file names no registry", () => {
  assert.doesNotMatch(readFileSync(join(clone, "package-lock.json"), "utf8"), /"resolved":/);
});
for (const install of ["install", "ci"]) {
  await step(`npm ${install} && npm start in a fresh clone`, async () => {
    for (const made of ["node_modules", "dist"]) rmSync(join(clone, made), { recursive: true, force: true });
    run(clone, "npm", [install]);
    assert.equal(run(clone, "git", ["status", "--porcelain"]), "");
    await converse(clone, "npm", ["start"], TITLE);
  });
}
run(clone, "npm", ["pack", "--pack-destination", tarballs]);
const tarball = join(tarballs, readdirSync(tarballs)[0]);
await step("the tarball, in a project", () => checkLocal(tarball));
await step("the git URL, in a project", () => checkLocal(gitUrl));
await step("the git URL, globally", () => checkGlobal(gitUrl, newFolder()));
await step("the tarball, globally", () => checkGlobal(tarball, prefix));
await step("the git URL, globally, over an earlier install", () => checkGlobal(gitUrl, prefix));
