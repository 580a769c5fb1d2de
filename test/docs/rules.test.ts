import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { STANDARD } from "../../src/content/rulesets.js";
import { DIFFERENCES } from "./differences.js";
import { RULE_TABLES } from "./rule-tables.js";

it("the rules page has the game's own figures in its tables (`npx vitest run test/docs -u` rewrites them)", async () => {
  const page = readFileSync("docs/rules.md", "utf8");
  const found = [];
  const current = page.replace(/<!-- table: (\w+) -->\n(\|.*\n)*/g, (_, name) => {
    found.push(name);
    return `<!-- table: ${name} -->\n${RULE_TABLES[name]}\n`;
  });
  expect(found.sort()).toEqual(Object.keys(RULE_TABLES).sort());
  await expect(current).toMatchFileSnapshot("../../docs/rules.md");
});

it("the table of rulesets has a row for every switch", () => {
  const { name, aliases, summary, ...switches } = STANDARD;
  expect(Object.keys(DIFFERENCES).sort()).toEqual(Object.keys(switches).sort());
});
