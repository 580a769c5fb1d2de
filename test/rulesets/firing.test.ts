import { describe, expect, it } from "vitest";
import { squareAt } from "../../src/core/grid.js";
import { attackHero } from "../../src/engine/monsters/attacking.js";
import { lineOfFire } from "../../src/engine/monsters/firing.js";
import { monsterAction } from "../../src/engine/monsters/moves.js";
import { narrate } from "../../src/text/narrate.js";
import { having, mean, monster, overSeeds, pack, room, STURDY, said, V5, V367, wand } from "./support.js";

const armed = (name = "magic missile", ...more) => monster("soldier", "hp = 900", pack(wand(name, 50)), ...more);
const PINNED = "statuses = { trapped = 900 }";

/** The messages of one action of the map's first monster. */
function oneAction({ game }, take = monsterAction) {
  const messages = [];
  game.onEvent = (event) => messages.push(narrate(game, event)?.text ?? "");
  take(game, game.level.monsters[0]);
  game.onEvent = null;
  return messages;
}
const zaps = (lane) => said(oneAction(lane), "zaps");

describe("a monster with a wand, in 3.6.7", () => {
  it("needs a clear line of 7 squares, or 5 on a diagonal", () => {
    const { level } = room(V367, ["@........", "T........", ...Array(7).fill(".........")]).game;
    const reaches = (x, y) => lineOfFire(level, squareAt(level, x, y), squareAt(level, 0, 0)) !== undefined;
    expect([reaches(7, 0), reaches(5, 5)]).toEqual([true, true]);
    expect([reaches(8, 0), reaches(6, 6), reaches(2, 1), reaches(0, 3)]).toEqual([false, false, false, false]);
  });

  it("steps and zaps in one action, with no warning, and its first zap can hit", () => {
    const lane = room(V367, ["&@.......a"], { hero: "ac = 11", a: armed() });
    expect(oneAction(lane)).toContain("The magic missile hits you!");
    expect(lane.at(8, 0).species.name).toBe("soldier");
  });

  it("zaps instead of striking, and passes over its wand half the time against reflection", () => {
    const share = (hero) => mean(overSeeds(200, (seed) => zaps(room(V367, ["&@a&"], { seed, hero, a: armed() }))));
    expect(share("")).toBe(1);
    expect(share(having("reflection"))).toBeCloseTo(0.5, 0.7);
  });

  it("zaps as it flees, but not from beside an Elbereth that scares it", () => {
    expect(zaps(room(V367, ["&@.a..."], { a: armed("cold", "statuses = { scared = 9 }") }))).toBe(true);
    const warded = (rows) =>
      room(V367, rows, { "@": 'engraving = "Elbereth"', a: monster("hill orc", pack(wand("cold"))) });
    expect([zaps(warded(["&@a"])), zaps(warded(["&@a."]))]).toEqual([false, true]);
  });

  it("when blind, zaps a hero who has not moved, and otherwise guesses", () => {
    const hits = (isStill) => (seed) => {
      const lane = room(V367, [".......", ".@...a.", "......."], {
        seed,
        hero: "ac = 11",
        a: armed("magic missile", "statuses = { blind = 9, trapped = 9 }"),
      });
      lane.at(5, 1).notes = { belief: isStill ? lane.hero.square : lane.hero.square + 1 };
      oneAction(lane);
      return lane.hero.hp < 9000;
    };
    expect(mean(overSeeds(30, hits(true)))).toBe(1);
    // Three of the nine squares that it may guess lie on the hero's row.
    expect(mean(overSeeds(400, hits(false)))).toBeCloseTo(1 / 3 + (2 / 3) * (3 / 9), 0.8);
  });

  it("does not reel from a bank shot, and walks straight down the hero's line", () => {
    const banked = room(V367, ["-------", ".......", "@...a..", "......."], { a: monster("troll", STURDY) });
    const troll = banked.odds("zap cold ne").creatures["4,2"];
    expect([troll.hit > 0.9, troll.statuses?.stunned ?? 0]).toEqual([true, 0]);
    const hall = room(V367, [".......", "@....a.", "......."], { a: monster("hill orc") });
    oneAction(hall);
    expect(hall.at(4, 1)).not.toBeNull();
  });
});

