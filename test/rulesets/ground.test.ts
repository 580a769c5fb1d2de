import { describe, expect, it } from "vitest";
import { perform } from "../../src/engine/act.js";
import { affectGround } from "../../src/engine/effects/ground.js";
import { takeVapour } from "../../src/engine/items/doses.js";
import { soaked } from "../../src/engine/items/soaking.js";
import { Terrain } from "../../src/engine/terrain.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { having, mean, monster, overSeeds, pack, room, said, V5, V343, V367 } from "./support.js";

describe("made ice", () => {
  /** Freezes the pool afresh, and returns in how many turns it will thaw. */
  function freezer(rules) {
    const { game, hero } = room(rules, ["@P"]);
    const chill = () => {
      const cost = affectGround(game, hero.square + 1, "cold", hero);
      return { cost, turns: (game.level.thaws[0]?.turn ?? Number.POSITIVE_INFINITY) - game.turn };
    };
    const afresh = () => {
      game.level.terrain[hero.square + 1] = Terrain.Pool;
      return chill().turns;
    };
    return { chill, afresh };
  }

  it("thaws in 50 to 2000 turns, but 49 times in 2000 never", () => {
    const turns = overSeeds(30_000, freezer(V367).afresh);
    const finite = turns.filter(Number.isFinite);
    expect([Math.min(...finite), Math.max(...finite)]).toEqual([50, 2000]);
    expect(1 - finite.length / turns.length).toBeCloseTo(49 / 2000, 2.2);
  });

  it("lasts longer for more cold, which costs no range", () => {
    const { chill, afresh } = freezer(V367);
    for (const before of overSeeds(1, afresh))
      expect(chill()).toSatisfy(({ cost, turns }) => cost === 0 && turns > before);
  });

  it("never thaws in 3.4.3", () => {
    expect(overSeeds(20, freezer(V343).afresh).some(Number.isFinite)).toBe(false);
  });
});

it("lava that is frozen under a sinking hero holds for 20 to 69 turns", () => {
  const turns = overSeeds(300, (seed) => {
    const lane = room(V367, ["-L@"], { seed, hero: having("fire resistance", "cold resistance") });
    lane.play("move w");
    perform(lane.game, parseAction("zap cold w"));
    return lane.hero.statuses.trapped;
  });
  expect([Math.min(...turns), Math.max(...turns)]).toEqual([20, 69]);
});

it("fire burns globs on the floor, spares a whole stack 1 time in 50, and never harms a potion there", () => {
  const { game, hero } = room(V367, ["@a"], {
    a: 'items = [{ item = "glob of green slime", count = 40 }, "potion of oil"]',
  });
  const { items } = game.level;
  const left = overSeeds(3000, () => {
    game.level.items = items;
    affectGround(game, hero.square + 1, "fire", hero);
    expect(game.level.items.at(-1)).toBe(items[1]);
    return game.level.items[0].item.count;
  });
  expect(mean(left.map((count) => count === 40))).toBeCloseTo(0.02, 1.7);
  expect(mean(left.filter((count) => count < 40)) / 40).toBeCloseTo(2 / 3, 2);
});

describe("water", () => {
  const ITEMS = ["bag", '{ item = "spellbook of healing", bagged = true }', "potion of speed", "wand of fire"];

  it("blanks a book even in a bag, and dilutes a potion and then makes it water", () => {
    const { game, hero } = room(V367, ["@"], { hero: pack(...ITEMS) });
    const [, book, potion, wand] = hero.inventory.map((item) => soaked(game, item));
    expect([book.kind.name, potion.diluted, wand]).toEqual(["spellbook of blank paper", true, null]);
    expect(soaked(game, potion)).toMatchObject({ kind: { name: "potion of water" }, diluted: false });
  });

  it("gets at each stack 3 times in 4", () => {
    const falls = (seed) => said(room(V367, ["@P"], { seed, hero: pack(...ITEMS) }).play("move e"), "Water gets into");
    expect(mean(overSeeds(300, falls))).toBeCloseTo(3 / 4, 0.8);
  });
});

describe("a vapour", () => {
  const blindAfter = (name, blessing) => {
    const potion = `{ item = "potion of ${name}", blessing = ${blessing} }`;
    const { game, hero } = room(V367, ["@"], { hero: `statuses = { blind = 9 }\n${pack(potion)}` });
    takeVapour(game, hero, hero.inventory[0]);
    return hero.statuses.blind;
  };

  it("cures blindness if it is of blessed healing, or of extra healing that is not cursed", () => {
    expect([-1, 0, 1].map((blessing) => blindAfter("healing", blessing))).toEqual([9, 9, 0]);
    expect([-1, 0, 1].map((blessing) => blindAfter("extra healing", blessing))).toEqual([9, 0, 0]);
  });

  it("of blindness adds d5 to a blindness already running", () => {
    expect(blindAfter("blindness", 0) - 9).toBeOneOf([1, 2, 3, 4, 5]);
  });
});

describe("in 5.0", () => {
  it("lightning melts iron bars 1 time in 10, for 3 range", () => {
    const odds = (rules) => room(rules, ["@F.............."]).odds("zap lightning e");
    expect(odds(V5).terrain["1,0"].floor).toBeCloseTo(0.1);
    expect(odds(V5).squares["13,0"]).toBeCloseTo(0.9 / 7);
    expect(odds(V367).terrain).toEqual({});
  });

  it("whoever is in a pool when it dries falls into the pit", () => {
    const eel = (rules) =>
      room(rules, ["@a&"], { a: monster("giant eel", 'terrain = "pool"\nhp = 900', having("fire resistance")) }).odds(
        "zap fire e",
      ).creatures["1,0"];
    expect([eel(V5).damage, eel(V5).statuses.trapped, eel(V367).damage]).toEqual([expect.closeTo(3.5), 1, 0]);
  });
});

describe("in 3.4.3", () => {
  it.each(["-", " "])("%j throws a diagonal ray back 1 time in 20", (glyph) => {
    const odds = room(V343, [`|${glyph.repeat(3)}|`, ".@...", "....."]).odds("zap cold ne");
    expect(odds.squares["3,1"]).toBeCloseTo(19 / 20);
  });

  it("half spell damage halves a monster's ray, and not the hero's own rebound", () => {
    const hero = `ac = 11\n${having("half spell damage")}`;
    expect(room(V343, ["-@&"], { hero }).odds("zap cold w").creatures["1,0"].damage).toBeCloseTo(21);
    const attacked = room(V343, ["a@&"], { hero, a: monster("soldier") });
    expect(attacked.odds("0,0: zap cold e").creatures["1,0"].damage).toBeCloseTo(10.75);
  });

  it("a miss never makes an arm tingle", () => {
    const tingles = (rules) =>
      room(rules, ["-@&"], { hero: "ac = -20\nstatuses = { blind = 9 }" }).simulate("zap lightning w", 50).messages[
        "Your arm tingles."
      ];
    expect([tingles(V367) > 0, tingles(V343)]).toEqual([true, undefined]);
  });
});
