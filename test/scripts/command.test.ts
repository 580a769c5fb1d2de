import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createGame, loadRecording } from "../../src/index.js";
import { jsonLines } from "../support/json-lines.js";
import { runProgram } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";

const replay = (input, ...options) => runProgram(["replay", "-", ...options], { input });

test("the five example scripts pass, with nothing to note", () => {
  const scripts = readdirSync("maps/scripts").filter((name) => name.endsWith(".txt"));
  const { status, stdout, stderr } = runProgram([
    "replay",
    ...scripts.map((name) => `maps/scripts/${name}`),
    "--verify",
    "--json",
  ]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(jsonLines(stdout).filter(({ ok, expectations }) => ok && expectations > 5)).toHaveLength(5);
});

test("a script on standard input reaches the same state as the library", () => {
  const game = createGame({ seed: "a # seed", role: "Firefighter", rules: "fourk" });
  for (const action of ["wait", "wait", "zap a e"]) game.act(action);
  const { stdout, stderr } = replay(
    'seed: "a # seed"\nrole: firefighter\nrules: fourk\nwait x2\nzap z e\nzap a e',
    "--verify",
    "--json",
  );
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, actions: 3, turn: game.turn, hash: game.hash() });
  expect(stderr).toContain('standard input:5: note: "zap z e" was refused');
});

test("--print gives a transcript, and --screen adds the final screen", () => {
  const script = "map: maps/scripts/wand-of-fire.toml\nzap a s\nquaff a\n";
  const transcript = replay(script, "--print").stdout;
  expect(transcript).toMatch(
    /^T:1 zap a s\n {2}You zap the wand of fire\.\n.*^T:2 quaff a\n {2}That is not a potion\.\n$/ms,
  );
  const { stdout } = replay(script, "--print", "--screen");
  const screen = stdout.slice(transcript.length).split("\n").slice(0, -1);
  expect(stdout.startsWith(transcript)).toBe(true);
  expect(screen).toHaveLength(24);
  expect(screen.join("\n")).toMatch(/@.*T:2/s);
});

test("a script's text cannot reach the terminal as an escape sequence", () => {
  const script = 'seed: "\\u001b[2J{bold}"\nengrave - \x1b[2J\nexpect message \x1b[31m';
  const { status, stdout, stderr } = replay(script, "--print", "--screen", "--verify");
  expect(status).toBe(1);
  expect(stdout + stderr).not.toContain("\x1b");
  expect(stdout).toContain("{bold}");
});

test("a map is found beside its script, and its faults are placed", () => {
  const folder = scratchFolder({
    "room.txt": "####\n#@.#\n####\n",
    "broken.toml": "grid = '@'\nrulse = 'x'\n",
    "good.txt": "map: room.txt\nmove e\nexpect at 2,1",
    "bad.txt": "map: broken.toml",
    "lost.txt": "\nmap: nowhere.toml",
  });
  const verify = (name) => runProgram(["replay", join(folder, name), "--verify"]);
  expect(verify("good.txt").status).toBe(0);
  expect(verify("bad.txt")).toMatchObject({ status: 2, stderr: expect.stringMatching(/broken\.toml:2: .*"rules"/) });
  expect(verify("lost.txt")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/lost\.txt:2: .*nowhere\.toml: no such file/),
  });
});

test("an exported script fails once anything has changed, and says why", () => {
  const exported = replay("seed: 1\nwait x2\n", "--to-script", "-").stdout;
  expect(exported).toMatch(/^version: \d.*\nexpect hash \w+\n$/s);
  expect(replay(exported, "--strict")).toMatchObject({ status: 0, stderr: "" });
  const reseeded = exported.replace("seed: 1", "seed: 2");
  expect(replay(reseeded, "--verify")).toMatchObject({ status: 1, stderr: expect.stringContaining("its settings") });
  const older = replay(reseeded.replace(/^version: .*/, "version: 0.1.0"), "--json");
  expect(JSON.parse(older.stdout).failure.cause).toMatch(/^version 0.1.0 made the script/);
});

test("the JSON lists refusals, and --strict fails on those that were not expected", () => {
  const script = "quaff z\nexpect refused\nzap z e\nwait";
  expect(JSON.parse(replay(script, "--json").stdout)).toMatchObject({
    ok: true,
    refusals: [
      { line: 1, action: "quaff z", refused: "no such item", expected: true },
      { line: 3, action: "zap z e", refused: "no such item", expected: false },
    ],
  });
  const { status, stdout } = replay(script, "--strict", "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, actions: 0, failure: { line: 3 } }]);
});

test("a heat reaches the agent, the bots, the library and scripts, and an export keeps it", () => {
  const game = createGame({ seed: "1", heat: 3 });
  game.act("wait");
  const exported = replay("seed: 1\nheat: 3\nwait", "--to-script", "-").stdout;
  expect(exported).toContain("\nheat: 3\n");
  expect(JSON.parse(replay(exported, "--json").stdout)).toMatchObject({ ok: true, hash: game.hash() });
  expect(JSON.parse(runProgram(["agent", "--heat", "3"]).stdout).heat).toBe(3);
  const folder = scratchFolder();
  runProgram(["bots", "--bot", "brawler", "--games", "1", "--heat", "3", "--record", folder]);
  const recording = loadRecording(join(folder, readdirSync(folder)[0]));
  expect([recording.heat, recording.gameAt(0).observe().heat, recording.verify().ok]).toEqual([3, 3, true]);
  for (const refused of [
    runProgram(["--heat", "6"]),
    runProgram(["bots", "--heat", "-1"]),
    replay("heat: hot", "--verify"),
  ])
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("from 0 to 5") });
  expect(() => createGame({ heat: 6 })).toThrow("from 0 to 5");
});
