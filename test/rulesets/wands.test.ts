import { describe, expect, it } from "vitest";
import { smudge } from "../../src/engine/elbereth.js";
import { recharge } from "../../src/engine/items/recharging.js";
import { having, mean, monster, overSeeds, pack, room, STURDY, said, V343, V367, wand } from "./support.js";

const MAGIC_RESISTANT = having("magic resistance");
const holding = (...items) => ({ hero: pack(...items) });

describe("a wand of death", () => {
  it("kills its own user despite magic resistance, which stops the rebound", () => {
    const lane = room(V367, ["-@&"], { hero: MAGIC_RESISTANT });
    expect(lane.odds("zap death self").creatures["1,0"].killed).toBe(1);
    expect(lane.odds("zap death w").creatures["1,0"].killed).toBe(0);
  });

  it("broken, deals 16 a charge to all but demons and the nonliving, and a fifth to a Wizard", () => {
    const damage = (hero) =>
      room(V367, ["a@b"], {
        hero: hero + pack(wand("death", 3)),
        a: monster("troll", STURDY, MAGIC_RESISTANT),
        b: monster("ghoul mage", STURDY),
      }).odds("break a").creatures;
    const { "0,0": troll, "1,0": hero, "2,0": ghoul } = damage(MAGIC_RESISTANT);
    expect([troll.damage, hero.damage, ghoul.damage]).toEqual([48, 48, 0]);
    expect(damage('role = "Wizard"\n')["1,0"].damage).toBe(9);
  });
});

describe("a broken wand", () => {
  const beside = (name, hero = "", seed = "test") =>
    room(V367, ["<P.", "-@a", "..."], { seed, hero: hero + pack(wand(name, 5)), a: monster("troll", STURDY) });

  it("of sleep deals 1 to 4 a charge, which magic resistance stops, and then brings sleep", () => {
    const { "1,1": hero, "2,1": troll } = beside("sleep", MAGIC_RESISTANT).odds("break a").creatures;
    expect([hero.damage, troll.damage]).toEqual([0, expect.closeTo(10.5)]);
    expect([hero.statuses.asleep, troll.statuses.asleep]).toEqual([1, 1]);
    const asWizard = beside("sleep", 'role = "Wizard"\n').odds("break a").creatures["1,1"];
    expect(asWizard.damage).toBeCloseTo((5 * (1 + 2 + 3) + 4) / 20);
  });

  it("of sleep lasts a monster (1 + charges)d12", () => {
    const turns = overSeeds(200, (seed) => {
      const lane = beside("sleep", having("sleep resistance"), seed);
      lane.play("break a");
      return lane.at(2, 1).statuses.asleep + 1;
    });
    expect(mean(turns)).toBeCloseTo(6 * 6.5, -0.7);
  });

  it("of digging opens a pit on each square but stairs and water, and those there fall in", () => {
    const { terrain, creatures } = beside("digging").odds("break a");
    expect(Object.keys(terrain).sort()).toEqual(["0,1", "0,2", "1,1", "1,2", "2,0", "2,1", "2,2"]);
    expect(terrain["0,1"]).toEqual({ pit: 1 });
    expect(creatures["2,1"].damage).toBeCloseTo(10.5 + 3.5);
  });

  it("names whom it hits, and deafens nobody", () => {
    const lane = beside("fire");
    expect(lane.play("break a")).toEqual(expect.arrayContaining(["The blast hits the troll.", "The blast hits you!"]));
    expect(lane.hero.statuses.deaf).toBe(0);
  });

  it("wakes those within 7 squares, or as far as its damage", () => {
    const wakes = (gap, charges) => {
      const lane = room(V367, [`@${"T".repeat(gap - 1)}a`], {
        ...holding(wand("magic missile", charges)),
        a: monster("troll", 'alertness = "sleeping"'),
      });
      lane.play("break a");
      return lane.at(gap, 0).alertness === "awake";
    };
    expect([wakes(7, 1), wakes(8, 1), wakes(11, 3), wakes(12, 3)]).toEqual([true, false, true, false]);
  });

  it("needs Strength 10", () => {
    expect([9, 10].map((strength) => beside("fire", `strength = ${strength}\n`).refusal("break a"))).toEqual([
      "too weak",
      null,
    ]);
  });
});

describe("an empty wand", () => {
  const empty = (rules = V367) =>
    room(rules, ["@a&"], { ...holding(wand("fire", 0)), a: monster("mirror", "hp = 900") });

  it("takes a turn, and 1 time in 121 works once more and turns to dust", () => {
    expect(empty().odds("zap a e").squares["1,0"]).toBeCloseTo(1 / 121, 6);
    for (const action of ["zap a e", "engrave a x"]) {
      const lane = empty();
      let messages = lane.play(action);
      expect(lane.game.turn).toBe(2);
      while (lane.hero.inventory.length > 0) messages = lane.play(action);
      expect([said(messages, "one last charge"), said(messages, "turns to dust")]).toEqual([true, true]);
    }
  });

  it("breaks with that chance, as if it had d3 charges", () => {
    expect(empty().odds("break a").creatures["1,0"].damage).toBeCloseTo(16 / 121, 6);
  });

  it("is refused under standard", () => {
    expect(empty("standard").refusal("zap a e")).toBe("no charges");
  });
});

