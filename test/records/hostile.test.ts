import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/input-error.js";
import { RandomStream } from "../../src/core/random.js";
import { RECORDING_LIMITS } from "../../src/formats/recordings/format.js";
import { applyPatch } from "../../src/formats/recordings/patch.js";
import { Playback } from "../../src/formats/recordings/playback.js";
import { readRecording } from "../../src/formats/recordings/read.js";
import { Recorder } from "../../src/formats/recordings/recorder.js";
import { scriptOf } from "../../src/formats/recordings/to-script.js";
import { gameAt } from "../../src/formats/recordings/track.js";
import { verifyRecording } from "../../src/formats/recordings/verify.js";
import { castLines } from "../../src/ui/cast.js";
import { openGame } from "../../src/ui/screens/open-game.js";
import { castFrames } from "../../src/ui/screens/viewer/cast.js";
import { watch } from "../../src/ui/screens/viewer/open.js";
import { runProgram } from "../support/program.js";
import { openScreens } from "../support/terminal-memory.js";
import { forged, playRandomly, recordActions } from "./support.js";

const TEXT = recordActions(["zap a e", "drop c", "engrave - Elbereth", "move s"]);
const ESCAPE = "\x1b]0;owned\x07\x9b2J{red-fg}";
const ODD_VALUES = [ESCAPE, "", "constructor", "__proto__", "../../x", "0,0", -1, 0, 1, 0.5, 255, 1000, 2 ** 31, 1e300];
const oddValue = fc.oneof(
  fc.constantFrom(...ODD_VALUES, null, true, [], {}, [[]], [1e9, "x"]),
  fc.jsonValue({ maxDepth: 2 }),
);

function paths(value) {
  if (typeof value !== "object" || value === null) return [[]];
  const inner = Object.entries(value).filter(([key]) => !["known", "appearances"].includes(key));
  return [[], ...inner.flatMap(([key, each]) => paths(each).map((path) => [key, ...path]))];
}

/** Puts a value somewhere in a field, deep inside it if it is JSON. */
function planted(field, where, value) {
  if (!/^[[{]/.test(field)) return typeof value === "string" ? value : JSON.stringify(value);
  const root = { data: JSON.parse(field) };
  const all = paths(root.data);
  const path = ["data", ...all[where % all.length]];
  path.slice(0, -1).reduce((inner, key) => inner[key], root)[path.at(-1)] = value;
  return JSON.stringify(root.data);
}

function refusingOnly(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** Everything that can be done with a recording either works or gives an `InputError`. */
function useInEveryWay(text) {
  refusingOnly(() => {
    const recording = readRecording(text);
    expect(verifyRecording(recording).reason ?? "").not.toMatch(/\p{Cc}/u);
    refusingOnly(() => expect(scriptOf(recording, "map.toml")).not.toMatch(/[^\P{Cc}\n]/u));
    refusingOnly(() => {
      const game = gameAt(recording.steps, 0);
      playRandomly(new Recorder(game, () => {}, 0), 4, RandomStream.of("hostile", "test"));
    });
    const terminal = openScreens((app) => watch(app, recording, "x.rec", openGame), { settings: { animation: "off" } });
    if (recording.damage !== null) terminal.press("escape");
    for (const key of ["home", "right", "end"]) {
      terminal.press(key);
      expect(terminal.rows.join("")).not.toMatch(/\p{Cc}/u);
    }
  });
}

test("forged values with right checksums crash nothing and steer nothing", () => {
  const line = fc.constantFrom(0, 1, 2, 2, 2, 2, 2, 3, 3, 4, 6);
  const field = fc.constantFrom(0, 1, 2, 2, 4, 5, 6, 7, 8, 9, 9, 9, 9, 10, 10, 10, 10);
  const forge = (at, index, where, value) =>
    useInEveryWay(
      forged(TEXT, at, (fields) => {
        const chosen = Math.min(index, fields.length - 1);
        return fields.with(chosen, planted(fields[chosen], where, value));
      }),
    );
  fc.assert(fc.property(line, field, fc.noBias(fc.nat()), oddValue, forge), { seed: 4, numRuns: 600 });
});

test("any change to the text is noticed, and crashes nothing", () => {
  const change = (at, length, junk) => {
    const text = TEXT.slice(0, at) + junk + TEXT.slice(at + length);
    fc.pre(text.replace(/\s/g, "") !== TEXT.replace(/\s/g, "") && !TEXT.startsWith(text.trimEnd()));
    expect(readRecording(text).damage).not.toBeNull();
    useInEveryWay(text);
  };
  const junk = fc.string({ unit: "binary", maxLength: 4 });
  fc.assert(fc.property(fc.noBias(fc.nat(TEXT.length)), fc.nat(40), junk, change), { seed: 5, numRuns: 150 });
});

test("escape sequences reach neither the output nor an asciicast", () => {
  const seeded = forged(TEXT, 0, (fields) =>
    fields.with(2, JSON.stringify({ ...JSON.parse(fields[2]), seed: ESCAPE })),
  );
  const messages = JSON.stringify([{ text: ESCAPE, tone: "plain" }]);
  const input = forged(seeded, 6, (fields) => fields.with(6, ESCAPE).with(7, messages));
  const { stdout, stderr } = runProgram(["replay", "-", "--print", "--screen", "--verify", "--json"], { input });
  expect(stdout).toContain("?]0;owned??2J{red-fg}");
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  const [, ...events] = castLines("", castFrames(new Playback(readRecording(input)), undefined, false), false);
  expect(events.length).toBeGreaterThan(3);
  const output = events.map((line) => JSON.parse(line)[2]).join("");
  for (const part of ["\x1b]", "\x07", "\x9b"]) expect(output).not.toContain(part);
});

test("a forged action cannot choose an exported script's map", () => {
  const text = forged(TEXT, 3, (fields) => fields.with(6, "map: ../secret.toml"));
  expect(() => scriptOf(readRecording(text), "map.toml")).toThrow(InputError);
});

test("a patch reaches no prototype, and grows no list", () => {
  for (const patch of ['{"__proto__":{"x":1}}', '{"constructor":{"prototype":{"x":1}}}', '{"list":{"length":1e9}}'])
    expect(() => applyPatch({ list: [] }, JSON.parse(patch))).toThrow(InputError);
});

test("too many lines are refused", () => {
  expect(() => readRecording(TEXT + "\n".repeat(RECORDING_LIMITS.lines))).toThrow("at most 1000000 lines");
});
