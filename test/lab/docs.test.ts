import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readMap } from "../../src/formats/maps/read-map.js";
import { runProgram, wordsOf } from "../support/program.js";
import { scenario } from "../support/scenario.js";

const EXAMPLE = /^(\$ brainfire ((?:.*\\\n)*.*)\n)[^`]*/gm;

// `vitest -u` prints them into the page anew.
test("the examples of rays are what the program prints", async () => {
  const page = readFileSync("docs/rays.md", "utf8");
  expect(page.match(EXAMPLE).length).toBeGreaterThan(3);
  const printed = page.replace(EXAMPLE, (_, line, command) => line + runProgram(wordsOf(command)).stdout);
  await expect(printed).toMatchFileSnapshot("../../docs/rays.md");
});

test("a straight ray is safe from six open squares on", () => {
  const returns = (open) => scenario([`@${".".repeat(open)}|`]).odds("zap cold e").squares["0,0"] ?? 0;
  expect([2, 5, 6].map(returns)).toEqual([1, expect.closeTo(1 / 7), 0]);
});

test("the map in the format's page can be read", () => {
  const [, text] = /```toml\n([^`]*)```/.exec(readFileSync("docs/maps.md", "utf8"));
  expect(readMap(text, "page.toml").hero.inventory).toHaveLength(3);
});
