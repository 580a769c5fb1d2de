import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { jsonLines } from "../support/json-lines.js";
import { runProgram } from "../support/program.js";
import { mapText } from "../support/scenario.js";
import { scratchFolder } from "../support/scratch.js";

const ROWS = ["----------", "|....P...|", "|.@....a.+", "----------"];
const cwd = scratchFolder({
  "bank.toml": mapText(ROWS, 'try = "zap fire e"\n[legend.a]\nmonster = "soldier"'),
  "typo.toml": mapText(ROWS, '[legend.a]\nmonster = "solider"'),
  "letter.toml": mapText(["@."], 'try = "zap q e"'),
  "bare.txt": "#####\n#@..#\n#####\n",
});
const run = (...words) => runProgram(words, { cwd });

describe.each(["odds", "simulate"])("brainfire %s", (command) => {
  it("prints the shaded map and a table", () => {
    const { status, stdout } = run(command, "bank.toml");
    expect(status).toBe(0);
    expect(stdout).toContain("|.@****p97");
    expect(stdout).toMatch(/p soldier 7,2 +27 +99\.\d%/);
    expect(stdout).toMatch(/9,2 +becomes doorway/);
  });

  it("prints a line of JSON per map, in order", () => {
    const { stdout } = run(
      command,
      "bare.txt",
      join(cwd, "bank.toml"),
      "--do",
      "zap cold e",
      "--rules",
      "FOURK",
      "--json",
    );
    const [bare, bank] = jsonLines(stdout);
    expect(bare.squares["3,1"]).toBe(1);
    expect(bank.creatures["7,2"].damage).toBeLessThanOrEqual(10);
  });

  it.each([
    [["typo.toml"], 'typo.toml:8: unknown monster "solider"; did you mean "soldier"?'],
    [["letter.toml"], 'letter.toml:4: cannot "zap q e". No item has that letter.'],
    [["bare.txt"], 'bare.txt: the map has no "try"'],
    [["bare.txt", "--do", "zap lihgtning e"], 'did you mean "lightning"?'],
    [["bank.toml", "--rules", "standart"], 'did you mean "standard"?'],
    [["missing.toml"], "missing.toml: no such file"],
  ])("refuses %j with status 2", (words, message) => {
    const { status, stdout, stderr } = run(command, ...words);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(message);
  });
});

describe("brainfire odds --all", () => {
  it("compares the eight directions", () => {
    expect(run("odds", "bank.toml", "--all").stdout).toMatch(/n +ne +e +se +s +sw +w +nw\n@ you 2,2/);
    const { directions } = JSON.parse(run("odds", "bank.toml", "--all", "--do", "zap cold", "--json").stdout);
    expect(directions.e.creatures["7,2"].hit).toBe(0.995);
  });
});

describe("brainfire simulate", () => {
  it("gives the same figures for the same seed, whatever else is in the job or shares the work", () => {
    const lines = (seed, ...maps) =>
      run("simulate", ...maps, "--trials", "250000", "--seed", seed, "--json")
        .stdout.trim()
        .split("\n");
    const [alone] = lines("a", "bank.toml");
    expect(lines("a", ...Array(8).fill("bank.toml"))).toEqual(Array(8).fill(alone));
    expect(lines("b", "bank.toml")).not.toEqual([alone]);
  });
});
