import { describe, expect, test } from "vitest";
import { labelOf, squareAt } from "../../src/core/grid.js";
import { propertyNames } from "../../src/engine/property.js";
import { activeStatuses } from "../../src/engine/status.js";
import { terrainAt, terrainName } from "../../src/engine/terrain.js";
import { readPosition } from "../../src/formats/screens/position.js";
import { createGame } from "../../src/index.js";
import { LAIR, STATUS, screenOf } from "./support.js";

const read = (text, options) => readPosition(text, "s.txt", options).map;
const groundAt = (map, x, y) => terrainName(terrainAt(map, squareAt(map, x, y)));
const monstersOf = (map) => map.monsters.map(({ species, square }) => `${species.name} ${labelOf(map, square)}`);

describe("the status lines", () => {
  test("give HP, AC, level and conditions, and the rules are NetHack's", () => {
    const { hero, rules } = read(screenOf([" |.@.|"], `${STATUS} Blind Stun`));
    expect(hero).toMatchObject({ hp: 30, maxHp: 45, ac: 3, level: 9, dexterity: 13 });
    expect([Object.keys(activeStatuses(hero.statuses)), rules.name]).toEqual([["blind", "stunned"], "nethack-3.6.7"]);
  });

  test("keep a levitating hero out of the water", () => {
    const killed = (status) => {
      const map = read(screenOf(["|}}}}}", "|}.@.}", "|}}}}}"], status), {
        at: ["3,2=you on ice", "2,2=moat", "4,2=moat"],
        resist: ["fire"],
      });
      return createGame({ map }).trueOdds("zap fire w").creatures["3,2"].killed;
    };
    expect([killed(STATUS) > 0.5, killed(`${STATUS} Lev`)]).toEqual([true, 0]);
  });

  test("do not make a room of an engulfer", () => {
    expect(() => read(screenOf([" /-\\", " |@|", " \\-/"]))).toThrow("you are engulfed");
  });

  test("do not take a name for a condition", () => {
    expect(read(screenOf([" |.@.|"], STATUS.replace("Ann", "Blind"))).hero.statuses.blind).toBe(0);
  });

  test("may be above the map", () => {
    const map = read(`${STATUS}\n  -----\n  |.@.|\n  -----\nYou hear a door open.\n`);
    expect([labelOf(map, map.hero.square), monstersOf(map)]).toEqual(["4,3", []]);
  });
});

describe("the same room", () => {
  const ROOM = ["  --.--", "  |.@.+#", "  -----"];
  const corner = (text) => read(text).terrain.slice(0, 600);
  const expected = corner(screenOf(ROOM));
  test.each([
    ["in DEC's lines", screenOf(["  ┌─·─┐", "  │·@·+#", "  └───┘"])],
    ["in DEC's letters", screenOf(["  lq~qk", "  x~@~+#", "  mqqqj"])],
    ["in DEC's shifts", screenOf(["  \x1b(0lq~qk\x1b(B", "  \x0ex~\x0f@\x0e~\x0f+#", "  \x0emqqqj\x0f"])],
    ["in IBM's symbols", screenOf(["  ┌─·─┐", "  │·@·+░", "  └───┘"])],
    ["in IBM's bytes", screenOf(["  ÚÄúÄ¿", "  ³ú@ú+°", "  ÀÄÄÄÙ"])],
    ["with a BOM and CRLF", `\uFEFF${screenOf(ROOM).replaceAll("\n", "\r\n")}`],
    ["from a web page", screenOf(ROOM).replaceAll("  ", "\u00a0 ")],
    ["in a forum's fence", `\`\`\`text\n${ROOM.join("\n")}\n${STATUS}\n\`\`\`\n`],
  ])("%s", (_, text) => expect(corner(text)).toEqual(expected));
});

