import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { Agent } from "../../src/api/agent/agent.js";
import { legalActions } from "../../src/api/legal-actions.js";
import { observe, resultOf } from "../../src/api/observation.js";
import { Playthrough } from "../../src/api/playthrough.js";
import { RandomStream } from "../../src/core/random.js";
import { cloneGame } from "../../src/engine/game.js";
import { viewOf } from "../../src/engine/view.js";
import { formatAction } from "../../src/formats/actions/format-action.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { play } from "../../src/play/play.js";
import { newGame } from "../../src/play/start/new-game.js";
import { jsonLines } from "../support/json-lines.js";
import { cleanEnvironment, PROGRAM, runProgram } from "../support/program.js";
import { randomAction } from "../support/random-action.js";
import { scenario } from "../support/scenario.js";
import { scratchFolder } from "../support/scratch.js";

function speakerFor(game) {
  const agent = new Agent(() => new Playthrough(game, { isPuzzle: false }));
  return (line) => JSON.parse(JSON.stringify(agent.answer(line)));
}

function talk(rows, rest) {
  const { game } = scenario(rows, rest);
  return { game, say: speakerFor(game) };
}

function start() {
  const child = spawn(process.execPath, [PROGRAM, "agent", "--seed", "1"], { env: cleanEnvironment() });
  onTestFinished(() => void child.kill());
  return child;
}

