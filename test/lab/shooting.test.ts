import { describe, expect, test } from "vitest";
import { labelOf, squareAt } from "../../src/core/grid.js";
import { formatAction } from "../../src/formats/actions/format-action.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { exactOdds } from "../../src/odds/exact.js";
import { stancesAgainst } from "../../src/odds/reverse.js";
import { rollTaking, traceAction } from "../../src/play/aiming/trace.js";
import { mapText, scenario } from "../support/scenario.js";
import { labOn, ROOM } from "./support.js";

const shotOf = (t) => formatAction(t.lab.draft.shot);
const told = ({ steps }) => steps.flatMap(({ notes }) => notes.map(({ text }) => text)).join(" ");
const traces = ({ game }, action, count = 60) =>
  Array.from({ length: count }, (_, roll) => traceAction(game, parseAction(action), roll));

describe("aiming", () => {
  test("the odds follow each turn of the aim", () => {
    const t = labOn();
    expect(t.text).toMatch(/jackal 6,2 +98% +98%/);
    t.press("]");
    expect(shotOf(t)).toBe("zap lightning se");
    t.press("K");
    expect(t.text).toMatch(/jackal 6,2 +- +-/);
    expect(t.text).toMatch(/you 2,2 +>99%/);
    t.press("[", "a");
    expect(shotOf(t)).toBe("zap lightning self");
  });

  test("a bounce leaves no gap in a wall of wide squares", () => {
    const t = labOn();
    t.press("]");
    expect(t.text).toContain("─♦─");
  });

  test("a right click aims a ray the nearest way, and a ball at the square", () => {
    const t = labOn();
    const { x, y } = t.find("@");
    t.click(x + 4, y - 2, "right");
    expect(shotOf(t)).toBe("zap lightning ne");
    t.press("z");
    t.clickOn("wand of ball lightning");
    t.click(x + 8, y - 1, "right");
    expect(shotOf(t)).toBe("zap ball lightning 6,1");
    t.click(0, 1, "right");
    expect([shotOf(t), t.text]).toEqual(["zap ball lightning 6,1", expect.stringContaining("off the map")]);
  });

  test.each([
    ["red dragon", "3,2: breathe w"],
    ["tesla monster", "3,2: hurl 2,2"],
    ["lich", "3,2: cast psi bolt"],
    ["jackal", "3,2: zap lightning w"],
  ])("a %s takes over the shot with what it has", (species, shot) => {
    const t = labOn(ROOM.replace("@...j", "@j...").replace('"jackal"', `"${species}"`));
    t.press("s");
    expect(shotOf(t)).toBe(shot);
    expect(t.text).toMatch(/you 2,2 +(>99|100)%/);
  });

  test("the shot stays with a shooter that is moved, or whose square is renumbered", () => {
    const t = labOn();
    t.press("s", "g", "right", "enter");
    expect(shotOf(t)).toBe("7,2: zap lightning w");
    t.goTo(-2, 0);
    t.press("t", "enter", "space");
    expect(shotOf(t)).toBe("9,2: zap lightning w");
  });

  test("an action with no odds can still be typed and done", () => {
    const t = labOn();
    t.press(":");
    t.answer("move e");
    expect(t.words()).toContain("no exact odds");
    t.press(":");
    t.answer("engrave fire Elbereth");
    t.press("f");
    expect(t.words()).toContain('You burn "Elbereth" into the floor.');
  });

  test("two rulesets stand side by side, with the differences marked", () => {
    const t = labOn(ROOM.replace('"jackal"', '"troll"\nhp = 100'));
    t.press("c");
    expect(t.text).toMatch(/nethack-5.0 +same odds[\s\S]*fourk +other odds/);
    t.press("enter");
    const [, full, weak] = /troll.* (\d+\.\d) .*troll.* (\d+\.\d)/.exec(t.text);
    expect(Number(full) / Number(weak)).toBeCloseTo(2, 1);
    expect(t.styleAt(t.find(full).x, t.find(full).y).inverse).toBe(true);
    t.press("c", "c");
    expect(t.text).not.toContain("fourk");
  });
});

