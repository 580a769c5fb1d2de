import { describe, expect, it } from "vitest";
import { scenario } from "../support/scenario.js";
import { disagreements } from "./agreement.js";

const soldier = (more = "") => `[legend.a]\nmonster = "soldier"\n${more}`;
const stack = (item, count) => `{ item = "${item}", count = ${count} }`;
const worn = (item, more = "") => `{ item = "${item}", worn = true${more} }`;
const total = (lost) => Object.values(lost).reduce((sum, mean) => sum + mean, 0);

/** One creature's exact figures, once the simulator has agreed with every figure of the action. */
function checked(rows, rest, action, square) {
  const room = scenario(rows, rest);
  expect(disagreements(room, action, 20_000)).toEqual([]);
  return room.odds(action).creatures[square];
}

describe("exact odds", () => {
  it("count blindness by vapour, as a chance and in turns", () => {
    const hero = `[hero]\nproperties = ["fire resistance"]\ninventory = ["wand of fire", ${stack("potion of blindness", 3)}]`;
    const own = checked([".@."], hero, "zap a self", "1,0");
    expect([own.blindChance, own.blinded]).toEqual([expect.closeTo(19 / 27, 9), expect.closeTo(19 / 9, 9)]);
  });

  it("give no vapour to the dead, nor to a monster once the hero is dead", () => {
    const potions = `inventory = [${stack("potion of sleeping", 2)}]`;
    const asleep = (hero, monster) =>
      checked(["@a"], `[hero]\nhp = ${hero}\n${soldier(`hp = ${monster}\n${potions}`)}`, "break fire", "1,0").statuses
        .asleep ?? 0;
    expect([asleep(99, 99), asleep(99, 8), asleep(8, 99)]).toEqual([expect.closeTo(5 / 9, 9), 0, 0]);
    expect(asleep(36, 40)).toBeGreaterThan(0.1);
  });

  it("let a monster fall asleep whichever of two vapours reaches it first", () => {
    const potions = 'hp = 900\ninventory = ["potion of paralysis", "potion of sleeping"]';
    const { statuses } = checked(["@a"], `[hero]\nhp = 900\n${soldier(potions)}`, "break fire", "1,0");
    expect(statuses).toEqual({ asleep: expect.closeTo(1 / 3, 9), paralysed: expect.closeTo(1 / 3, 9) });
  });

  it("stop at a death part-way through a pack", () => {
    const gnome =
      '[legend.a]\nmonster = "gnome lord"\nhp = 3\ninventory = ["wand of fire", "wand of cold", "wand of death"]';
    const { lost } = checked(["@.a........"], gnome, "zap lightning e", "2,0");
    expect(Object.values(lost)).toEqual([0.111, 0.081, 0.059].map((mean) => expect.closeTo(mean, 2.7)));
  });

  it("burn a scroll of fire that has been washed blank", () => {
    const hero = `[hero]\nhp = 500\nterrain = "ice"\ninventory = [${stack("scroll of fire", 3)}]`;
    const { lost, damage } = checked(["....@...."], hero, "break fire", "4,0");
    expect([lost, damage]).toEqual([{ "scroll of blank paper": 0.75 }, expect.closeTo(36.75, 9)]);
  });

  it("tell a diluted potion, which the next soaking turns to water, from a whole one", () => {
    const lost = (isDiluted) => {
      const room = scenario(["....@...."], '[hero]\nhp = 500\nterrain = "ice"\ninventory = ["potion of speed"]');
      room.hero.inventory = room.hero.inventory.map((item) => ({ ...item, diluted: isDiluted }));
      return Object.keys(room.odds("break fire").creatures["4,0"].lost);
    };
    expect([lost(false), lost(true)]).toEqual([["potion of speed"], ["potion of speed", "potion of water"]]);
  });

  it("count burns on armour, and a piece that burns out stops guarding the pack", () => {
    const onHero = (rules, pack, rows) =>
      checked(
        rows,
        `rules = "${rules}"\n[hero]\nhp = 900\nac = 11\ninventory = [${pack}]\n${soldier("ac = -99")}`,
        "2,0: zap fire w",
        "1,0",
      );
    expect(onHero("standard", worn("leather armor"), ["+@a+"]).burnt).toEqual({
      "leather armor": expect.closeTo(1 / 3, 9),
    });
    const boots = [worn("low boots", ", burns = 2"), '"glob of green slime"'];
    expect(onHero("nethack-3.6.7", boots, ["|@a+"]).burnt["low boots"]).toBeCloseTo(3 / 4, 9);
  });

  it("give the chance of sleep after the save", () => {
    const { hit, statuses } = checked(["@a+"], '[legend.a]\nmonster = "golden naga"', "zap sleep e", "1,0");
    expect(statuses.asleep).toBeCloseTo(hit * (1 - 70 / 102), 9);
  });

  it("give the chance that anything in a pack is destroyed", () => {
    const pack = 'hp = 900\nac = 11\ninventory = ["wand of fire", "wand of cold", "ring of free action"]';
    const { packLoss } = checked(["@a+"], soldier(pack), "zap lightning e", "1,0");
    expect(packLoss).toBeCloseTo(1 - (1 - 5 / 27) * (1 - 1 / 9), 9);
  });
});

