import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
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