test("a dumplog gives its map, and nothing of its prose", () => {
  const map = read(
    [
      "Unix NetHack Version 3.6.6 - last build Mon Jan  1 00:00:00 2024.\n",
      "Game began 2024-01-01 10:00:00, ended 2024-01-01 11:00:00.\n",
      "ann, neutral female human Wizard\n",
      "   -----\n   |@.X|\n   -----\n",
      STATUS.replace("30(", "0("),
      "\nLatest messages:\n The xorn hits!\n You die...\n\nInventory:\n a - a +0 dagger\n".repeat(3),
      "     /    REST    \\\n     |            |\n_____)/\\_//(\\/(/\\)/\\//\\/|_)_____\n".repeat(100),
    ].join("\n"),
  );
  expect([labelOf(map, map.hero.square), map.hero.hp, monstersOf(map)]).toEqual(["4,7", 45, ["xorn 6,7"]]);
});

test("monsters sensed in the dark are not taken for a message", () => {
  expect(read(screenOf(["   .@.", "   ooo ooo", "   .Z."])).monsters).toHaveLength(7);
});

test("colour tells monsters and furniture apart", () => {
  const map = read(screenOf([" .@\x1b[1;36mD\x1b[0;31mD}\x1b[32m#\x1b[36m#.\x1b[33m#\x1b[0m"]));
  expect(monstersOf(map)).toEqual(["silver dragon 3,1", "red dragon 4,1"]);
  expect([5, 6, 7, 8, 9].map((x) => groundAt(map, x, 1))).toEqual([
    "lava",
    "tree",
    "iron bars",
    "ice",
    "raised drawbridge",
  ]);
});

test("neighbours tell doors, trees, corridors and drawbridges apart", () => {
  const map = read(screenOf(["  --|----}}", "  |.....|}}", " #-.@.#.#}}", " #|..+..|}}", " #---+---}}"]));
  const found = [
    [4, 1],
    [2, 3],
    [6, 3],
    [8, 3],
    [1, 4],
    [5, 4],
    [5, 5],
  ].map(([x, y]) => groundAt(map, x, y));
  expect(found).toEqual(["open door", "open door", "tree", "raised drawbridge", "corridor", "floor", "closed door"]);
});

test("options say what a screen cannot", () => {
  const at = ['7,3="Silver Dragon" ', "3,2-4,2=tree", "d=statue", "5,3=ice", "3,4=giant eel on pool"];
  const map = read(LAIR, { at, mines: true, reflection: true, resist: ["fire, shock"], has: ["half spell damage"] });
  expect(monstersOf(map)).toEqual(["silver dragon 7,3", "giant eel 3,4"]);
  expect(
    [
      [4, 2],
      [17, 2],
      [5, 3],
      [3, 4],
      [2, 2],
    ].map(([x, y]) => groundAt(map, x, y)),
  ).toEqual(["tree", "statue", "ice", "pool", "mine wall"]);
  expect(propertyNames(map.hero.properties)).toEqual([
    "reflection",
    "fire resistance",
    "shock resistance",
    "half spell damage",
  ]);
});

test.each([
  [
    LAIR,
    { at: ["7,3=silver dragoon"] },
    '--at: unknown monster or terrain "silver dragoon"; did you mean "silver dragon"?',
  ],
  [LAIR, { at: ["7,3"] }, "should be a square and what it holds"],
  [LAIR, { at: ["99,3=tree"] }, "--at: 99,3 is off the map"],
  [LAIR, { at: ["5,3=tree"] }, "you stand there"],
  [LAIR, { resist: ["fier"] }, 'did you mean "fire resistance"?'],
  [LAIR.replace("@", "."), {}, "s.txt: no @ on this screen can be you; say where you stand"],
  [LAIR.replace("Xp:9/3000", "HD:4"), {}, "you are polymorphed"],
  [LAIR.replace("D|", "語|"), {}, 's.txt:4: "語" at 7,3 is not one of'],
  [LAIR.replace("|d|", "|d| (end)"), {}, "s.txt:3: a menu covers the map"],
  [LAIR.replace("|d|", "Things that are here:"), {}, "s.txt:3: text covers the map"],
  [LAIR.replace("|d|", "\x1b[3;4H"), {}, "raw output"],
  [STATUS, {}, "there is no map on this screen"],
])("bad input gets its cause: %#", (text, options, message) => {
  expect(() => read(text, options)).toThrow(message);
});
