import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { runProgram, wordsOf } from "../support/program.js";

const FIGURES = [...readFileSync("maps/pages/figures.txt", "utf8").matchAll(/^\$ brainfire (.*)\n((?:[^$\n].*\n)+)/gm)];

it("finds the pages' figures", () => {
  expect(FIGURES.length).toBeGreaterThan(25);
});

it.each(FIGURES.map(([, command, rows]) => [command, rows.trim().split("\n")]))("brainfire %s", (command, rows) => {
  const words = wordsOf(command);
  const { stdout, stderr } = runProgram(words, { cwd: "maps/pages" });
  const lines = stdout.trimEnd().split("\n");
  const printed = lines.map((line) => ` ${line.trim().replace(/ +/g, " ")}`);
  const endsAs = (line, row) => line.endsWith(` ${row}`);
  // The catalog lists other wands too.
  const chosen = words[0] === "odds" ? printed : printed.filter((line) => rows.some((row) => endsAs(line, row)));
  const endings = chosen.slice(-rows.length).map((line, index) => (endsAs(line, rows[index]) ? rows[index] : line));
  expect([stderr, endings]).toEqual(["", rows]);
});
