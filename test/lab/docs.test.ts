import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readMap } from "../../src/formats/maps/read-map.js";
import { runProgram } from "../support/program.js";
import { scenario } from "../support/scenario.js";

const DIAGRAM = /^(\$ brainfire odds (\S+)\n)[^`]*/gm;

// `vitest -u` prints them into the page anew.
test("the diagrams of rays are what the program prints", async () => {
  const page = readFileSync("docs/rays.md", "utf8");
  const files = [...page.matchAll(DIAGRAM)].map(([, , file]) => file);
  const { stdout } = await runProgram(["odds", ...files], { cwd: process.cwd() });
  const reports = stdout.split(/\n(?=.* rules, exact\)$)(?<=\n\n)/m);
  expect([reports.length, files.length > 10]).toEqual([files.length, true]);
  await expect(page.replace(DIAGRAM, (_, command) => command + reports.shift())).toMatchFileSnapshot(
    "../../docs/rays.md",
  );
});

test("a straight ray is safe from six open squares on", () => {
  const returns = (open) => scenario([`@${".".repeat(open)}|`]).odds("zap cold e").squares["0,0"] ?? 0;
  expect([2, 5, 6].map(returns)).toEqual([1, expect.closeTo(1 / 7), 0]);
});

test("the map in the format's page can be read", () => {
  const [, text] = /```toml\n([^`]*)```/.exec(readFileSync("docs/maps.md", "utf8"));
  expect(readMap(text, "page.toml").hero.inventory).toHaveLength(3);
});