describe("firing for real", () => {
  test("steps go forward and back, and the map shows each moment", () => {
    const t = labOn();
    const isAlive = () => t.rows.slice(1, 17).some((row) => row.slice(0, 46).includes("d"));
    t.press("f");
    const [, range] = /rolled from 7 to 13, and is (\d+)/.exec(t.words());
    t.press("right");
    expect(t.words()).toContain(`It moves e to 3,2 (floor). Range left: ${range - 1}.`);
    t.press("space");
    expect(t.words()).toMatch(/The roll is \d+ \(of 0-19\)\. Against AC 7, it needs 1 or more/);
    expect(isAlive()).toBe(false);
    t.press("left");
    expect(isAlive()).toBe(true);
    t.press("escape");
    expect(t.text).not.toContain("(edited)");
  });

  test("rerolling gives other ranges", () => {
    const t = labOn();
    const ranges = Array.from({ length: 40 }, () => {
      t.press("f");
      return /and is (\d+)/.exec(t.words())[1];
    });
    expect(new Set(ranges).size).toBe(7);
  });

  test("the stated range and rolls agree with what then happens", () => {
    const s = scenario(
      ["--------", "|@P.t..|", "--------"],
      '[hero]\nhp = 999\n[legend.t]\nmonster = "troll"\nhp = 999\nac = -4',
    );
    let rolls = 0;
    for (const trace of traces(s, "zap cold e")) {
      let range = 0;
      for (const [, first, left, leaving] of told(trace).matchAll(
        /and is (\d+)|Range left: (\d+)|leaving range (\d+)/g,
      )) {
        if (left !== undefined) expect(Number(left)).toBe(range - 1);
        range = Number(first ?? left ?? leaving);
      }
      expect(range).toBe(0);
      for (const { title, notes } of trace.steps) {
        const [, roll, needs] = /roll is (\d+) .* needs (\d+) or more/.exec(notes[0].text) ?? [];
        if (roll === undefined) continue;
        expect(title.startsWith("hits")).toBe(Number(roll) >= Number(needs));
        rolls++;
      }
    }
    expect(rolls).toBeGreaterThan(50);
  });

  test.each([
    [["---", "|@|", "---"], "zap cold e", "A straight ray always reverses"],
    [["---", "|@|", "---"], "zap cold ne", "Neither side square is usable"],
    [["----", ".@..", "...."], "zap cold ne", "Only the side square 2,1 is usable. It escapes the 1 in 75"],
    [["..T.", ".@..", "...."], "zap cold ne", "Both side squares, 2,1 and 1,0, are usable"],
    [["", ".@..", "...."], "zap cold ne", "thrown straight back (1 in 10)"],
    [["@.+."], "zap sleep e", "A ray always ends on a closed door."],
    [["@..F."], "zap firebolts 4,0", "It ended at 3,0"],
  ])("on %j, %s is explained", (rows, action, reason) => {
    expect(traces(scenario(rows), action).map(told).join()).toContain(reason);
  });

  test("what a blind hero would miss is told too", () => {
    const s = scenario(["@.j....."], '[hero]\nstatuses = { blind = 9 }\n[legend.j]\nmonster = "jackal"');
    expect(told(traces(s, "zap fire e", 1)[0])).toMatch(/hits the jackal/);
  });

  test("play goes on from the position or from the result, and leaves the lab as it was", () => {
    const t = labOn();
    t.press("P");
    expect(t.text).toMatch(/jackal[\s\S]*T:1/);
    t.press(".");
    t.advance();
    expect(t.text).toContain("T:2");
    t.press("escape", "f", "P");
    expect(t.text).toContain("T:1");
    expect(t.text).not.toContain("jackal");
    t.press("escape", "escape");
    expect(t.text).toMatch(/jackal 6,2 +98%/);
  });
});

