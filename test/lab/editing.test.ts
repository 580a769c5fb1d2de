import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { labelOf } from "../../src/core/grid.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { readDraft, writeDraft } from "../../src/ui/screens/lab/draft.js";
import { comparable } from "../maps/random-map.js";
import { scratchFolder } from "../support/scratch.js";
import { labOn, ROOM } from "./support.js";

vi.stubEnv("BRAINFIRE_HOME", scratchFolder());

const monsters = ({ lab: { map } }) =>
  map.monsters.map(({ species, square }) => `${species.name} ${labelOf(map, square)}`);
const beside = ({ x, y }, dx, dy) => ({ x: x + 2 * dx, y: y + dy });

test("the hero's form gives knacks, and the weapons and explanations follow them", () => {
  const t = labOn();
  const choose = (label) => {
    for (let tries = 0; tries < 40 && !t.text.includes(`► ${label}`); tries++) t.press("down");
    t.press("enter");
  };
  t.press("enter");
  for (const label of ["Knacks", "[ ] glide"]) choose(label);
  t.press("escape", "escape", "S", "f", "space");
  expect(t.saved()).toContain('knacks = ["glide"]');
  expect(t.words()).toContain("A hit costs 0");
});

test("a monster's form commits it to an attack, which is aimed at the hero until its mark is changed", () => {
  const t = labOn();
  const choose = (label) => {
    for (let tries = 0; tries < 40 && !t.text.includes(`► ${label}`); tries++) t.press("down");
    t.press("enter");
  };
  const intent = () => t.lab.map.monsters.map(({ threat, mark }) => [threat, mark]);
  t.press("tab", "enter");
  choose("Committed to");
  t.answer("breath");
  expect(intent()).toEqual([["breath", [-4, 0]]]);
  choose("Its mark");
  t.answer("-1, 1");
  expect(intent()).toEqual([["breath", [-1, 1]]]);
  t.press("up", "enter");
  t.answer("psi bolt");
  expect(intent()).toEqual([["psi bolt", undefined]]);
  t.press("escape", "s", "z");
  expect(t.text).toContain("its committed attack");
});

describe("painting", () => {
  test("a wall changes the odds at once, and undo and redo take it away and back", () => {
    const t = labOn();
    t.press("t", "enter", "right", "right", "space");
    expect([t.terrain(4, 2), t.text]).toEqual(["wall", expect.stringMatching(/jackal 6,2 +- +-/)]);
    t.press("ctrl-u");
    expect([t.terrain(4, 2), t.text]).toEqual(["floor", expect.not.stringContaining("(edited)")]);
    t.press("ctrl-r");
    expect(t.terrain(4, 2)).toBe("wall");
  });

  test("a drag leaves no gaps, goes around creatures, and is one step of undo", () => {
    const t = labOn();
    const hero = t.find("@");
    t.press("t");
    t.answer("tree");
    t.drag(beside(hero, 2, 0), beside(hero, 3, 0), beside(hero, 7, 0));
    expect([4, 5, 6, 7, 8, 9, 10].map((x) => t.terrain(x, 2))).toEqual([
      "tree",
      "tree",
      "floor",
      "tree",
      "tree",
      "tree",
      "floor",
    ]);
    t.press("ctrl-u");
    expect(t.text).not.toContain("(edited)");
  });

  test("a box outside the map grows it, and the picture holds still", () => {
    const t = labOn();
    const hero = t.find("@");
    t.press("t", "enter");
    t.goTo(-2, -2);
    t.press("v", "right", "right", "down", "down", "v");
    expect([t.lab.map.width, t.lab.map.height, t.terrain(0, 0), t.terrain(1, 1), t.terrain(5, 0)]).toEqual([
      15,
      7,
      "wall",
      "stone",
      "stone",
    ]);
    expect([t.find("@"), t.lab.cursor]).toEqual([hero, { x: 2, y: 2 }]);
    t.press("ctrl-u");
    expect([t.find("@"), t.lab.map.width]).toEqual([hero, 13]);
  });

  test("undo has no limit", () => {
    const t = labOn();
    const turns = Array.from({ length: 1500 }, () => ({ type: "key", key: "]" }));
    t.press("tab", "x");
    t.send(...turns, ...turns.map(() => ({ type: "key", key: "ctrl-u" })));
    expect(monsters(t)).toEqual([]);
    t.press("ctrl-u");
    expect(monsters(t)).toEqual(["jackal 6,2"]);
  });
});

