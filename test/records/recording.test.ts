import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { items } from "../../src/content/items.js";
import { d } from "../../src/core/dice.js";
import { RandomStream } from "../../src/core/random.js";
import { viewOf } from "../../src/engine/view.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { Playback } from "../../src/formats/recordings/playback.js";
import { readRecording } from "../../src/formats/recordings/read.js";
import { Recorder } from "../../src/formats/recordings/recorder.js";
import { gameAt } from "../../src/formats/recordings/track.js";
import { verifyRecording } from "../../src/formats/recordings/verify.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { sceneOf } from "../../src/play/scene/scene.js";
import {
  ARENA,
  FIXTURES,
  fixture,
  forged,
  playRandomly,
  recordActions,
  spoiled,
  waits,
  withChanged,
} from "./support.js";

const ZAPS = ["wait", "move s", "move n", "zap a e", "wait", "zap b e"];
/** On a map, the first line and the map come before step 0. */
const lineOf = (step) => step + 2;
const verify = (text) => verifyRecording(readRecording(text));

test("every step shows what the player saw, and holds the game, in whatever order they are visited", () => {
  const lines = [];
  const recorder = Recorder.start({ seed: "seen", map: ARENA }, (line) => lines.push(line));
  const now = (messages) => ({ scene: sceneOf(viewOf(recorder.game)), hash: stateHash(recorder.game), messages });
  const truth = [now([])];
  playRandomly(recorder, 300, undefined, (_, messages) => truth.push(now(messages)));
  const playback = new Playback(readRecording(lines.join("")));
  expect(playback.last).toBe(truth.length - 1);
  for (const index of RandomStream.of("order", "test").shuffled([...truth.keys()])) {
    playback.seek(index);
    const { scene, messages, fresh } = playback.moment;
    const hash = stateHash(gameAt(playback.steps, index));
    expect({ scene, hash, messages: messages.slice(messages.length - fresh) }).toEqual(truth[index]);
  }
});

test("a ray that bounces off the edge of the map plays back", () => {
  const text = recordActions(["zap sleep w"], { seed: "test", map: readMap("@..", "edge.txt") });
  const [, { flashes }] = new Playback(readRecording(text)).moments();
  expect(flashes[0].squares).toEqual([{ x: 0, y: 0 }]);
});

describe("after a rule changes", () => {
  const text = recordActions(ZAPS);
  const fire = items.get("wand of fire");
  const weakened = (work) => withChanged(fire.discharge, "roll", d(1, 1), work);
  const watch = () => [...new Playback(readRecording(text)).moments()];

  test("a recording still plays to its end, as it was", async () => {
    expect(await weakened(watch)).toEqual(watch());
    expect(watch().at(-1).step.action).toBe("zap b e");
  });

  test("verifying names the first action that diverges, and what differs", async () => {
    expect(verify(text)).toMatchObject({ result: "verified", actions: 6 });
    const verdict = await weakened(() => verify(text));
    expect(verdict).toMatchObject({ result: "diverged", actions: 3, divergence: { number: 4, action: "zap a e" } });
    expect(verdict.reason).toMatch(/^\S+ was \d+, and is now \d+$/);
  });

  test("the game at any step is still exact", async () => {
    const { steps } = readRecording(text);
    expect(await weakened(() => stateHash(gameAt(steps, 6)))).toBe(steps[6].hash);
  });
});

describe("damage", () => {
  const text = recordActions(waits(300));
  const lines = text.split("\n");

  test.each([
    ["a changed character", spoiled(text, lineOf(5)), "line 8 is damaged: its checksum is wrong"],
    ["a lost line", lines.toSpliced(lineOf(5), 1).join("\n"), "action 5 is missing"],
    ["a repeated line", lines.toSpliced(lineOf(5), 0, lines[lineOf(5)]).join("\n"), "action 5 is out of order"],
    ["a cut in a line", text.slice(0, -9), "line 303 is damaged"],
    ["a lost first line", lines.slice(1).join("\n"), "the first line is missing"],
    ["a wrong hash", forged(text, lineOf(5), (fields) => fields.with(5, "0".repeat(16))), "does not match its stored"],
  ])("is told from a change of rules: %s", (_, damaged, reason) => {
    expect(verify(damaged)).toMatchObject({ result: "damaged", reason: expect.stringContaining(reason) });
  });

  test("costs only the steps up to the next full one", () => {
    const numbers = readRecording(spoiled(text, lineOf(5))).steps.map(({ number }) => number);
    expect(numbers.slice(0, 6)).toEqual([0, 1, 2, 3, 4, 128]);
    expect(numbers.at(-1)).toBe(300);
  });

  test("is not found in a file that an editor has saved", () => {
    const saved = `\uFEFF${lines.join("  \r\n\r\n").trimEnd()}`;
    expect(readRecording(saved)).toEqual(readRecording(text));
    expect(readRecording(text.replaceAll("\n", "\r"))).toEqual(readRecording(text));
  });

  test("is named for what it is in a file that is cut short or empty", () => {
    expect(readRecording(text.slice(0, -9)).damage.reason).toBe("the file is cut short");
    expect(readRecording("").damage).toEqual({ line: 1, reason: "the file is empty" });
  });

  test("is not what a newer format is called", () => {
    expect(() => readRecording(forged(text, 0, (fields) => fields.with(1, "2")))).toThrow("a newer release");
  });
});

// These must hold whatever happens to the rules, so none of them verifies.
test.each(readdirSync(FIXTURES).filter((name) => name.endsWith(".rec")))(
  "%s opens, plays whole and restores",
  (name) => {
    const recording = readRecording(fixture(name));
    const { steps, damage } = recording;
    expect(damage).toBeNull();
    expect([...new Playback(recording).moments()].map(({ scene }) => scene.turn)).toEqual(
      steps.map(({ turn }) => turn),
    );
    for (const [index, { hash }] of steps.entries()) {
      const game = gameAt(steps, index);
      // The hash takes the ruleset's name, and nethack-3.7 now goes by the name that it was released under.
      expect(stateHash({ ...game, rules: { ...game.rules, name: recording.about.rules } })).toBe(hash);
    }
  },
);
