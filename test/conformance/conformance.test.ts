// The figures, and where they come from, are in test/fixtures/conformance.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { jsonLines } from "../support/json-lines.js";
import { runProgram } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";
import { missesOf } from "./compare.js";

const FOLDER = "test/fixtures/conformance";
const TRIALS = 20_000;

const casesIn = (file) => jsonLines(readFileSync(join(FOLDER, file), "utf8"));

function missesIn(cases, command, rolls) {
  const maps = Object.fromEntries(cases.map((each) => [`${each.case}.toml`, each.map]));
  const { status, stdout, stderr } = runProgram([...command, "--json", ...Object.keys(maps)], {
    cwd: scratchFolder(maps),
  });
  expect(status, stderr).toBe(0);
  const results = jsonLines(stdout);
  expect(results).toHaveLength(cases.length);
  return cases.flatMap((each, index) => missesOf(each, results[index], rolls).map((miss) => `${each.case}: ${miss}`));
}

describe.each(readdirSync(FOLDER).filter((file) => file.endsWith(".jsonl")))("the figures in %s", (file) => {
  test("are those of simulate", () => {
    expect(missesIn(casesIn(file), ["simulate", "--trials", `${TRIALS}`], TRIALS)).toEqual([]);
  });

  test("are those of odds, which counts no messages", () => {
    const cases = casesIn(file).map((each) => ({ ...each, figures: { ...each.figures, messages: {} } }));
    expect(missesIn(cases, ["odds"], Infinity)).toEqual([]);
  });
});

test("a figure that is off by two points, or a square that is never reached, does not pass", () => {
  const measured = { map: "grid = '''\n@..\n'''\n", trials: 100_000, figures: { squares: { "1,0": 0.5 } } };
  const misses = (squares) => missesOf(measured, { squares }, Infinity).length;
  expect([{ "1,0": 0.501 }, { "1,0": 0.52 }, { "1,0": 0.5, "2,0": 0.01 }, {}].map(misses)).toEqual([0, 1, 1, 1]);
});
