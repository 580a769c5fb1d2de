import { expect, test } from "vitest";
import { bestAs, noveltyOf, winsText } from "../../src/storage/career.js";

const death = { role: "Wizard", won: false, heat: 3, depth: 5, knacks: ["ricochet", "fork"] };
const win = { role: "Firefighter", won: true, heat: 1, depth: 8, knacks: ["grenadier", "arc"] };

test("a role's best is its hottest win, or else its deepest death", () => {
  const games = [death, { ...death, depth: 2 }, win, { ...win, heat: 0 }, { ...win, won: false, heat: 4 }];
  expect(["Wizard", "Firefighter", "Flame Mage"].map((role) => bestAs(role, games))).toEqual([
    "reached depth 5",
    "won at heat 1",
    "",
  ]);
});

test("a knack is marked only by what sets it apart from others", () => {
  const marks = (games) => ["fork", "arc", "glide"].map((knack) => noveltyOf(knack, games));
  expect(marks([])).toEqual(["", "", ""]);
  expect(marks([death])).toEqual(["", "new to you", "new to you"]);
  expect(marks([death, win])).toEqual(["no win with it yet", "", "new to you"]);
});

test("only wins count toward the roles and knacks that have been won with", () => {
  expect(winsText([death, win, win])).toMatch(/1 of 4 roles and 2 of \d+ knacks/);
});