describe("a ray that misses a sleeper", () => {
  const wakes = (rules) => (seed) => {
    const lane = room(rules, ["@a&"], { seed, a: monster("troll", "hp = 900\nac = -40", 'alertness = "sleeping"') });
    const troll = lane.at(1, 0);
    return said(lane.play("zap cold e"), "misses the troll") ? [troll.alertness] : [];
  };

  it("wakes it in 3.6.7, and not in 5.0", () => {
    expect(new Set(overSeeds(20, wakes(V367)).flat())).toEqual(new Set(["awake"]));
    expect(new Set(overSeeds(20, wakes(V5)).flat())).toEqual(new Set(["sleeping"]));
  });

  it("and in 5.0 the lightning that wakes it does not blind it", () => {
    const blinded = (rules) =>
      room(rules, ["@a&"], { a: monster("troll", STURDY, 'alertness = "sleeping"') }).odds("zap lightning e").creatures[
        "1,0"
      ].blindChance;
    expect([blinded(V367), blinded(V5)]).toEqual([1, 0]);
  });
});

describe("breath", () => {
  const dragon = (rules, rows, seed, hero = "") => room(rules, rows, { seed, hero, a: monster("blue dragon", PINNED) });

  it("is never aimed at an adjacent hero", () => {
    expect(mean(overSeeds(30, (seed) => said(oneAction(dragon(V367, ["&@a"], seed)), "breathes")))).toBe(0);
  });

  it.each([
    [V367, 10, 29],
    [V5, 8, 25],
  ])("in %s comes on 2 actions in 3, and 1 in 3 is followed by a rest of %i-%i turns", (rules, least, most) => {
    const rests = overSeeds(900, (seed) => {
      const lane = dragon(rules, ["&@..a"], seed);
      return said(oneAction(lane), "breathes") ? [Math.max(0, lane.at(4, 0).readyAt - lane.game.turn)] : [];
    }).flat();
    const taken = rests.filter(Boolean);
    expect(rests.length / 900).toBeCloseTo(2 / 3, 1);
    expect(taken.length / rests.length).toBeCloseTo(1 / 3, 0.9);
    expect([Math.min(...taken), Math.max(...taken)]).toEqual([least, most]);
  });

  it("of lightning blinds for a d50 for each of its dice", () => {
    const turns = overSeeds(300, (seed) => {
      const lane = dragon(V367, ["&@..a"], seed);
      lane.play("4,0: breathe w");
      return lane.hero.statuses.blind;
    });
    expect(mean(turns)).toBeCloseTo(4 * 25.5, -1.1);
  });

  it("is the one ray that half spell damage does not halve", () => {
    const hero = `ac = 11\n${having("half spell damage")}${pack('{ item = "fire horn", charges = 4 }')}`;
    expect(dragon(V367, ["&@..a"], 0, hero).odds("4,0: breathe w").creatures["1,0"].damage).toBeCloseTo(14);
    const rebound = room(V367, ["-@&"], { hero }).odds("zap a w").creatures["1,0"];
    expect(rebound.damage).toBeCloseTo((8.5 * 3.5) / 2 + 0.25);
  });
});

describe("Asmodeus", () => {
  const asmodeus = (rows, seed, hero = "") => room(V367, rows, { seed, hero, a: monster("Asmodeus", PINNED) });

  it("casts a ray of cold on 2 actions in 3, with no rest", () => {
    const lane = asmodeus(["&@..a"], 0, having("cold resistance"));
    expect(mean(overSeeds(600, () => said(oneAction(lane), "cone of cold")))).toBeCloseTo(2 / 3, 0.9);
  });

  it("deals 30d6 beside the hero, unless he fumbles or the hero resists", () => {
    const losses = (hero) =>
      overSeeds(300, (seed) => {
        const lane = asmodeus(["@a"], seed, hero);
        oneAction(lane, attackHero);
        return 9000 - lane.hero.hp;
      });
    const claws = 10;
    expect(mean(losses(""))).toBeCloseTo(claws + 105 * (1 - 2 / 49), -1);
    expect(mean(losses(having("cold resistance")))).toBeCloseTo(claws, -0.2);
  });
});