describe("in NetHack 5.0", () => {
  const RULES = 'rules = "nethack-5.0"';
  const TEN = [stack("wand of cold", 6), stack("ring of free action", 4)];
  const onHero = (wand, pack, more = "", rules = RULES) =>
    checked(
      ["+@a+"],
      `${rules}\n[hero]\nhp = 900\nac = 11\n${more}\ninventory = [${pack}]\n${soldier()}`,
      `zap ${wand}`,
      "1,0",
    );
  const onMonster = (action, pack, more = "", species = "soldier") =>
    checked(
      ["+@a+"],
      `${RULES}\n[hero]\nhp = 900\n[legend.a]\nmonster = "${species}"\nhp = 900\nac = 11\n${more}\ninventory = [${pack}]`,
      action,
      "2,0",
    );

  it("a ray has one chance in three at the whole pack, and fire must first stop on the torso", () => {
    const pair = ['"wand of cold"', '"ring of free action"'];
    expect(onMonster("zap lightning e", pair).packLoss).toBeCloseTo(5 / 27, 4);
    const papers = ['"potion of oil"', '"spellbook of healing"', worn("low boots")];
    const { lost, burnt } = onMonster("zap fire e", papers);
    expect([...Object.values(lost), burnt["low boots"]]).toEqual(
      [1 / 18, 1 / 18, 1 / 2].map((mean) => expect.closeTo(mean, 4)),
    );
  });

  it("zapping yourself and blasts always reach the pack, but a ray never reaches a resistant monster's", () => {
    expect(total(onHero("cold self", '"potion of water"').lost)).toBeCloseTo(1 / 3, 9);
    const proof = 'properties = ["cold resistance"]';
    expect(total(onMonster("break cold", '"potion of water"', proof).lost)).toBeCloseTo(1 / 3, 9);
    expect(onMonster("zap cold e", '"potion of water"', proof).lost).toEqual({});
  });

  it("a hit draws a stack for each 5 of its damage as rolled, resisted or not, and at most 20", () => {
    expect(total(onMonster("zap lightning e", TEN).lost)).toBeCloseTo(0.467, 3);
    expect(total(onMonster("zap lightning e", TEN, 'properties = ["shock resistance"]').lost)).toBeCloseTo(0.467, 3);
    expect(total(onMonster("break lightning", stack("ring of free action", 30)).lost)).toBeCloseTo(20 / 3, 9);
  });

  it("worn resistance spares 99 stacks in 100, and innate resistance none", () => {
    const lost = (ring, more) => onHero("fire self", ['"potion of oil"', ...ring], more).lost["potion of oil"];
    expect(lost([worn("ring of fire resistance")], "")).toBeCloseTo(1 / 300, 9);
    expect(lost([], 'properties = ["fire resistance"]')).toBeCloseTo(1 / 3, 9);
  });

  it("leather gloves keep lightning from a worn ring, but not from a loose one", () => {
    const rings = [worn("ring of free action"), '"ring of slow digestion"', worn("leather gloves")];
    expect(Object.keys(onHero("lightning self", rings).lost)).toEqual(["ring of slow digestion"]);
  });

  it("a stack loses a third of its items, and hurts once", () => {
    const { lost, damage } = onHero("cold self", stack("potion of water", 6));
    expect([total(lost), damage]).toEqual([expect.closeTo(2, 9), expect.closeTo(42 + 2.5 * (1 - (2 / 3) ** 6), 9)]);
  });

  it("a monster is hurt by its items too, and saves against them with the ray", () => {
    const extra = (species) =>
      onMonster("zap lightning e", '"wand of cold"', "", species).damage -
      onMonster("zap lightning e", "", "", species).damage;
    expect([extra("soldier"), extra("Demogorgon")]).toEqual([expect.closeTo(5.5 / 9, 9), expect.closeTo(5.5 / 18, 3)]);
  });

  it("a fire blast burns a monster's armour", () => {
    expect(onMonster("break fire", worn("leather armor")).burnt).toEqual({ "leather armor": 1 });
  });

  it("a pack with too many cases is rolled instead, and says so", () => {
    const heap = ["healing", "speed", "oil"].map((name, index) => stack(`potion of ${name}`, 90 + index));
    const room = scenario(["|@|"], `${RULES}\n[hero]\nhp = 200\ninventory = [${heap}]`);
    const { estimated, creatures } = room.odds("zap fire e");
    expect([estimated, creatures["1,0"].damage]).toEqual([
      true,
      expect.closeTo(room.simulate("zap fire e").creatures["1,0"].damage, -0.3),
    ]);
  });
});
