import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { labelOf, squareAt } from "../../src/core/grid.js";
import { InputError } from "../../src/core/input-error.js";
import { terrainAt, terrainName } from "../../src/engine/terrain.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { newGame } from "../../src/play/start/new-game.js";
import { comparable, mapText, styledMapText } from "./random-map.js";

const RUNS = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 400) };

const CLEAN = `name = "Sample"
rules = "fourk"
grid = '''
-----
|@.a|
-----
'''
[hero]
role = "wizard"
properties = ["fire resistance"]
statuses = { blind = 3 }
inventory = [
  { item = "wand of fire", charges = 6 },
  "potion of oil",
]
[legend.a]
monster = "soldier"
terrain = "ice"
`;

function errorOf(text, file = "m.toml") {
  try {
    readMap(text, file);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  return "no error";
}

const rowOf = (map, y) => Array.from({ length: map.width }, (_, x) => terrainName(terrainAt(map, squareAt(map, x, y))));

describe("a file as people save it", () => {
  test.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["a BOM", (text) => `\uFEFF${text}`],
    ["trailing spaces", (text) => text.replaceAll("\n", "  \n")],
    ["a tab after the opening quotes", (text) => text.replace("'''\n", "'''\t\n")],
    ["indented closing quotes", (text) => text.replace("\n'''", "\n  '''")],
    ["blank lines", (text) => `\n\n${text.replace(/^(?=\[|role|monster)/gm, "\n \n")}\n\n`],
    ["no final newline", (text) => text.trimEnd()],
    ["capitals", (text) => text.replace(/\b(?!Sample)[a-z]{2,}/g, (word) => word.toUpperCase())],
  ])("reads the same with %s", (_, change) => {
    expect(comparable(readMap(change(CLEAN), "m.toml"))).toEqual(comparable(readMap(CLEAN, "m.toml")));
  });

  test("a bare grid reads the same with a BOM, CRLF, trailing spaces and no final newline", () => {
    expect(comparable(readMap("\uFEFF### \r\n#@#  \r\n###", "M.TXT"))).toEqual(
      comparable(readMap("###\n#@#\n###\n", "m.txt")),
    );
  });
});

describe("a grid", () => {
  test("is never trimmed: leading spaces, blank rows and short rows are stone", () => {
    const map = readMap("\n  @.\n.\n\n", "m.txt");
    expect([map.width, map.height, labelOf(map, map.hero.square)]).toEqual([4, 4, "2,1"]);
    expect(rowOf(map, 2)).toEqual(["floor", "stone", "stone", "stone"]);
  });

  test("takes # for a corridor only beside - or |", () => {
    expect(rowOf(readMap("@#", "m.txt"), 0)).toEqual(["floor", "wall"]);
    expect(rowOf(readMap("@#|", "m.txt"), 0)).toEqual(["floor", "corridor", "wall"]);
  });

  test("lets the legend claim a glyph of terrain, and tells a from A", () => {
    const map = readMap(
      'grid = "@PaA"\nlegend.P.terrain = "doorway"\nlegend.a.monster = "jackal"\nlegend.A.monster = "troll"',
      "m.toml",
    );
    expect(rowOf(map, 0)[1]).toBe("doorway");
    expect(map.monsters.map(({ species }) => species.name)).toEqual(["jackal", "troll"]);
  });

  test.each([
    ["m.txt", "-------\n|.{<\\S|\n-------\n"],
    ["m.des", "MAZE:\"castle\",' '\nMAP\n-------\n|.{<\\S|\n-------\nENDMAP\nMONSTER:'@',(1,1)\n"],
    ["m.lua", "des.level_flags('mazelevel')\ndes.map([[\n-------\n|.{<\\S|\n-------\n]]);\n"],
    ["m.lua", 'local room = des.map({ halign = "left", map = [[\n-------\n|.{<\\S|\n-------\n]] });\n'],
    ["m.toml", "grid = '''\nMAP\n-------\n|.{<\\S|\n-------\nENDMAP\n'''"],
  ])("can be pasted from a NetHack level file into %s", (file, text) => {
    const map = readMap(text, file);
    expect(rowOf(map, 1)).toEqual(["wall", "floor", "floor", "stairs up", "floor", "closed door", "wall"]);
    expect([map.height, labelOf(map, map.hero.square)]).toEqual([3, "3,1"]);
  });
});