describe("a monster in 5.0", () => {
  it("misses with its first zap, which still blinds, unless it is in Gehennom or has zapped before", () => {
    const lane = (top = "", more = "") => room(V5, ["&@..a"], { top, hero: "ac = 11", a: armed("lightning", more) });
    const hero = (each) => each.odds("4,0: zap a w").creatures["1,0"];
    const novice = lane();
    expect(hero(novice)).toMatchObject({ hit: 0, blindChance: 1 });
    novice.play("4,0: zap a w");
    expect([hero(novice).hit, hero(lane("gehennom = true")).hit, hero(lane("", "has_zapped = true")).hit]).toEqual([
      1, 1, 1,
    ]);
  });

  it("strikes an adjacent hero instead of zapping", () => {
    expect(zaps(room(V5, ["&@a"], { a: armed() }))).toBe(false);
  });

  it.each(["reflection", "cold resistance"])("gives up its wand on seeing %s, until it sees that gone", (property) => {
    const lane = room(V5, ["&@..a&"], {
      top: "gehennom = true",
      hero: `ac = 11\n${having(property)}`,
      a: armed("cold", PINNED),
    });
    expect([zaps(lane), zaps(lane), zaps(lane)]).toEqual([true, false, false]);
    lane.hero.properties = 0;
    expect(zaps(lane)).toBe(false);
    lane.play("4,0: zap cold w");
    expect(zaps(lane)).toBe(true);
  });

  it("still zaps another element than the one that it saw resisted", () => {
    const lane = room(V5, ["&@..a"], {
      top: "gehennom = true",
      hero: `ac = 11\n${having("cold resistance")}`,
      a: monster("soldier", PINNED, pack(wand("cold"), wand("fire"))),
    });
    overSeeds(3, () => oneAction(lane));
    expect(lane.at(4, 0).inventory.map(({ charges }) => charges)).toEqual([7, 6]);
  });
});

describe("Omega's bolts", () => {
  it.each(["goblin chieftain", "brigand", "dragonette", "rakshasa"])(
    "are thrown by a %s on half its actions",
    (name) => {
      const lane = room(V367, ["@...a"], { a: monster(name, PINNED) });
      expect(mean(overSeeds(300, () => said(oneAction(lane), "hurls")))).toBeCloseTo(0.5, 0.7);
    },
  );

  it("always hit the hero, unless deflected or intercepted", () => {
    const odds = (rows, hero = "") =>
      room(V367, rows, { hero, a: monster("brigand"), b: monster("troll", "hp = 900") }).odds("4,0: hurl 0,0")
        .creatures;
    expect(odds(["@...a"])["0,0"]).toMatchObject({ hit: 1, damage: expect.closeTo(7) });
    expect(odds(["@...a"], having("deflection"))["0,0"]?.hit ?? 0).toBe(0);
    // The brigand's rating is 15, and a troll's defence 12.
    expect(odds(["@.b.a"])["2,0"].hit).toBeCloseTo(3 / 20);
  });

  it("meet a defence that follows the target's own AC", () => {
    const lane = room("standard", ["@...a"], { a: monster("troll", "hp = 900\nac = -10") });
    expect(lane.odds("zap lightning bolts 4,0").creatures["4,0"].hit).toBeCloseTo(0.05);
  });

  it("come from the staff of missiles too, which nothing resists", () => {
    const lane = room("standard", ["@.a"], { a: monster("Solar", "hp = 900\nac = 30") });
    expect(lane.odds("zap missiles 2,0").creatures["2,0"].damage).toBeCloseTo(0.95 * 9.5);
  });
});

it("a blow of fire reaches the pack by the attacker's level in 20, and Omega's blows never do", () => {
  const loses = (name, item) => (seed) => {
    const lane = room(V367, ["@a"], { seed, hero: `ac = 30\n${pack(item)}`, a: monster(name, "level = 10") });
    oneAction(lane, attackHero);
    return lane.hero.inventory.length === 0;
  };
  expect(mean(overSeeds(500, loses("fire ant", "scroll of identify")))).toBeCloseTo(1 / 2 / 3, 1);
  expect(mean(overSeeds(40, loses("tesla monster", "wand of cold")))).toBe(0);
});
