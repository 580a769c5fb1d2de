import fc from "fast-check";
import { expect, test } from "vitest";
import { JsonLines } from "../../src/api/agent/json-lines.js";
import { safeJson } from "../../src/core/safe-text.js";

function expectSafeJson(lines) {
  const json = new JsonLines();
  for (const line of lines) json.add(line);
  expect(`${json.take()}`).toBe(lines.map((line) => `${safeJson(line)}\n`).join(""));
}

test("each line is what safeJson writes, whichever fields are kept, changed, added or dropped", () => {
  const pack = [{ name: "wand \u202e" }];
  const lines = [
    { turn: 1, pack, told: [], outcome: null },
    { turn: 2, pack, told: ['"Hi"'], outcome: null },
    { error: "no" },
    { error: "\x7f", told: ["\u0085", "\x1b", "é"] },
    { turn: 2, pack: [], told: [], outcome: { type: "won" } },
    { pack, turn: 1 },
  ];
  expectSafeJson(lines);
});

test("no difference between one line and the next is missed, however deep it lies", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, "a", null),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.record({ 0: tie("value"), a: tie("value") }, { requiredKeys: [] }),
    ),
  }));
  fc.assert(fc.property(fc.array(fc.record({ value }), { minLength: 30 }), expectSafeJson), { seed: 1 });
});
