import { describe, expect, test } from "vitest";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { readScript } from "../../src/formats/scripts/read-script.js";
import { refusalNotes } from "../../src/formats/scripts/report.js";
import { runScript } from "../../src/formats/scripts/run-script.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { exactOdds } from "../../src/odds/exact.js";
import { figuresOf } from "../../src/odds/figures.js";
import { checkSeed, dailySeed, freshSeed } from "../../src/play/start/seed.js";
import { scenario } from "../support/scenario.js";

const GRID = ["--------", "|@.I.s.+", "|L...j.|", "--------"];
const LEGEND = `
[hero]
hp = 20
gold = 7
properties = ["reflection"]
statuses = { deaf = 50 }
inventory = [{ item = "wand of fire", charges = 6 }, { item = "potion of oil", count = 2 }]
[legend.s]
monster = "soldier"
hp = 9
statuses = { paralysed = 99 }
inventory = ["wand of digging"]
[legend.j]
monster = "jackal"
statuses = { paralysed = 99 }
`;

function run(text) {
  const { game } = scenario(GRID, LEGEND);
  return { game, ...runScript(readScript(text, "s.txt"), game) };
}

describe("expectations", () => {
  // Each row is something true, something false, and what is found instead.
  test.each([
    ["hp 20", "hp < 20", "hp 20"],
    ["HP<=20", "hp != 20", "hp 20"],
    ["hp is not 5", "hp > 20", "hp 20"],
    ["max hp >= 20", "max hp == 21", "max hp 20"],
    ["ac > -1", "ac = 9", "ac 10"],
    ["turn = 2", "turn 1", "turn 2"],
    ["depth is 1", "depth > 1", "depth 1"],
    ["gold 7", "gold 8", "gold 7"],
    ["position 1,1", "position != 1,1", "position 1,1"],
    ["at 1, 1", "at 2,1", "position 1,1"],
    ["status deaf", "status blind", "deaf 49"],
    ["deaf = 49", "status not deaf", "deaf 49"],
    ["property reflection", "property fire resistance", "reflection"],
    ['inventory "wand of fire"', "inventory wand of cold", "a: a wand of fire, b: 2 potions of oil"],
    ["has potion of oil = 2", "has potion of oil > 2", "a: a wand of fire, b: 2 potions of oil"],
    ["item a wand of fire", "item b wand of fire", "a: a wand of fire, b: 2 potions of oil"],
    ["item b", "item c", "a: a wand of fire, b: 2 potions of oil"],
    ["charges a 5", "charges a > 5", "a: wand of fire (5)"],
    ["monster soldier", "monster lich", "soldier at 5,1, jackal at 5,2"],
    ["monster soldier at 5,1", "monster 5,2 soldier", "soldier at 5,1, jackal at 5,2"],
    ["monsters = 2", "monster jackal >= 2", "jackal at 5,2"],
    ["monster at 5,1 hp 9", "monster soldier hp < 9", "soldier at 5,1 (hp 9)"],
    ["monster soldier not blind", "monster soldier is not paralysed", "soldier at 5,1 (paralysed 98)"],
    ["monster has wand of digging", "monster jackal has wand of digging", "jackal at 5,2 (an empty inventory)"],
    ["monster jackal awake", "monster jackal sleeping", "jackal at 5,2 (awake)"],
    ["terrain 7,1 closed door", "terrain 7,1 doorway", "closed door"],
    ["terrain ice at 3,1", "terrain at 3,1 is not ice", "ice"],
    ["engraving elbereth", "engraving Gilthoniel", '"Elbereth"'],
    ["odds zap a e: soldier hit > 50%", "odds zap a e: 5,1 reached < 1", "5,1 reached 1"],
    ["odds zap fire w: 1,1 reached = 1", "odds zap a s: jackal killed > 0.0", "5,2 killed 0"],
    ["alive", "dead", "alive, with hp 20"],
    ["not refused", "refused", "no refusal"],
    ['message "burn \\"Elbereth\\""', "message is cold", expect.stringContaining("You burn")],
    ["message thin flame", "no message", expect.stringContaining("A thin flame")],
  ])("%s, and not %s", (truth, falsehood, found) => {
    const after = (claim) => run(`engrave a Elbereth\nexpect ${claim}`).failure;
    expect(after(truth)).toBeNull();
    expect(after(falsehood)).toEqual({ line: 2, expected: falsehood, found });
    if (!truth.startsWith("not")) expect(after(`not ${truth}`)?.line).toBe(2);
  });

  test("messages are those of the last action line, over all its repeats", () => {
    expect(run("drop b\npickup x3\nexpect message take\nexpect message nothing here").failure).toBeNull();
    expect(run("drop b\nwait\nexpect message drop").failure?.found).toBe("no message");
  });

  test("the game stops where the first one fails", () => {
    const { game, actions, expectations } = run("wait x3\nexpect turn 4\nexpect turn 5\nwait");
    expect([game.turn, actions, expectations]).toEqual([4, 3, 1]);
  });
});

describe("refused actions", () => {
  test("take no turn, give their message, and are noted", () => {
    const result = run("move n x5\nexpect turn 1\nmove e");
    expect([result.actions, result.game.turn, result.failure]).toEqual([1, 2, null]);
    expect(refusalNotes("s.txt", result)).toEqual(['s.txt:1: note: "move n" was refused: The way is blocked.']);
  });

  test("are not noted when the script expects them", () => {
    const result = run("move w\nmove n\nexpect refused\nexpect message blocked");
    expect(refusalNotes("s.txt", result)).toEqual([expect.stringMatching(/^s.txt:1:/)]);
  });

  test("after the end get one note", () => {
    const result = run("move s\nwait x50\nwait\nwait\nexpect dead");
    expect(result.failure).toBeNull();
    expect(refusalNotes("s.txt", result)).toEqual([expect.stringMatching(/^s.txt:2: note: the game is over/)]);
  });
});

