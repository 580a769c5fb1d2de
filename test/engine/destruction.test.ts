import { describe, expect, it } from "vitest";
import { scenario } from "../support/scenario.js";

const PACK = `inventory = [
  "potion of oil", "potion of water", "scroll of teleportation", "scroll of fire", "spellbook of healing",
  "spellbook of fireball", "glob of green slime", "wand of digging", "wand of lightning", "staff of firebolts",
  "ring of free action", "ring of shock resistance", "bag", { item = "wand of death", bagged = true },
  { item = "potion of speed", bagged = true },
]`;

/** One sure hit on the hero, from a soldier's wand. */
const onHero = (wand, hero, top = "") =>
  scenario(
    ["a@.............."],
    `${top}\n[hero]\nhp = 900\nac = 11\n${hero}\n[legend.a]\nmonster = "soldier"`,
  ).simulate(`0,0: zap ${wand} e`, 40_000);
const onMonster = (wand, monster, top = "") =>
  scenario(["@a.............."], `${top}\n[legend.a]\nmonster = "soldier"\nhp = 900\nac = 11\n${monster}`).simulate(
    `zap ${wand} e`,
    40_000,
  ).creatures["1,0"];

function expectLosses(lost, names, chance) {
  expect(Object.keys(lost).sort()).toEqual([...names].sort());
  for (const name of names) expect(lost[name]).toBeCloseTo(chance, 1.7);
}

const BURNABLE = [
  "potion of oil",
  "potion of water",
  "scroll of teleportation",
  "spellbook of healing",
  "glob of green slime",
];
const SHOCKABLE = ["wand of digging", "staff of firebolts", "ring of free action"];

describe("a ray's hit", () => {
  it.each([
    ["fire", BURNABLE],
    ["cold", ["potion of water"]],
    ["lightning", SHOCKABLE],
    ["magic missile", []],
  ])("of %s destroys one in nine of %j, for hero and monster, and nothing in a bag", (wand, names) => {
    expectLosses(onHero(wand, PACK).creatures["1,0"].lost, names, 1 / 9);
    expectLosses(onMonster(wand, PACK).lost, names, 1 / 9);
  });

  it("still reaches a resistant hero's pack, but a resistant monster's only with lightning", () => {
    const proof = `${PACK}\nproperties = ["fire resistance", "cold resistance", "shock resistance"]`;
    expectLosses(onHero("fire", proof).creatures["1,0"].lost, BURNABLE, 1 / 9);
    expect([onMonster("fire", proof).lost, onMonster("cold", proof).lost]).toEqual([{}, {}]);
    expectLosses(onMonster("lightning", proof).lost, SHOCKABLE, 1 / 9);
  });

  it.each([
    ["fire", "potion of oil", 3.5, 3.5],
    ["cold", "potion of water", 2.5, 2.5],
    ["fire", "scroll of identify", 1, 0],
    ["fire", "glob of green slime", 1, 1],
    ["lightning", "wand of cold", 5.5, 0],
    ["lightning", "ring of free action", 0, 0],
  ])("of %s makes each lost %s deal %f, or %f with resistance", (wand, item, plain, resisted) => {
    const damage = (properties) =>
      scenario(
        ["a@.............."],
        `[hero]\nhp = 900\nac = 11\nproperties = ${properties}\ninventory = [{ item = "${item}", count = 9 }]\n[legend.a]\nmonster = "soldier"`,
      ).odds(`0,0: zap ${wand} e`).creatures["1,0"].damage;
    expect(damage("[]")).toBeCloseTo(21 + plain, 6);
    expect(damage('["fire resistance", "cold resistance", "shock resistance"]')).toBeCloseTo(resisted, 6);
  });

  it("names what is destroyed, and gives each boiled kind's vapour once", () => {
    const { messages } = onHero("fire", 'inventory = [{ item = "potion of speed", count = 30 }, "potion of oil"]');
    expect(messages["10 of your potions of speed boil and burst!"]).toBeGreaterThan(0);
    expect(messages["Your potion of oil ignites and bursts!"]).toBeCloseTo(1 / 9, 1.7);
    expect(messages["You breathe the vapour of the potion of speed."]).toBeCloseTo(1 / 3, 1.7);
    expect(messages["You speed up."]).toBeCloseTo(1 / 3, 1.7);
    expect(Object.keys(messages).join()).not.toContain("vapour of the potion of oil");
  });
});

describe("the armour roll", () => {
  const worn = (...names) => `inventory = [${names.map((name) => `{ item = "${name}", worn = true }`)}]`;

  it("picks evenly among the torso and the other pieces that can burn, and the cloak shields the suit", () => {
    const { burnt } = onHero("fire", worn("leather armor", "leather cloak", "low boots", "helmet")).creatures["1,0"];
    expectLosses(burnt, ["leather cloak", "low boots"], 1 / 6);
  });

  it("burns a piece three times at most, each for a point of its AC", () => {
    const room = scenario(["@"], `[hero]\nproperties = ["fire resistance"]\n${worn("studded leather armor")}`);
    const acs = Array.from({ length: 5 }, () => room.play("zap fire self") && room.hero.ac);
    expect(acs).toEqual([8, 9, 10, 10, 10]);
    expect(room.hero.inventory[0].burns).toBe(3);
  });
});

describe("nethack-3.6.7", () => {
  const REAL = 'rules = "nethack-3.6.7"';

  it("always makes the armour roll, and reaches the pack only through the torso", () => {
    const pack =
      'inventory = ["potion of oil", "spellbook of healing", "glob of green slime", { item = "low boots", worn = true }]';
    const { lost, burnt } = onHero("fire", pack, REAL).creatures["1,0"];
    expect(burnt["low boots"]).toBeCloseTo(1 / 2, 1.7);
    expect(lost["potion of oil"]).toBeCloseTo(1 / 18, 2);
    expect(lost["spellbook of healing"]).toBeCloseTo(1 / 30, 2);
    expect(lost["glob of green slime"]).toBeCloseTo(1 / 6, 1.7);
  });

  it("hurts the hero once per stack, and a monster not at all", () => {
    const pack = 'inventory = [{ item = "potion of oil", count = 60 }]';
    expect(onHero("fire", pack, REAL).creatures["1,0"].damage).toBeCloseTo(21 + 3.5 / 3, 0.7);
    expect(onMonster("fire", pack, REAL).damage).toBeCloseTo(21, 0.7);
  });
});
