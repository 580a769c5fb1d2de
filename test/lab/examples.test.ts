import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { exactOdds } from "../../src/odds/exact.js";
import { figuresOf } from "../../src/odds/figures.js";
import { newGame } from "../../src/play/start/new-game.js";
import { labOn } from "./support.js";

const FILES = readdirSync("maps/examples");
const textOf = (file) => readFileSync(`maps/examples/${file}`, "utf8");
const UNTOUCHED = { hit: 0, killed: 0, damage: 0, lost: {} };
/** The mean of 6d6. */
const ONE_HIT = 21;

/** The odds of an example, or of the example with some of its text replaced. */
function oddsOf(file, from = "", to = "") {
  expect(textOf(file)).toContain(from);
  const map = readMap(textOf(file).replace(from, to), file);
  const figures = figuresOf(exactOdds(newGame({ seed: "map", map }), parseAction(map.try.text)));
  return { ...figures, at: (square) => figures.creatures[square] ?? UNTOUCHED };
}

const CLAIMS = {
  "bank-shot"(odds) {
    expect(odds().at("9,3").hit).toBeGreaterThan(0.95);
    expect(odds("lightning ne", "lightning e").at("9,3").hit).toBe(0);
  },
  "double-hit"(odds) {
    expect(odds().at("12,2").damage).toBeGreaterThan(1.6 * ONE_HIT);
    expect(odds().at("8,2").hit).toBeLessThan(0.02);
  },
  "own-rebound"(odds) {
    expect(odds().at("11,2").hit).toBeGreaterThan(0.99);
    expect(odds("hp = 25", "ac = -20\nhp = 999").at("11,2").blindChance).toBeCloseTo(1);
    expect(odds("..........@..", "......@......").at("7,2").blindChance ?? 0).toBe(0);
  },
  "corner-return"(odds) {
    expect(odds().squares["7,3"]).toBe(1);
    expect(odds("......@..", ".....@...").at("6,3").hit).toBeLessThan(0.05);
  },
  "stone-and-wall"(odds) {
    expect(odds().squares["4,3"]).toBeCloseTo(1 / 10, 2);
    expect(odds("cold ne", "cold se").squares["4,3"]).toBeCloseTo(1 / 75, 2);
  },
  "corridor-mouth"(odds) {
    expect(odds().squares["7,3"]).toBeCloseTo(0.5, 1);
    expect(odds().squares["5,1"]).toBeCloseTo(0.5, 1);
    expect(odds().at("7,3").hit).toBeGreaterThan(0.45);
  },
  "two-mirrors"(odds) {
    expect(odds().at("7,2").damage).toBeGreaterThan(2 * ONE_HIT);
    expect(odds().at("6,2").damage).toBe(0);
  },
  "drowning-on-ice"(odds) {
    expect(odds().at("6,2")).toMatchObject({ hit: 0, killed: 1 });
    expect(odds().at("8,2").killed).toBe(0);
    expect(odds().terrain["8,2"]).toEqual({ pool: 1 });
  },
  "intercepted-ball"(odds) {
    expect(["3,2", "4,2", "12,2"].map((square) => odds().at(square).hit)).toEqual([1, 1, 0]);
    expect(["3,2", "12,2"].map((square) => odds("@r", "@.").at(square).hit)).toEqual([0, 1]);
  },
  "ball-through-a-wall"(odds) {
    expect(odds().at("10,2").hit).toBe(1);
  },
  "door-as-backstop"(odds) {
    expect([odds().at("7,2").hit, odds().terrain["10,2"]]).toEqual([0, { doorway: 1 }]);
    expect(odds("o+", "o|").at("7,2").hit).toBeGreaterThan(0.5);
  },
  "freezing-a-moat"(odds) {
    expect([5, 6, 7, 9].map((x) => odds().terrain[`${x},2`]?.ice)).toEqual([1, 1, expect.closeTo(5 / 7), undefined]);
    expect(odds().at("11,2").hit).toBe(0);
  },
  "dragons-breath"(odds) {
    expect(odds().at("6,2").damage).toBe(0);
    expect(odds().at("7,2").damage).toBeGreaterThan(1.5 * odds("worn = true", "worn = false").at("7,2").damage);
  },
  "broken-wand"(odds) {
    expect(Object.values(odds().creatures).map(({ hit }) => hit)).toEqual([1, 1, 1, 1, 1]);
    expect(odds().at("5,2").killed).toBeLessThan(0.1);
    expect(odds("try =", 'rules = "nethack-3.6.7"\ntry =').at("5,2").killed).toBe(1);
  },
  "psi-bolt"(odds) {
    const damage = (...change) => odds(...change).at("5,2").damage;
    expect(damage('30\nproperties = ["magic resistance"]', "999") / damage("hp = 30", "hp = 999")).toBeCloseTo(2, 1);
    expect(damage("try =", 'rules = "nethack-3.3.1"\ntry =')).toBe(1);
  },
  "vanes-and-prisms"(odds) {
    expect([odds().at("8,2").hit > 0.9, odds().at("8,5").hit]).toEqual([true, 0]);
    expect(odds("rising", "falling").at("8,5").hit).toBeGreaterThan(0.9);
    for (const square of ["2,6", "4,6", "3,7"]) expect(odds("cold e", "cold s").at(square).hit).toBeGreaterThan(0.9);
  },
  "burning-pack"(odds) {
    const { damage, lost } = odds().at("7,2");
    expect(Object.keys(lost)).toEqual(["potion of healing", "scroll of teleportation"]);
    expect(damage).toBeCloseTo(3.5 * lost["potion of healing"]);
  },
};

test.each(FILES)("%s shows what it says", (file) => {
  CLAIMS[file.replace(/^\d+-|\.toml$/g, "")]((from, to) => oddsOf(file, from, to));
});

test.each(FILES)("%s fits the smallest window, with all of its text", (file) => {
  const t = labOn(textOf(file));
  expect(t.words()).toContain(t.lab.map.name);
  expect(t.words()).toContain(t.lab.map.about);
  expect(t.text).not.toMatch(/[◄▲▼]|taller window/);
});
