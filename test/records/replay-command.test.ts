import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { items } from "../../src/content/items.js";
import { d } from "../../src/core/dice.js";
import { jsonLines } from "../support/json-lines.js";
import { runProgram } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";
import { startProgram } from "../support/terminal-session.js";
import {
  ARENA,
  ARENA_TEXT,
  forged,
  recordActions,
  recordRandomly,
  setupNumber,
  spoiled,
  withChanged,
} from "./support.js";

const ACTIONS = ["wait", "wait", "zap a e", "move s"];
const GOOD = recordActions(ACTIONS);
const OLD = await withChanged(items.get("wand of fire").discharge, "roll", d(1, 1), () => recordActions(ACTIONS));

const folder = () => scratchFolder({ "good.rec": GOOD, "old.rec": OLD, "bad.rec": spoiled(GOOD, 4) });
const replay = (cwd, ...args) => runProgram(["replay", ...args], { cwd });

test("a recording verifies, from a file or standard input", () => {
  const { status, stdout } = replay(folder(), "good.rec", "--verify");
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^good.rec: ok \(actions 4, turn 5, hash [0-9a-f]{16}\)\n$/),
  ]);
  expect(runProgram(["replay", "-", "--verify"], { input: GOOD }).stdout).toBe(
    stdout.replace("good.rec", "standard input"),
  );
});

test("a change of rules is status 1, and names the action", () => {
  const { status, stderr } = replay(folder(), "old.rec", "good.rec", "--verify");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/action 3 \(zap a e, T:4\).*the rules have changed/)]);
});

test("each of many files gets its line, and the status is the worst", () => {
  const { status, stdout, stderr } = replay(
    folder(),
    "bad.rec",
    "none.rec",
    "old.rec",
    "good.rec",
    "--verify",
    "--json",
  );
  expect(jsonLines(stdout)).toMatchObject([
    { file: "bad.rec", ok: false, result: "damaged", actions: 1 },
    { file: "none.rec", ok: false, error: "none.rec: no such file" },
    { file: "old.rec", ok: false, result: "diverged", actions: 2, divergence: { number: 3 } },
    { file: "good.rec", ok: true, actions: 4, turn: 5, hash: expect.any(String) },
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("line 5 is damaged")]);
});

test("bytes that are not text are damage, and the rest still prints", () => {
  const input = Buffer.concat([Buffer.from(GOOD), Buffer.from([0xff, 0xfe, 10])]);
  const { status, stdout, stderr } = runProgram(["replay", "-", "--print"], { input });
  expect([status, stdout, stderr]).toEqual([
    2,
    expect.stringContaining("T:4 move s"),
    expect.stringContaining("line 8"),
  ]);
});

test("a recording made under other rules prints whole, with its last screen", () => {
  const { status, stdout } = replay(folder(), "old.rec", "--print", "--screen");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/T:3 zap a e\n {2}\S.*T:4 move s.*@.*T:5/s)]);
});

test.each([0, 3])("an exported script plays game %i again, with the same transcript", (number) => {
  const cwd = scratchFolder({ "game.rec": recordRandomly({ ...setupNumber(number), seed: ' #odd "seed"' }, 80).text });
  expect(replay(cwd, "game.rec", "--to-script", "game.txt").status).toBe(0);
  const [recorded, scripted] = jsonLines(replay(cwd, "game.rec", "game.txt", "--json").stdout);
  expect(scripted).toMatchObject({ ok: true, hash: recorded.hash, actions: recorded.actions });
  expect(replay(cwd, "game.txt", "--print").stdout).toBe(replay(cwd, "game.rec", "--print").stdout);
});

test("an export never writes over a file", () => {
  const cwd = folder();
  for (const option of ["--to-script", "--to-cast"]) {
    expect(replay(cwd, "good.rec", option, "old.rec")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("already exists"),
    });
  }
  expect(readFileSync(join(cwd, "old.rec"), "utf8")).toBe(OLD);
});

test("an asciicast ends on the game's last screen", async () => {
  const cwd = folder();
  replay(cwd, "good.rec", "--to-cast", "good.cast", "--no-reveal");
  const [header, ...events] = jsonLines(readFileSync(join(cwd, "good.cast"), "utf8"));
  expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
  const times = events.map(([time]) => time);
  expect(times).toEqual(times.toSorted((one, other) => one - other));
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise((done) => emulator.write(events.map(([, , output]) => output).join(""), done));
  const shown = Array.from({ length: 24 }, (_, y) => emulator.buffer.active.getLine(y).translateToString().trimEnd());
  const printed = replay(cwd, "good.rec", "--screen").stdout.split("\n").slice(0, 24);
  expect(shown.with(22, "")).toEqual(printed.with(22, ""));
});