describe("a wand that explodes", () => {
  const overcharged = (rules, name) => (seed) => {
    const { game, hero } = room(rules, ["@"], { seed, hero: `hp = 299\n${pack(wand(name, 2, ", recharges = 7"))}` });
    recharge(game, hero.inventory[0], 0);
    return 299 - hero.hp;
  };

  it.each([
    ["fire", 8],
    ["magic missile", 8],
    ["death", 10],
    ["sleep", 6],
    ["digging", 6],
  ])("in recharging deals (charges + d8) dice: for %s, d%i", (name, sides) => {
    expect(mean(overSeeds(400, overcharged(V367, name)))).toBeCloseTo((6.5 * (sides + 1)) / 2, -0.7);
  });

  it("in 3.4.3 deals up to two thirds of the maximum HP", () => {
    const losses = overSeeds(400, overcharged(V343, "fire"));
    expect(Math.max(...losses)).toBeLessThanOrEqual(200);
    expect(mean(losses)).toBeCloseTo(100.5, -1.3);
  });

  it("on 1 engraving in 100, if cursed, deals (charges left + 2) of those dice", () => {
    const { game, hero, play } = room(V367, ["@"], holding(wand("death", 4, ", blessing = -1")));
    const { inventory } = hero;
    const losses = overSeeds(8000, () => {
      Object.assign(hero, { inventory, hp: 9000 });
      game.level.engravings = [];
      play("engrave a x");
      return 9000 - hero.hp;
    }).filter(Boolean);
    expect(losses.length / 8000).toBeCloseTo(0.01, 2.1);
    expect(mean(losses)).toBeCloseTo(5 * 5.5, -0.7);
  });
});

describe("engraving", () => {
  const test = (name) => {
    const lane = room(V367, ["@"], holding(wand(name, 4, ", identified = false")));
    const [clue] = lane.play("engrave a x");
    return { clue, isKnown: lane.view().hero.inventory[0].appearance === null };
  };

  it("identifies only fire, lightning and digging, and gives sleep and death one clue", () => {
    const names = ["fire", "lightning", "digging", "magic missile", "cold", "sleep", "death"];
    expect(names.filter((name) => test(name).isKnown)).toEqual(["fire", "lightning", "digging"]);
    expect(test("sleep").clue).toBe(test("death").clue);
    expect(new Set(names.map((name) => test(name).clue)).size).toBe(6);
  });

  it("with digging carves, and a scuff of three letters then harms one 1 time in 13", () => {
    const { game, hero, play } = room(V367, ["@"]);
    expect(play("engrave digging Elbereth")).toContain('You carve "Elbereth" into the floor.');
    const { engravings } = game.level;
    const worn = overSeeds(3000, () => {
      game.level.engravings = engravings;
      smudge(game, hero.square, 3);
      return game.level.engravings[0].text.split("?").length - 1;
    });
    expect([Math.max(...worn), mean(worn)]).toEqual([1, expect.closeTo(1 / 13, 1.5)]);
  });
});

describe("Elbereth", () => {
  const BURNED = 'engraving = "Elbereth"\nburned = true';
  const holds = (rules, a, action, top = "") => {
    const lane = room(rules, ["+@..a&"], { top, "@": BURNED, a });
    lane.play(action);
    return lane.view().warded;
  };

  it("in 3.6.7 is erased only by an attack that reaches a monster that fears it", () => {
    const troll = monster("troll", "hp = 900\nac = -40");
    expect(holds(V367, troll, "zap cold e")).toBe(false);
    expect(holds(V367, troll, "zap cold w")).toBe(true);
    expect(holds(V367, `${troll}\nstatuses = { blind = 9 }`, "zap cold e")).toBe(true);
    expect(holds(V367, monster("minotaur", STURDY), "zap cold e")).toBe(true);
  });

  it("in 3.4.3 outlasts attacks, works in Gehennom and in a longer text, and scares Demogorgon", () => {
    expect(holds(V343, monster("troll", STURDY), "zap cold e", "gehennom = true")).toBe(true);
    const scared = (rules, engraving) =>
      said(room(rules, ["@a..."], { "@": engraving, a: monster("Demogorgon") }).play("wait"), "shrinks");
    expect([scared(V343, 'engraving = "O Elbereth!"'), scared("standard", BURNED)]).toEqual([true, false]);
  });
});

describe("digging", () => {
  const dug = (glyph) => {
    const { terrain } = room(V367, [`@${glyph.repeat(30)}.`]).odds("zap digging e");
    return Object.values(terrain).map((surfaces) => Object.values(surfaces)[0]);
  };

  it("goes 4 to 13 squares through rock, 8.5 on average, and less far through walls", () => {
    const rock = dug(" ");
    expect([rock.filter((chance) => chance > 0.999).length, rock.length]).toEqual([4, 13]);
    expect(mean(rock) * rock.length).toBeCloseTo(8.5);
    expect(dug("-")).toHaveLength(9);
  });
});