describe("a NetHack level file", () => {
  const LEVELS = [
    'LEVEL:"rooms"\nROOM:"ordinary",lit',
    "MAZE:\"swamp\",' '\nMAP\nxx\nx.\nENDMAP\nMAP\nx}}}\nx}.}\nENDMAP",
    'MAZE: "Tower-2", random\nMAP\n.?\nENDMAP\n',
  ].join("\n");

  test.each([
    ["m.des", "MAP\nxxx-----\nxxx|...|\nxxx-----\nENDMAP\n", "stone", 8],
    ["m.lua", "des.map([[\n-----\n|...|\n-----]]);\n", "wall", 5],
    ["m.lua", "des.map({\n  x = 1,\n  map=[[-----\n|...|\n-----\n  ]], lit = 1 })", "wall", 5],
  ])("opens: %s %j", (file, text, first, width) => {
    const map = readMap(text, file);
    expect([rowOf(map, 1)[0], map.width, map.height]).toEqual([first, width, 3]);
  });

  test.each([
    ["m.des", 'LEVEL:"rooms"\nROOM:"ordinary",lit\n'],
    ["m.lua", "des.room({ type = 'ordinary' })\n"],
  ])("says so if it has no grid: %s", (file, text) => {
    expect(() => readMap(text, file)).toThrow(`${file}: this level file has no grid`);
  });

  test("gives any of its levels by name, and the largest grid of that level", () => {
    expect([undefined, "SWAMP", "swamp/1"].map((level) => readMap(LEVELS, "m.des", level).width)).toEqual([2, 4, 2]);
    expect(() => readMap(LEVELS, "m.des", "tower-2")).toThrow('m.des:14: unknown glyph "?"');
    expect(() => readMap(LEVELS, "m.des", "rooms")).toThrow('m.des: the level "rooms" has no grid');
    expect(() => readMap(LEVELS, "m.des", "swamq")).toThrow('did you mean "swamp"?');
  });
});

