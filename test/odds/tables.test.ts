import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { jsonLines } from "../support/json-lines.js";
import { runProgram } from "../support/program.js";
import { mapText, scenario } from "../support/scenario.js";
import { scratchFolder } from "../support/scratch.js";

const lane = (top = "", hp = 20) =>
  mapText(
    ["|@.a|"],
    `${top}\ntry = "zap a e"\n[hero]\ninventory = [{ item = "wand of fire", charges = 3 }]\n[legend.a]\nmonster = "soldier"\nhp = ${hp}`,
  );
const cwd = scratchFolder({
  "lane.toml": lane(),
  "fourk.toml": lane('rules = "fourk"', 31),
  "=1+1.toml": lane('name = "<script>&\\"x\\""'),
  "notes.svg": "mine",
});
const odds = (...words) => runProgram(["odds", ...words], { cwd });

describe("--vary", () => {
  it("gives each combination the odds of a map that says so, and names it", () => {
    const lines = jsonLines(
      odds("lane.toml", "--vary", "Rules=standard,fourk", "--vary", "3,0.HP=30..31", "--json").stdout,
    );
    expect(lines.map(({ vary }) => Object.values(vary).join())).toEqual([
      "standard,30",
      "standard,31",
      "fourk,30",
      "fourk,31",
    ]);
    const { file: _, ...plain } = JSON.parse(odds("fourk.toml", "--json").stdout);
    expect(lines[3]).toEqual({ ...plain, file: "lane.toml", action: "zap a e", rules: "fourk", vary: lines[3].vary });
  });

  it("prints a table, and says why a case has no figures", () => {
    const { stdout } = odds("lane.toml", "--vary", "hero.x=0..2", "--show", "3,0.hit");
    expect(stdout).toMatch(/0 +\(nobody can stand inside solid terrain\)\n +1 +>99.9%\n +2 +>99.9%\n$/);
  });

  it("prints CSV in which names stay text and numbers stay numbers", () => {
    const { stdout } = odds("=1+1.toml", "lane.toml", "--vary", "hero.ac=-1", "--show", "3,0.hit", "--csv");
    expect(stdout).toMatch(/^file,hero.ac,"3,0.hit"\n'=1\+1.toml,-1,0\.99\d+\nlane.toml,-1,0\.99\d+\n$/);
  });

  it.each([
    [["--vary", "hero.hpp=1"], 'did you mean "hp"?'],
    [["--vary", "hero.hp=5,0"], '--vary hero.hp=0: "hp" must be a whole number from 1'],
    [["--vary", "3,0.monster=solider"], 'did you mean "soldier"?'],
    [["--vary", "9,9.hp=1"], "is not on the map"],
    [["--vary", "q.charges=1"], 'no item "q"'],
    [["--vary", "hp=1"], "a key is rules, do,"],
    [["--vary", "hero.hp"], "is not KEY=VALUES"],
    [["--vary", "hero.hp=1,,2"], "a value is missing"],
    [["--vary", "rules=fourk", "--rules", "standard"], '"rules" is given twice'],
    [["--vary", "hero.hp=1..1000", "--vary", "3,0.hp=1..1000"], "at most 200000 cases, and this one has 1000000"],
    [["--vary", "hero.hp=1..99999999999"], "at most 200000 cases"],
    [["--vary", "do=wait"], 'cannot "wait"'],
    [["--vary", "do=wait", "--json"], 'cannot "wait"'],
    [["--show", "hero.damag3"], 'did you mean "hero.damage"?'],
    [["--csv", "--json"], "cannot be used with"],
  ])("refuses %j", (words, message) => {
    const { status, stderr } = odds("lane.toml", ...words);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe("--histogram", () => {
  it("gives the chance of each total, with death as the last", () => {
    const { histogram } = scenario(["@a"], '[hero]\nhp = 11\n[legend.a]\nmonster = "lich"\nlevel = 2').odds(
      "1,0: cast psi bolt",
      true,
    ).creatures["0,0"];
    const ways = [1, 2, 3, 4, 5, 6, 5, 4, 3, 3];
    expect(histogram).toEqual(
      Object.fromEntries(ways.map((count, index) => [index + 2, expect.closeTo(count / 36, 9)])),
    );
  });

  it("prints as text and as CSV", () => {
    expect(odds("lane.toml", "--histogram").stdout).toMatch(
      /Damage to soldier 3,0 \(20 HP\): 0 to 20,[^$]* 20 +99\.\d+% .*# dies/,
    );
    expect(odds("lane.toml", "--histogram", "--csv").stdout).toMatch(/^creature,damage,chance\n"you 1,0",0,0\./);
  });
});

describe("--svg", () => {
  it.each([
    [[], "soldier 3,0"],
    [["--histogram"], "Damage to soldier 3,0"],
    [["--vary", "hero.ac=-5..5"], "Chance of hitting the hero"],
    [["--vary", "rules=standard,fourk", "--vary", "hero.ac=0,5"], "hero.ac = 5"],
  ])("draws %j on white, with the map's name as text", (words, text) => {
    const { stdout } = odds("=1+1.toml", ...words, "--svg", "-");
    expect(stdout).toMatch(
      /^<svg [^>]*>\n<title>&#60;script&#62;&#38;&#34;x&#34;: .*\n<rect [^>]*fill="#ffffff"\/>[^$]*<\/svg>\n$/,
    );
    expect(stdout).toContain(text);
    expect(stdout).not.toMatch(/<script|NaN|undefined|Infinity/);
  });

  it("replaces a picture of its own, and no other file", () => {
    expect([odds("lane.toml", "--svg", "a.svg").status, odds("fourk.toml", "--svg", "a.svg").status]).toEqual([0, 0]);
    expect(readFileSync(join(cwd, "a.svg"), "utf8")).toContain("fourk rules");
    expect(odds("lane.toml", "--svg", "notes.svg").stderr).toContain("notes.svg: file already exists");
    expect(readFileSync(join(cwd, "notes.svg"), "utf8")).toBe("mine");
  });
});

it("each line of simulate's JSON names its file, action and ruleset", () => {
  const line = JSON.parse(runProgram(["simulate", "fourk.toml", "--trials", "9", "--json"], { cwd }).stdout);
  expect(line).toMatchObject({ file: "fourk.toml", action: "zap a e", rules: "fourk" });
});
