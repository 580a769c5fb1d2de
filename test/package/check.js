// Usage: node test/package/check.js [OTHER-NODE...]. Proves that the last commit installs and plays outside the checkout, by each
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

function run(cwd, command, args, input = "", settings = {}) {
  const home = { BRAINFIRE_HOME: newFolder(), ...settings };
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
  checkSharing((args, input) => run(cwd, brainfire, args, input), cwd, installed);
}

/** What people make and pass on: recordings, scripts, bots, puzzles, tables and pictures. */
function checkSharing(brainfire, cwd, installed) {
  brainfire(["agent", "--seed", "42", "--heat", "2", "--record", "game.rec"], "wait\nactions\nexplore\n");
  const script = brainfire(["replay", "game.rec", "--to-script", "-"]);
  assert.match(brainfire(["replay", "-", "--strict"], script), /: ok/);
  JSON.parse(brainfire(["replay", "game.rec", "--review", "--json"]));
  const [, bot] = /^```js\n(.*?)^```/ms.exec(readFileSync(join(installed, "docs/programs.md"), "utf8"));
  writeFileSync(join(cwd, "sniper.mjs"), bot);
  assert.equal(JSON.parse(brainfire(["bots", "--bot", "sniper.mjs", "--games", "1", "--json"])).bot, "sniper");
  brainfire(["puzzles", "--seed", "42", "--write", "puzzle.toml"]);
  assert.ok(JSON.parse(brainfire(["puzzles", "--check", "puzzle.toml", "--json"])).par > 0);
  const sweep = ["odds", join(installed, "maps/examples/01-bank-shot.toml"), "--vary", "hero.ac=1..3"];
  assert.equal(
    brainfire([...sweep, "--csv", "--svg", "chart.svg"])
      .trim()
      .split("\n").length,
    4,
  );
  assert.match(readFileSync(join(cwd, "chart.svg"), "utf8"), /<svg/);
  assert.match(brainfire(["odds", "-"], readFileSync(join(checkout, "test/fixtures/screens/rooms-dec.ans"))), /%/);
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
const INSTALLS = [["npx --yes pnpm install"], ["npm install", { NODE_ENV: "production" }], ["npm install"], ["npm ci"]];
for (const [install, settings] of INSTALLS) {
  await step(`${install} && npm start in a fresh clone${settings ? ", in production" : ""}`, async () => {
    for (const made of ["node_modules", "dist"]) rmSync(join(clone, made), { recursive: true, force: true });
    const [command, ...args] = install.split(" ");
    run(clone, command, args, "", settings);
    assert.equal(run(clone, "git", ["status", "--porcelain"]), "");
    await converse(clone, "npm", ["start"], TITLE);
  });
}
await step("npm link gives a command that prints only its result, and reads paths from where it is run", () => {
  const linked = newFolder();
  run(clone, "npm", ["link"], "", { npm_config_prefix: linked });
  JSON.parse(run(join(clone, "maps/examples"), join(linked, "bin/brainfire"), ["odds", "01-bank-shot.toml", "--json"]));
});
for (const node of process.argv.slice(2)) {
  await step(`this Node's build runs on ${node}`, () => converse(clone, node, ["dist/brainfire.cjs"], TITLE));
}
run(clone, "npm", ["pack", "--pack-destination", tarballs]);
const tarball = join(tarballs, readdirSync(tarballs)[0]);
await step("the tarball, in a project", () => checkLocal(tarball));
await step("the git URL, in a project", () => checkLocal(gitUrl));
await step("the git URL, globally", () => checkGlobal(gitUrl, newFolder()));
await step("the tarball, globally", () => checkGlobal(tarball, prefix));
await step("the git URL, globally, over an earlier install", () => checkGlobal(gitUrl, prefix));