test("each line is answered while the input stays open, however it is cut up", async () => {
  const child = start();
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const read = async () => JSON.parse((await answers.next()).value);
  expect(await read()).toMatchObject({ turn: 1, over: false, messages: [] });
  child.stdin.write("wait\nwa");
  expect((await read()).turn).toBe(2);
  child.stdin.write("it\r\n");
  expect((await read()).turn).toBe(3);
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("lines sent ahead get one answer each, bad and endless ones included", () => {
  const input = Buffer.from(
    `\xef\xbb\xbfwait\r\n\n${"wait ".repeat(400_000)}\n\xff\x00\n${"quaff a\n".repeat(500)}wait`,
    "latin1",
  );
  const { status, stdout, stderr } = runProgram(["agent", "--seed", "1"], { input });
  const answers = jsonLines(stdout);
  expect([status, stderr]).toEqual([0, ""]);
  expect(answers.map(({ turn, line }) => turn ?? `error ${line}`)).toEqual([
    1,
    2,
    "error 2",
    "error 3",
    "error 4",
    ...Array(500).fill(2),
    3,
  ]);
  expect(answers[3].error).toContain("at most 200");
});

test("a closed pipe ends it quietly", async () => {
  const child = start();
  child.stdin.on("error", () => {}).write("wait\n".repeat(100_000));
  await once(child.stdout, "data");
  child.stdout.destroy();
  const [errors, ending] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  expect([errors, ending]).toEqual([[], [0, null]]);
});

test("bad lines, refusals and queries change nothing", () => {
  const { game, say } = talk(["#####", "#@..#", "#####"], "hero.inventory = ['wand of fire']");
  const before = stateHash(game);
  for (const line of ["", "fly", "move", "odds", "odds wait", "odds zap b e", "{}"])
    expect(say(line).error).toBeTypeOf("string");
  expect(say("move n")).toMatchObject({ refused: "blocked", turn: 1 });
  expect(say("ODDS zap a e").odds.creatures["1,1"].hit).toBeGreaterThan(0);
  expect(stateHash(game)).toBe(before);
});

test("shops, questions and stairs can be played from observations alone", () => {
  const { say } = talk(
    ["######", '#@$>"#', "######"],
    `hero = { gold = 5000, inventory = ["staff of firebolts", "dagger"] }
     legend."$" = { site = "general store", stock = ["scroll of enchantment"] }`,
  );
  const { counter } = say("move e");
  const bought = say(`buy ${counter.wares[0].number}`);
  expect(bought.hero.gold).toBe(5000 - counter.wares[0].gold);
  const { pending } = say(`read ${bought.inventory.find(({ kind }) => kind === "scroll of enchantment").letter}`);
  expect(pending).toMatchObject({ type: "choice", choices: expect.arrayContaining(["b", "cancel"]) });
  expect(say("choose b")).toMatchObject({ refused: null, pending: null, onStairs: false });
  expect(say("ready a").pending).toEqual({ type: "aim", letter: "a" });
  say("zap a cancel");
  expect(say("move e")).toMatchObject({ onStairs: true, counter: null, map: ["-----?", '-..@"?', "-----?"] });
  expect(say("descend").depth).toBe(2);
});

test("hedges stay valid JSON as they come and go, and only the hero is @", () => {
  const { say } = talk(
    ["#######", '#@.""s#', "#######"],
    `revealed = true\nhero.inventory = ["wand of fire"]\nlegend.s = { monster = "soldier", hp = 999, statuses = { asleep = 999, paralysed = 999 } }`,
  );
  expect(say("move e").map[1]).toBe('-.@"".-');
  expect(say("zap a e").map[1]).toBe('-.@.".-');
  expect(say("zap a e").map[1]).toBe("-.@..p-");
});

test("each line is exactly the observation of that moment, in random games", () => {
  for (let seed = 0; seed < 4; seed++) {
    const [game, twin] = [0, 1].map(() => newGame({ seed: `${seed}` }));
    const say = speakerFor(twin);
    const dice = RandomStream.of(`${seed}`, "fuzz");
    for (let count = 0; count < 250; count++) {
      const action = randomAction(viewOf(game), dice);
      const result = resultOf(play(game, action));
      expect(say(formatAction(action))).toEqual(observe(game, result));
    }
  }
});

test("a repeat gets one answer, with all its messages, and stops at a refusal", () => {
  const { say } = talk(["#####", "#@..#", "#####"]);
  expect(say("wait x3")).toMatchObject({ turn: 4, refused: null });
  expect(say("move e x9")).toMatchObject({ turn: 6, refused: "blocked", hero: { x: 3 } });
  expect(say("wait x0").error).toContain("not a repeat");
});

test("reset starts the same game again, or that of another seed", () => {
  const run = (input, ...options) =>
    jsonLines(runProgram(["agent", "--role", "firefighter", ...options], { input }).stdout);
  const [first, , again, other, quoted] = run('wait\nreset\nRESET two words\r\nreset " 7"', "--seed", "1");
  expect(again).toEqual(first);
  expect(other).toEqual(run("", "--seed", "two words")[0]);
  expect(quoted).toMatchObject({ seed: " 7", turn: 1, score: expect.any(Number), hero: { role: "Firefighter" } });
  const [fresh, fresher] = run("reset");
  expect(fresh.seed).not.toBe(fresher.seed);
});

test("explore gathers what is worth having, and ends on the stairs", () => {
  const { say } = talk(["#######", "#!.@.>#", "#######"], 'legend."!".items = ["potion of healing"]');
  expect(say("explore x20")).toMatchObject({ refused: "cannot explore", onStairs: true, inventory: [{ count: 1 }] });
  const hunted = talk(["#######", "#@...j#", "#######"], 'legend.j.monster = "jackal"');
  expect(hunted.say("explore")).toMatchObject({
    refused: "cannot explore",
    turn: 1,
    messages: [expect.stringContaining("jackal")],
  });
});

test("actions lists what would be taken, and leaves out only what would be refused", () => {
  const isListable = (line) => !/\d,\d|^(engrave|read \w |(un)?stash \w )/.test(line);
  let compared = 0;
  for (const seed of ["a", "b", "c"]) {
    const game = newGame({ seed });
    const dice = RandomStream.of(seed, "fuzz");
    for (let count = 0; count < 20; count++) {
      const before = stateHash(game);
      const listed = legalActions(game);
      expect(stateHash(game)).toBe(before);
      for (const line of listed.filter(() => dice.below(8) === 0))
        expect(play(cloneGame(game), parseAction(line)), line).not.toBeTypeOf("string");
      const action = randomAction(viewOf(game), dice);
      const line = formatAction(action);
      const isTaken = typeof play(game, action) !== "string";
      if (isListable(line) && ++compared) expect(listed.includes(line), line).toBe(isTaken);
    }
  }
  expect(compared).toBeGreaterThan(20);
});

test("--record writes a sound recording of each game that had an action, and replaces none", () => {
  const cwd = scratchFolder();
  const record = (target) =>
    runProgram(["agent", "--seed", "1", "--record", target], { cwd, input: "reset\nwait x2\nactions\nreset 2\nwait" });
  for (const target of ["games", "games", "one.rec"]) expect(record(target).status).toBe(0);
  expect(record("one.rec")).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("already exists") });
  const files = [...readdirSync(join(cwd, "games")).map((name) => `games/${name}`), "one.rec", "one-2.rec"];
  const verdicts = jsonLines(runProgram(["replay", "--verify", "--json", ...files], { cwd }).stdout);
  expect(verdicts.map(({ ok, actions }) => ok && actions)).toEqual([2, 1, 2, 1, 2, 1]);
});