describe("paths", () => {
  const FORK = ["..T......", ".@.......", ".........", "........."];

  test("are listed by likelihood, and each can be stepped through", () => {
    const t = labOn(mapText(FORK, 'try = "zap cold ne"'));
    t.press("p");
    const chances = [
      ...t.rows
        .slice(0, 17)
        .join("\n")
        .matchAll(/(\d+\.\d\d)%/g),
    ].map(([, chance]) => Number(chance));
    expect(chances.length).toBeGreaterThan(10);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    t.press("down", "down");
    const [, way] = /%: ne to 2,0, (\w+) to/.exec(t.words());
    t.press("enter", "right");
    expect(t.text).toContain(`► bounces ${way}`);
  });

  test("the two halves of a forked ray are told apart", () => {
    const rows = ["......|", "......|", "......|", "...@..|", "......|", "......|", "......|"];
    const t = labOn(mapText(rows, 'try = "zap cold e"\n[hero]\nknacks = ["fork"]'));
    t.press("p");
    expect(t.words()).toContain("e to 6,3, sw to the edge; and from 6,3 nw to the edge.");
    expect(t.text).toContain("► e3 sw4 + nw4");
  });

  test("the roll that is found for a path takes it", () => {
    const { game } = scenario(FORK);
    const action = parseAction("zap cold ne");
    for (const { squares } of exactOdds(game, action, true).paths.filter(({ chance }) => chance > 0.002)) {
      const { steps } = traceAction(game, action, rollTaking(game, action, squares, 1));
      expect(steps.filter(({ notes }) => notes[0].text.startsWith("It moves"))).toHaveLength(squares.length);
      const lastOnMap = labelOf(
        game.level,
        squares.findLast((square) => /^[0-8],[0-3]$/.test(labelOf(game.level, square))),
      );
      expect(told({ steps })).toContain(`to ${lastOnMap}`);
    }
  });
});

describe("the reverse question", () => {
  test("finds just the shots that placing the hero by hand finds", () => {
    const rows = ["-------", "|..T..|", "|.P.j.|", "|.....|", "-------"];
    const at = (x, y) => scenario(rows.with(y, [...rows[y]].with(x, "@").join("")), '[legend.j]\nmonster = "jackal"');
    const expected = {};
    for (const [y, row] of rows.entries()) {
      for (const { index: x } of row.matchAll(/\./g)) {
        for (const way of ["n", "ne", "e", "se", "s", "sw", "w", "nw"]) {
          const { creatures } = at(x, y).odds(`zap cold ${way}`);
          if (creatures["4,2"]?.hit > 0)
            expected[`${x},${y} zap cold ${way}`] = [creatures["4,2"].hit, creatures[`${x},${y}`]?.hit ?? 0].map(
              (chance) => expect.closeTo(chance, 9),
            );
        }
      }
    }
    const { game } = at(1, 1);
    const found = [...stancesAgainst(game, parseAction("zap cold e"), "direction", squareAt(game.level, 4, 2))].flat();
    expect(found.length).toBeGreaterThan(20);
    expect(
      Object.fromEntries(
        found.map(({ from, action, hit, risk }) => [
          `${labelOf(game.level, from)} ${formatAction(action)}`,
          [hit, risk],
        ]),
      ),
    ).toEqual(expected);
  });

  test("the chosen shot can be taken up, and undone", () => {
    const t = labOn();
    t.press("K", "w");
    t.advance();
    t.press("tab");
    const [, from, way] = /From (\S+), aimed (\w+): 9\d% to hit/.exec(t.text);
    t.press("enter");
    expect([labelOf(t.lab.map, t.lab.map.hero.square), shotOf(t)]).toEqual([from, `zap lightning ${way}`]);
    t.press("ctrl-u");
    expect(t.text).toContain("by you at 2,2");
  });

  test("says so when nothing can hit the target", () => {
    const t = labOn(ROOM.replace('"jackal"', '"silver dragon"'));
    t.press("w");
    t.advance();
    expect(t.text).toContain("cannot be hit from anywhere");
  });
});
