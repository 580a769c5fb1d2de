import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { squareAt } from "../../src/core/grid.js";
import { InputError } from "../../src/core/input-error.js";
import { TERRAINS, Terrain } from "../../src/engine/terrain.js";
import { BARE_FLOOR, entryAt, withEntry, withMove, withTerrain } from "../../src/formats/maps/edit-map.js";
import { HERO_KEYS, readHero } from "../../src/formats/maps/read-fields.js";
import { readLegendEntry } from "../../src/formats/maps/read-legend.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { writeMap } from "../../src/formats/maps/write-map.js";
import { tomlValueOf } from "../../src/formats/toml/read.js";
import { changedDraft, readDraft } from "../../src/ui/screens/lab/draft.js";
import { comparable, heroTable, legendEntry, mapText, styledMapText } from "./random-map.js";

const RUNS = { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 250) };
const entryOf = (fields) => readLegendEntry("a", tomlValueOf(fields));
const asHero = (fields) => (map) => ({
  ...map,
  hero: { ...readHero(tomlValueOf(fields).table(HERO_KEYS)), square: map.hero.square },
});

/** Applies `[x, y, change]` edits to a file's text, as the lab does. */
function rewrite(text, edits, file = "a.toml") {
  const { map, original } = edits.reduce(
    (draft, [x, y, change]) => changedDraft(draft, [{ x, y }], (before, [square]) => change(before, square)),
    readDraft(text, file),
  );
  return { map, ...writeMap(map, original) };
}

const paint = (terrain) => (map, square) => withTerrain(map, [square], terrain);
const put = (fields) => (map, square) => withEntry(map, square, entryOf(fields));
const ignoringRefusal = (change) => (map, square) => {
  try {
    return change(map, square);
  } catch (error) {
    if (error instanceof InputError) return map;
    throw error;
  }
};
const edit = fc.tuple(
  fc.integer({ min: -2, max: 8 }),
  fc.integer({ min: -2, max: 8 }),
  fc
    .oneof(
      fc.constantFrom(...TERRAINS).map(paint),
      legendEntry.map(put),
      heroTable.map(asHero),
      fc.constant((map, square) => withMove(map, (map.monsters[0] ?? map.hero).square, square)),
      fc.constant((map, square) => withMove(map, map.hero.square, square)),
      fc.constant((map) => withEntry(map, (map.monsters[0] ?? map.hero).square, BARE_FLOOR)),
      fc.constant((map) => ({
        ...map,
        name: map.name ? undefined : "New",
        puzzle: map.puzzle ? undefined : { par: 2, hint: "" },
      })),
    )
    .map(ignoringRefusal),
);