describe("creatures and things", () => {
  test("monsters are placed by name, copied, moved and erased", () => {
    const t = labOn();
    t.press("m");
    t.answer("lich");
    t.press("up", "space", "escape", "tab", "C", "down", "space", "escape", "g", "right", "right", "enter");
    expect(monsters(t)).toEqual(["lich 2,1", "jackal 6,2", "jackal 8,3"]);
    t.press("x");
    expect(monsters(t)).toHaveLength(2);
  });

  test("a dragged creature stops short of a wall", () => {
    const t = labOn();
    const hero = t.find("@");
    t.drag(hero, beside(hero, 1, 1), beside(hero, 1, 2));
    expect(t.text).toContain("by you at 3,3");
  });

  test("everything on a square can be set with the mouse, and is saved", () => {
    const t = labOn();
    const jackal = beside(t.find("@"), 4, 0);
    const set = (label, value) => {
      t.clickOn(`  ${label}  `.slice(1));
      t.answer(value);
    };
    t.click(jackal.x, jackal.y);
    t.click(jackal.x, jackal.y);
    set("HP", "33");
    set("Level", "9");
    set("AC", "-2");
    t.clickOn("Properties");
    t.clickOn("[ ] cold resistance");
    t.clickOn("Esc done");
    t.clickOn("Statuses");
    set("Blind, in turns", "5");
    t.press("escape");
    t.clickOn("Inventory");
    set("Add an item", "wand of fire");
    t.clickOn("a - wand of fire");
    set("Charges", "2");
    t.clickOn("Identified");
    t.press("escape", "escape");
    set("Alertness", "sleeping");
    set("Terrain", "ice");
    set("Engraving", "Elbereth");
    t.clickOn("Burned in");
    set("Site", "pawn");
    t.clickOn("Stock");
    set("Add an item", "bag");
    t.press("escape", "escape", "S");
    expect(t.saved()).toBe(`${ROOM}hp = 33
level = 9
ac = -2
properties = ["cold resistance"]
statuses = { blind = 5 }
inventory = [{ item = "wand of fire", charges = 2, identified = false }]
alertness = "sleeping"
terrain = "ice"
engraving = "Elbereth"
burned = true
site = "pawn shop"
stock = ["bag"]
`);
  });

  test("a form refuses what a file would, and says why", () => {
    const t = labOn();
    t.press("enter", "enter");
    t.answer("0");
    expect(t.text).toContain('"hp" must be a whole number from 1 to 100000');
    t.answer("7");
    t.clickOn("Inventory");
    t.press("+");
    t.answer("potion of oil");
    t.press("enter");
    t.clickOn("In the bag");
    expect(t.words()).toContain("there is no bag");
    expect(t.lab.map.hero).toMatchObject({ hp: 7, inventory: [{ bagged: false }] });
  });

  test("every command can be run from the list, by mouse", () => {
    const t = labOn();
    t.clickOn("? keys");
    t.clickOn("Turn the aim the other way");
    expect(t.text).toContain("aimed ne");
  });
});

describe("a large map", () => {
  const HALL = Array.from({ length: 256 }, (_, y) => (y === 128 ? `${".".repeat(128)}@` : "").padEnd(256, ".")).with(
    255,
    `${".".repeat(255)}T`,
  );

  test("scrolls to the cursor, by the wheel and by the arrows at its edge", () => {
    const t = labOn(HALL.join("\n"), { name: "hall.txt" });
    const { y } = t.find("@");
    t.send({ type: "wheel", step: 1, x: 5, y: 5 });
    expect(t.find("@").y).toBe(y - 3);
    t.clickOn("◄");
    t.clickOn("◄");
    expect(t.text).not.toContain("@");
    t.goTo(255, 255);
    expect(t.text).toMatch(/♣[\s\S]*255,255 tree/);
    t.press("right", "down");
    expect(t.lab.cursor).toEqual({ x: 255, y: 255 });
  });
});

test("random keys, clicks and resizes never crash it, and always leave a map that can be saved", () => {
  const keys = [
    ..."][azsrfpwcPtmCgx@M+-?vd:G0159KLNe",
    ..."enter enter enter escape escape space space tab up down down left right end ctrl-u ctrl-r ctrl-left".split(" "),
  ];
  const place = { x: fc.nat(79), y: fc.nat(17), button: fc.constantFrom("left", "left", "right") };
  const event = fc.oneof(
    { weight: 12, arbitrary: fc.record({ type: fc.constant("key"), key: fc.constantFrom(...keys) }) },
    { weight: 4, arbitrary: fc.record({ type: fc.constantFrom("click", "drag", "release"), ...place }) },
    {
      weight: 1,
      arbitrary: fc.record({
        type: fc.constant("resize"),
        width: fc.constantFrom(80, 81, 160),
        height: fc.constantFrom(24, 50),
      }),
    },
  );
  // The menus offer saving too, which must not reach the working folder.
  const cwd = process.cwd();
  process.chdir(scratchFolder());
  try {
    fc.assert(
      fc.property(fc.array(event, { minLength: 150, maxLength: 150 }), (events) => {
        const t = labOn();
        for (const each of events) {
          if (each.type === "resize") t.resize(each.width, each.height);
          else t.send(each);
          t.advance(0);
        }
        const { toml } = writeDraft(t.lab.draft);
        const asked = { try: undefined, rules: undefined };
        expect(comparable({ ...readMap(toml, "a.toml"), ...asked })).toEqual(comparable({ ...t.lab.map, ...asked }));
        expect(readDraft(toml, "a.toml").shot).toEqual(t.lab.draft.shot);
        t.press("ctrl-c");
      }),
      { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 12), endOnFailure: true },
    );
  } finally {
    process.chdir(cwd);
  }
}, 600_000);