describe("drift", () => {
  const strictly = (text) => runScript(readScript(text), scenario(GRID, LEGEND).game, { strict: true });

  test("--strict stops at a refusal that the script does not expect", () => {
    expect(strictly("wait\nmove n\nexpect turn 2\nwait")).toMatchObject({ actions: 1, failure: { line: 2 } });
    expect(strictly("wait\nmove n").failure).toMatchObject({ line: 2, found: "refused: The way is blocked." });
    expect(strictly("move n\nexpect refused\nwait")).toMatchObject({ actions: 1, failure: null });
  });

  test("a hash holds for that state alone", () => {
    const hash = stateHash(run("wait").game);
    expect(run(`wait\nexpect hash ${hash.toUpperCase()}`).failure).toBeNull();
    expect(run(`wait x2\nexpect hash ${hash}`).failure?.line).toBe(2);
  });

  test("odds change nothing, and are equal to as many places as were typed", () => {
    const { game } = scenario(GRID, LEGEND);
    const chance = figuresOf(exactOdds(game, parseAction("zap a e"))).creatures["5,1"].hit;
    const soldier = (claim) => run(`expect odds zap a e: soldier hit ${claim}`).failure === null;
    const claims = [`${(chance * 100).toFixed(1)}%`, chance.toFixed(2), `${(chance * 100 - 0.1).toFixed(1)}%`, "1"];
    expect(claims.map(soldier)).toEqual([true, true, false, false]);
    expect(stateHash(run("expect odds zap a e: hero killed < 1").game)).toBe(stateHash(game));
  });
});

describe("reading", () => {
  test.each([
    ["seed: 42 # why not", "42"],
    ["SEED : two words", "two words"],
    ["seed: C#", "C#"],
    ["seed: it's # Bob's", "it's"],
    ['seed: " # x " # comment', " # x "],
    ['seed:"a\\"b\\u001b"', 'a"b\x1b'],
    ["seed: “curly #1”", "curly #1"],
    ["seed: '007'", "007"],
    ['seed: ""', ""],
  ])("%s", (line, seed) => expect(readScript(line).settings.seed).toBe(seed));

  test("a file as people save it reads like a clean one", () => {
    const digest = ({ settings, lines }) => [settings, lines.map(({ action, repeats }) => [action, repeats])];
    const messy = "\uFEFFRole:\tflame  mage \r\n\r\n\t# note\r\n  Move\tNE  X1,000 \r\nZAP a 3 , 4\rEXPECT: Hp<3";
    expect(digest(readScript(messy))).toEqual(
      digest(readScript("role: Flame Mage\nmove ne x1000\nzap a 3,4\nexpect hp < 3\n")),
    );
  });

  test.each([
    ["sede: 1", 'unknown setting "sede"; did you mean "seed"?'],
    ["# only a comment", "no setting, action or expectation"],
    ["seed 1", 'a setting needs a colon, as in "seed: ..."'],
    ["seed: #1", "put it in quotes"],
    ['seed: "open', "closing quote is missing"],
    ["role: wizzard", 'did you mean "Wizard"?'],
    ["rules: standard\nrules: fourk", "set twice"],
    ["wait\nseed: 1", "settings come first"],
    ["mvoe e", 'did you mean "move"?'],
    ["expcet hp 1", 'did you mean "expect"?'],
    ["move", 'should look like "move ne"'],
    ["wait x0", "not a repeat from x1 to x100000"],
    ["wait x-2", "not a repeat"],
    ["wait x100001", "not a repeat"],
    [`${"wait x100000\n".repeat(10)}wait`, "at most 1000000 actions"],
    [`seed: ${"s".repeat(1001)}`, "a seed is at most 1000"],
    [`#${" ".repeat(8000)}`, "a line is at most"],
    ["expect", "needs a subject"],
    ["expect mesage hi", 'did you mean "message"?'],
    ["expect hp", "needs a comparison"],
    ["expect hp < many", 'needs a whole number, not "many"'],
    ["expect hp 5 x3", 'needs nothing more, not "x3"'],
    ["expect no inventory wand of fier", 'did you mean "wand of fire"?'],
    ["expect no monster soldeir hp < 3", 'did you mean "soldier"?'],
    ["expect status blnid", 'did you mean "blind"?'],
    ["expect odds zap a e: hero killed < 90", "did you mean 90%?"],
    ["s\0e\0e\0d\0", "save it as UTF-8"],
    ["expect odds zap a e", "needs an action and a claim"],
    ["expect odds zap a e: hero kiled > 0", 'did you mean "killed"?'],
    ["expect hash", "needs a hash"],
    ["expect terrain ice", "needs a square"],
    ['expect message "open', "closing quote is missing"],
    ['expect message "one" "two"', "one text in quotes"],
    ["expect no monster at 80,1", "off the map, which ends at 7,3"],
    ["expect not at 80,1", "off the map, which ends at 7,3"],
  ])("error %#", (text, cause) => {
    expect(() => run(text)).toThrow(cause);
    expect(() => run(text)).toThrow(`s.txt:${text.split("\n").length}: `);
  });
});

describe("seeds", () => {
  test("the daily seed follows the UTC date", () => {
    expect(dailySeed(new Date("2027-01-31T23:30:00-05:00"))).toBe("daily-2027-02-01");
  });

  test("fresh seeds are easy to type, and differ", () => {
    const seeds = Array.from({ length: 500 }, (_, index) => freshSeed(`${index}`));
    expect(new Set(seeds).size).toBe(500);
    for (const seed of seeds) expect(checkSeed(seed)).toMatch(/^[a-z]{6}-[a-z]{6}$/);
  });
});
