import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { STANDARD } from "../../src/content/rulesets.js";
import { DIFFERENCES } from "./differences.js";
import { DUNGEON_TABLES, RULE_TABLES } from "./rule-tables.js";

// `npx vitest run test/docs -u` rewrites the tables.
it.each([
  ["rules", RULE_TABLES],
  ["dungeon", DUNGEON_TABLES],
])("the %s page has the game's own figures in its tables", async (title, tables) => {
  const page = readFileSync(`docs/${title}.md`, "utf8");
  const found = [];
  const current = page.replace(/<!-- table: (\w+) -->\n(\|.*\n)*/g, (_, name) => {
    found.push(name);
    return `<!-- table: ${name} -->\n${tables[name]}\n`;
  });
  expect(found.sort()).toEqual(Object.keys(tables).sort());
  await expect(current).toMatchFileSnapshot(`../../docs/${title}.md`);
});

it("the table of rulesets has a row for every switch", () => {
  const { name, aliases, summary, ...switches } = STANDARD;
  expect(Object.keys(DIFFERENCES).sort()).toEqual(Object.keys(switches).sort());
});
