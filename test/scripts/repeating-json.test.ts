import fc from "fast-check";
import { expect, test } from "vitest";
import { RepeatingJson } from "../../src/api/agent/repeating-json.js";
import { safeJson } from "../../src/core/safe-text.js";

test("each line is what safeJson writes, whichever fields are kept, changed, added or dropped", () => {
  const json = new RepeatingJson();
  const pack = [{ name: "wand \u202e" }];
  const lines = [
    { turn: 1, pack, told: [], outcome: null },
    { turn: 2, pack, told: ['"Hi"'], outcome: null },
    { error: "no" },
    {},
    { turn: 2, pack: [], told: [], outcome: { type: "won" } },
    { pack, turn: 1 },
  ];
  expect(lines.map((line) => json.of(line))).toEqual(lines.map(safeJson));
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
  fc.assert(
    fc.property(fc.array(fc.record({ value }), { minLength: 30 }), (lines) => {
      const json = new RepeatingJson();
      expect(lines.map((line) => json.of(line))).toEqual(lines.map(safeJson));
    }),
    { seed: 1 },
  );
});
