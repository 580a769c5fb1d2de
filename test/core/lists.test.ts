import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { areaOf, squareAt } from "../../src/core/grid.js";
import { latestEach } from "../../src/core/memo.js";
import { ranked } from "../../src/core/ranked.js";
import { rowsOf, SIGHT_CODES } from "../../src/play/scene/rows.js";

test("ranking gives the order of a stable sort", () => {
  const sortsAlike = (ranks) => {
    const places = [...ranks.keys()];
    expect(ranked(places, (place) => ranks[place])).toEqual(places.toSorted((a, b) => ranks[a] - ranks[b]));
  };
  fc.assert(fc.property(fc.array(fc.nat(5)), sortsAlike), { seed: 1 });
});

test("only the entries that the latest list lacked are worked out again", () => {
  const work = vi.fn((word) => word.toUpperCase());
  const each = latestEach(work);
  expect([each(["a", "b"]), each(["b", "c"]), each(["a"])]).toEqual([["A", "B"], ["B", "C"], ["A"]]);
  expect(work.mock.calls.flat()).toEqual(["a", "b", "c", "a"]);
});

test("rows are right whatever was spelt before them, and stay as they were", () => {
  const pictures = [["010", "000"], ["010", "001"], ["00", "10", "01"], ["00", "00", "00"], ["1"], ["1"]];
  const spelt = pictures.map((rows) => {
    const grid = { width: rows[0].length, height: rows.length };
    const cells = new Uint8Array(areaOf(grid));
    for (const [y, row] of rows.entries()) cells.set([...row].map(Number), squareAt(grid, 0, y));
    return rowsOf(grid, cells, SIGHT_CODES);
  });
  expect(spelt).toEqual(pictures);
});