describe("writing and reading again gives the same map", () => {
  test("with no original", () => {
    fc.assert(
      fc.property(mapText, (text) => {
        const map = readMap(text, "a.toml");
        expect(comparable(readMap(writeMap(map).toml, "a.toml"))).toEqual(comparable(map));
      }),
      RUNS,
    );
  });

  test("after any edits, with every comment still there", () => {
    fc.assert(
      fc.property(mapText, fc.array(edit, { maxLength: 6 }), (plain, edits) => {
        const lines = plain.split("\n");
        const { map, toml, grid } = rewrite(lines.map((line, number) => `${line} # note ${number}.`).join("\n"), edits);
        expect(comparable(readMap(toml, "a.toml"))).toEqual(comparable(map));
        expect(toml.match(/# note \d+\./g)).toEqual(lines.map((_, number) => `# note ${number}.`));
        if (grid !== undefined) expect(comparable(readMap(grid, "a.txt"))).toEqual(comparable(map));
      }),
      RUNS,
    );
  });

  test("in whatever style and letter case the TOML is written", () => {
    fc.assert(
      fc.property(styledMapText, fc.array(edit, { maxLength: 4 }), (text, edits) => {
        expect(rewrite(text, []).toml).toBe(text);
        const { map, toml } = rewrite(text, edits);
        expect(comparable(readMap(toml, "a.toml"))).toEqual(comparable(map));
      }),
      RUNS,
    );
  });

  test("with a last column of stone", () => {
    const map = readMap('grid = "@x"\nlegend.x.terrain = "stone"', "a.toml");
    expect(readMap(writeMap(map).toml, "a.toml").width).toBe(2);
  });

  test("with more kinds of square than there are letters", () => {
    const edits = Array.from({ length: 200 }, (_, x) => [x, 1, put({ monster: "jackal", hp: x + 1 })]);
    const { map, toml } = rewrite("@", edits, "a.txt");
    expect(comparable(readMap(toml, "a.toml"))).toEqual(comparable(map));
    expect(map.monsters).toHaveLength(200);
  });
});

const HANDMADE = `# My map
Name = 'Mine'   # the title
gehennom = false
grid = '''
-------
|.@.X.S
|..{..|
-------
'''

[hero]
HP = 40 # plenty

# The guard
[legend.X]
monster = "Soldier"  # armed
inventory = [
  "wand of fire", # the danger
]

[legend.q]
monster = "troll"
`;

describe("a file keeps its own spelling", () => {
  test("every example comes back byte for byte", () => {
    const files = readdirSync("maps/examples").map((name) => `maps/examples/${name}`);
    for (const text of [HANDMADE, ...files.map((file) => readFileSync(file, "utf8"))])
      expect(rewrite(text, []).toml).toBe(text);
  });

  test("only what changed is rewritten", () => {
    const stronger = (map, square) => {
      const entry = entryAt(map, square);
      return withEntry(map, square, { ...entry, monster: { ...entry.monster, hp: 9 } });
    };
    const moved = (map, square) => withMove(map, squareAt(map, 4, 1), square);
    const { toml } = rewrite(HANDMADE, [
      [4, 1, stronger],
      [5, 2, moved],
      [0, 0, asHero({ hp: 7 })],
    ]);
    expect(toml).toBe(
      HANDMADE.replace("|.@.X.S\n|..{..|", "|.@...S\n|..{.X|")
        .replace("HP = 40", "HP = 7")
        .replace("danger\n]\n", "danger\n]\nhp = 9\n"),
    );
  });

  test("glyphs keep their places when the map grows up and left", () => {
    expect(rewrite(HANDMADE, [[-1, -1, paint(Terrain.Tree)]]).toml).toContain("'''\nT\n -------\n |.@.X.S\n |..{..|\n");
  });

  test.each([
    ["braces", 'hero = { hp = 3 }\nlegend = { a = { monster = "jackal" } }'],
    ["dotted keys", 'hero.hp = 3\nhero.statuses.deaf = 2\nlegend.a.monster = "jackal"'],
    ["one legend table", '[legend]\na = { monster = "jackal" }\n[hero.statuses]\ndeaf = 2'],
    ["capitals", '[Legend.a]\nmonster = "jackal"\n[Hero.Statuses]\ndeaf = 2'],
    ["dotted capitals", 'Hero.HP = 40\nLEGEND.a.Monster = "jackal"'],
    ["arrays of tables", '[legend."a"]\nmonster = "jackal"\n[[hero.inventory]]\nitem = "bag"'],
  ])("tables written with %s can be edited", (_, tables) => {
    const edits = [
      [1, 0, put({ monster: "jackal", hp: 2 })],
      [2, 0, put({ monster: "troll" })],
      [0, 0, asHero({ level: 4, statuses: { blind: 5 }, inventory: ["wand of fire"] })],
    ];
    const { map, toml } = rewrite(`grid = "@a."\n${tables}`, edits);
    expect(comparable(readMap(toml, "a.toml"))).toEqual(comparable(map));
  });

  test("a legend letter for plain terrain stays", () => {
    const text = "grid = '''\n@~~\n'''\n\n[legend.\"~\"]\nterrain = \"pool\"\n";
    expect(rewrite(text, [[1, 0, paint(Terrain.Floor)]]).toml).toBe(text.replace("@~", "@."));
  });

  test("CRLF stays CRLF", () => {
    const { toml } = rewrite(HANDMADE.replaceAll("\n", "\r\n"), [[1, 1, paint(Terrain.Pool)]]);
    expect(toml).toBe(HANDMADE.replace("|.@", "|P@").replaceAll("\n", "\r\n"));
  });

  test("walls of # stay until a corridor needs the glyph", () => {
    expect(rewrite("####\n#@.#\n####\n", [[2, 1, paint(Terrain.Wall)]], "a.txt").grid).toBe("####\n#@##\n####\n");
    expect(rewrite("####\n#@.#\n####\n", [[2, 1, paint(Terrain.Corridor)]], "a.txt").grid).toBe("----\n|@#|\n----\n");
  });

  test("a NetHack level file keeps the lines around its map", () => {
    const text = 'MAZE:"x"\nMAP\n-----\n|@..|\n-----\nENDMAP\nSTAIR:(1,1),up\n';
    expect(rewrite(text, [[2, 1, paint(Terrain.Lava)]], "a.des").grid).toBe(text.replace("@.", "@L"));
  });

  test.each([
    ["a.txt", "-------\n|<....|\n-------\n", 3],
    ["a.toml", "grid = '''\n-------\n|<....|\n'''", 3],
    ["a.txt", "\uFEFF-------  \r\n|.....|  \r\n-------", 3],
    ["a.des", "MAP\nx-----xx \nx|.....|x\nx-----   \nENDMAP\n", 4],
    ["a.lua", "des.map([[\n-----\n|.....|]]);", 3],
  ])("one square of %s changes, and no @ appears: %j", (file, text, x) => {
    const { grid, toml } = rewrite(text, [[x, 1, paint(Terrain.Lava)]], file);
    expect(file === "a.toml" ? toml : grid).toBe(text.replace("...|", "L..|"));
  });

  test("a bare grid that gains a monster needs TOML", () => {
    const { grid, toml } = rewrite("@..\n", [[2, 0, put({ monster: "jackal" })]], "a.txt");
    expect(grid).toBeUndefined();
    expect(toml).toBe("grid = '''\n@.j\n'''\n\n[legend.j]\nmonster = \"jackal\"\n");
  });
});