test("watching needs a terminal, and one file", () => {
  expect(replay(folder(), "good.rec")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("needs a terminal"),
  });
  expect(replay(folder(), "good.rec", "old.rec")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("one file"),
  });
});

const castOf = (cwd, ...args) => replay(cwd, ...args, "--to-cast", "-").stdout;

test("a script goes to standard output, and plays from there", () => {
  const cwd = folder();
  const { stdout: input, stderr } = replay(cwd, "good.rec", "--to-script", "-");
  expect([stderr, existsSync(join(cwd, "-"))]).toEqual([expect.stringContaining("replay.map.toml"), false]);
  expect(jsonLines(runProgram(["replay", "-", "--json"], { cwd, input }).stdout)).toMatchObject([
    { ok: true, actions: 4 },
  ]);
  expect(replay(cwd, "good.rec", "--to-script", "-").stdout).toBe(input);
});

test("an export is clipped to a range of turns", () => {
  const cwd = folder();
  const turnsOf = (range) => [...new Set(castOf(cwd, "good.rec", "--turns", range).match(/T:\d/g))].join(" ");
  expect(["2..3", "3", "4..", "..1"].map(turnsOf)).toEqual(["T:2 T:3 T:4", "T:3 T:4", "T:4 T:5", "T:1 T:2"]);
  const script = replay(cwd, "good.rec", "--to-script", "-", "--turns", "2..3").stdout;
  expect([script.includes("wait x2\nzap a e\n"), script.includes("move s")]).toEqual([true, false]);
  for (const [range, cause] of [
    ["3..2", "not a range"],
    ["soon", "not a range"],
    ["9..", "ends on turn 5"],
  ]) {
    const result = replay(cwd, "good.rec", "--to-cast", "-", "--turns", range);
    expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  }
});

test("the cast of the bank-shot example shows its jackal, unless asked for the hero's eyes", () => {
  const cwd = scratchFolder({
    "bank.toml": readFileSync("maps/examples/01-bank-shot.toml"),
    "bank.txt": "map: bank.toml\nwait\n",
  });
  const opening = (...args) => castOf(cwd, "bank.txt", ...args).split("\n")[2];
  expect([opening().includes("jackal"), opening("--no-reveal").includes("jackal")]).toEqual([true, false]);
});

test("a revealed cast shows the rays that a blind hero missed", () => {
  const map = { ...ARENA, hero: { ...ARENA.hero, statuses: { ...ARENA.hero.statuses, blind: 50 } } };
  const cwd = scratchFolder({ "blind.rec": recordActions(["zap a e"], { seed: "test", map }) });
  const frames = (option) => jsonLines(castOf(cwd, "blind.rec", option)).length;
  expect(frames("--reveal")).toBeGreaterThan(frames("--no-reveal"));
});

test("a compressed recording reads as a plain one, whatever its name, up to a limit", () => {
  const packed = gzipSync(GOOD);
  const bomb = Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(1 << 20))));
  const cwd = scratchFolder({ plain: GOOD, packed, cut: packed.subarray(0, -40), bomb });
  expect(replay(cwd, "packed", "--print").stdout).toBe(replay(cwd, "plain", "--print").stdout);
  expect(runProgram(["replay", "-", "--verify"], { input: packed }).status).toBe(0);
  expect(jsonLines(replay(cwd, "cut", "bomb", "--json").stdout)).toMatchObject([
    { result: "damaged" },
    { error: "bomb: too large when unpacked; the limit is 256 MiB" },
  ]);
});

test("leaving a game says where its recording is, and `last` opens it", async () => {
  const env = { BRAINFIRE_HOME: scratchFolder() };
  const last = () => runProgram(["replay", "last", "--verify"], { env });
  expect(last()).toMatchObject({ status: 2, stderr: expect.stringContaining("no game has been played") });
  for (const key of ["ctrl-c", "S"]) {
    const cwd = scratchFolder({ "arena.toml": ARENA_TEXT });
    const session = startProgram(["--map", "arena.toml"], { env, cwd, width: 200 });
    await session.waitFor("T:1");
    session.press(".", key);
    const [, file] = /Recording: (\S+)/.exec(await session.waitFor("replay last"));
    expect(last().stdout).toContain(`${file}: ok (actions 1,`);
  }
});

test("a recording of release 0.1.0 that no longer verifies says which version made it", () => {
  const older = forged(OLD, 0, (fields) =>
    fields.with(2, JSON.stringify({ ...JSON.parse(fields[2]), release: undefined })),
  );
  expect(runProgram(["replay", "-", "--verify"], { input: older })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("made by an earlier version, 0.1.0"),
  });
});
