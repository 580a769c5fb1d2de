import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readMap } from "../../src/levels/read-map.js";
import { runProgram } from "../support/program.js";
import { scenario } from "../support/scenario.js";

const DIAGRAMS = [...readFileSync("docs/rays.md", "utf8").matchAll(/^\$ brainfire odds (\S+)\n([^`]*)```/gm)];

test("the diagrams of rays are what the program prints", async () => {
  const { stdout } = await runProgram(["odds", ...DIAGRAMS.map(([, file]) => file)], { cwd: process.cwd() });
  expect(DIAGRAMS.length).toBeGreaterThan(10);
  expect(stdout).toBe(DIAGRAMS.map(([, , printed]) => printed).join("\n"));
});

test("a straight ray is safe from six open squares on", () => {
  const returns = (open) => scenario([`@${".".repeat(open)}|`]).odds("zap cold e").squares["0,0"] ?? 0;
  expect([2, 5, 6].map(returns)).toEqual([1, expect.closeTo(1 / 7), 0]);
});

test("the map in the format's page can be read", () => {
  const [, text] = /```toml\n([^`]*)```/.exec(readFileSync("docs/maps.md", "utf8"));
  expect(readMap(text, "page.toml").hero.inventory).toHaveLength(3);
});
