import { readFileSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { items } from "../../src/content/items.js";
import { d } from "../../src/core/dice.js";
import { jsonLines } from "../support/json-lines.js";
import { runProgram } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";
import { recordActions, recordRandomly, setupNumber, spoiled, withChanged } from "./support.js";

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
  replay(cwd, "good.rec", "--to-cast", "good.cast");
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