describe("an error is on the right line", () => {
  test("in an array of tables", () => {
    const items = ["fire", "cold", "fier"].map((name) => `\n[[hero.inventory]]\nitem = "wand of ${name}"\n`);
    expect(errorOf(`grid = "@.."\n${items.join("")}`)).toContain('m.toml:10: unknown item "wand of fier"');
  });

  test("in any style of TOML", () => {
    fc.assert(
      fc.property(styledMapText, fc.nat(), (text, pick) => {
        const numbers = [...text.matchAll(/(?<=" = )(-?\d+|true|false)/g)];
        fc.pre(numbers.length > 0);
        const { index, 0: old } = numbers[pick % numbers.length];
        const line = text.slice(0, index).split("\n").length;
        expect(errorOf(`${text.slice(0, index)}1.5${text.slice(index + old.length)}`)).toContain(`m.toml:${line}: `);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe("an error names the file, the line and the cause", () => {
  test.each([
    ["rules =", "rule =", 'm.toml:2: unknown key "rule"; did you mean "rules"?'],
    ['"fourk"', '"forkk"', 'm.toml:2: unknown ruleset "forkk"; did you mean "fourk"?'],
    ["|@.a|", "|@\ta|", "m.toml:5: there is a tab at 2,1"],
    ["|@.a|", "|@.b|", 'm.toml:5: unknown glyph "b" at 3,1'],
    ["|@.a|", "|@@a|", "m.toml:5: there is a second @"],
    ["'''\n-----\n|@.a|", "'''  \n-----\n|@.b|", 'm.toml:5: unknown glyph "b" at 3,1'],
    [
      "fire resistance",
      "fire resistence",
      'm.toml:10: unknown property "fire resistence"; did you mean "fire resistance"?',
    ],
    ["blind = 3", "blnd = 3", 'm.toml:11: unknown key "blnd"; did you mean "blind"?'],
    ["charges = 6", "charges = 128", 'm.toml:13: "charges" must be a whole number from 0 to 127'],
    ["charges = 6", 'charges = "6"', 'm.toml:13: "charges" must be a whole number'],
    ["charges = 6", "worn = true", "m.toml:13: this wand of fire cannot be worn"],
    ["wand of fire", "axe", "m.toml:13: this axe has no charges"],
    ["potion of oil", "potion of oyl", 'm.toml:14: unknown item "potion of oyl"; did you mean "potion of oil"?'],
    ["legend.a", "legend.ab", "m.toml:16: a legend key is one character"],
    ['"soldier"', '"solider"', 'm.toml:17: unknown monster "solider"; did you mean "soldier"?'],
    ['monster = "soldier"', "hp = 3", 'm.toml:17: "hp" needs a "monster" beside it'],
    ['"ice"', '"wall"', "m.toml:18: nobody can stand inside solid terrain"],
    ['"ice"', "ice", 'm.toml:18: not valid TOML: invalid value, in "terrain = ice"'],
    ['= "ice"', '=\u00a0"ice"', "m.toml:18: not valid TOML: invalid value; this line has a no-break"],
    ['role = "wizard"', 'role = "wizard"\nROLE = "wizard"', 'm.toml:10: "role" is given twice'],
  ])("%j changed to %j", (from, to, message) => {
    for (const end of ["\n", "\r\n"]) expect(errorOf(CLEAN.replace(from, to).replaceAll("\n", end))).toContain(message);
  });

  test.each([
    ["", "m.txt", "m.txt:1: the grid is empty"],
    ["---", "m.txt", "m.txt:1: the grid has no @, and no floor"],
    ["", "m.toml", "m.toml:1: a map needs a grid"],
    ["-----\n|.@.|\n-----\n", "m.toml", "a bare grid goes in a .txt file"],
    ["grid = '''\n@\n'''\n", "m.txt", "end its name in .toml"],
    ['grid = "@\\n.\\n.z"', "m.toml", 'm.toml:1: unknown glyph "z" at 1,2'],
  ])("%j in %s", (text, file, message) => {
    expect(errorOf(text, file)).toContain(message);
  });

  test("someone's text in it cannot steer a terminal", () => {
    expect(errorOf('grid = "@"\n"\\u001b[2J" = 1')).not.toContain("\x1b");
    expect(readMap('name = "\\u001b[31m"\ngrid = "@"', "m.toml").name).toBe("?[31m");
  });
});

describe("limits", () => {
  const rows = (width, height, glyph) => `@${`${glyph.repeat(width)}\n`.repeat(height).slice(1)}`;
  const filled = (entry) => `grid = '''\n${rows(256, 256, "a")}'''\n[legend.a]\n${entry}`;

  test("256 by 256 is allowed", () => {
    expect(readMap(rows(256, 256, "."), "m.txt")).toMatchObject({ width: 256, height: 256 });
  });

  test.each([
    ["a wide grid", rows(257, 1, "."), "m.txt", "m.txt:1: a map is at most 256 squares wide"],
    ["a tall grid", rows(1, 400_000, "."), "m.txt", "m.txt:257: a map has at most 256 rows"],
    ["a large file", rows(1 << 20, 1, "."), "m.txt", "at most 1 MiB"],
    ["many monsters", filled('monster = "jackal"'), "m.toml", "at most 2000 monsters"],
    ["many items", filled('items = ["bag"]'), "m.toml", "at most 2000 items"],
    ["a long list", `grid = "@"\nhero.inventory = [${'"bag",'.repeat(100_000)}]`, "m.toml", "a list of at most 52"],
    ["deep lists", `grid = "@"\nname = ${"[".repeat(100_000)}`, "m.toml", "not valid TOML"],
    [
      "a long text before the fault",
      `grid = "@"\nabout = """${"a\\\\".repeat(300_000)}"""`,
      "m.toml",
      'm.toml:2: "about" must be',
    ],
    ["a long key", `grid = "@"\n${"a.".repeat(200_000)}b = 1`, "m.toml", "m.toml:2:"],
    ["a long row of spaces", `${" ".repeat(1_000_000)}@`, "m.txt", "at most 256 squares wide"],
  ])("%s is refused", (_, text, file, message) => {
    expect(errorOf(text, file)).toContain(message);
  });
});

describe("fuzzing", () => {
  const PIECES = [
    "",
    "\n",
    "\t",
    '"',
    "'''",
    "[",
    "]",
    "{",
    "=",
    "#",
    "@",
    "-1",
    "1e99",
    "nan",
    "true",
    "1979-05-27",
    "\u001b",
    "__proto__",
    "😀",
  ];
  const damage = fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...PIECES));

  /** Either a map from which a game starts, or an error that says where. */
  function check(text, file) {
    const message = errorOf(text, file);
    if (message === "no error") expect(newGame({ seed: "fuzz", map: readMap(text, file) }).hero.hp).toBeGreaterThan(0);
    else {
      expect(message).toMatch(/^m\.\w+:\d+: [^\p{Cc}]+$/u);
      expect(Number(message.split(":")[1])).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
    }
  }

  test("a damaged map", () => {
    const harmed = (text, [at, length, piece]) =>
      text.slice(0, at % text.length) + piece + text.slice((at % text.length) + length);
    fc.assert(
      fc.property(fc.oneof(mapText, fc.constant(CLEAN)), fc.array(damage, { maxLength: 2 }), (text, harms) =>
        check(harms.reduce(harmed, text), "m.toml"),
      ),
      RUNS,
    );
  });

  test("a value of any other type", () => {
    const values = [
      "0",
      "-1",
      "1.5",
      "inf",
      '""',
      '"bag"',
      "[]",
      "[[]]",
      "[{}]",
      "{}",
      "{ item = 1 }",
      "true",
      "12:00:00",
    ];
    fc.assert(
      fc.property(mapText, fc.nat(), fc.constantFrom(...values), (text, at, value) => {
        const lines = text.split("\n");
        check(
          lines.with(at % lines.length, lines[at % lines.length].replace(/ = .*/, ` = ${value}`)).join("\n"),
          "m.toml",
        );
      }),
      RUNS,
    );
  });

  test("any text at all", () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(..."@.-| \n\r", "MAP\n", "ENDMAP", ...PIECES) }),
    );
    fc.assert(fc.property(text, fc.constantFrom("m.txt", "m.toml"), check), RUNS);
  });
});
