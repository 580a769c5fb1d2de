import { describe, expect, it } from "vitest";
import { pointOf } from "../../src/core/grid.js";
import { has, Property } from "../../src/engine/property.js";
import { sceneOf } from "../../src/play/scene/scene.js";
import { scenario } from "../support/scenario.js";

const WANDS = '{ item = "wand of fire", charges = 3 }, { item = "wand of cold", charges = 7 }';

const room = (rows, wands = WANDS) =>
  scenario(
    rows,
    `[hero]\nhp = 900\nac = 11\ninventory = [${wands}]
[legend]
c = { monster = "cutpurse", hp = 1, ac = 11, alertness = "awake" }
z = { monster = "zealot", ac = 11, alertness = "awake" }
h = { monster = "herald", hp = 900, ac = 11, alertness = "awake" }
g = { monster = "glazier", hp = 1, ac = 11, alertness = "awake" }
Q = { monster = "prism golem", hp = 900, ac = 11, statuses = { paralysed = 99 } }
J = { monster = "harpooner", alertness = "awake" }
y = { monster = "twin", hp = 5, ac = 11, alertness = "awake" }
o = { monster = "hill orc", hp = 900, ac = 11, alertness = "awake", statuses = { trapped = 99 } }
s = { monster = "sapper", alertness = "awake" }`,
  );

const all = ({ game }, name) => game.level.monsters.filter(({ species }) => species.name === name);
const kindsOf = ({ inventory }) => inventory.map(({ kind }) => kind.name);
const where = ({ game }, who) => pointOf(game.level, who.square);
const seen = (game, name) => sceneOf(game.view()).monsters.find((monster) => monster.name === name);

describe("a cutpurse", () => {
  it("says that it will steal, takes the fullest wand, warps off, and drops it when killed", () => {
    const game = room(["@c.....+"]);
    expect(seen(game, "cutpurse")).toMatchObject({ conditions: ["steals"], strikes: null });
    game.play("wait");
    const [thief] = all(game, "cutpurse");
    expect([kindsOf(game.hero), kindsOf(thief)]).toEqual([["wand of fire"], ["wand of cold"]]);
    expect(where(game, thief).x).toBeGreaterThanOrEqual(5);
    game.play("zap a e");
    expect(game.game.level.items.map(({ item }) => [item.kind.name, item.charges])).toEqual([["wand of cold", 7]]);
  });

  it("is forecast to strike when another will take the only wand that can be taken", () => {
    const game = room(["c@c....+"]);
    const [first, second] = sceneOf(game.view()).monsters;
    expect([first.conditions, first.strikes, second.conditions]).toEqual([["steals"], null, []]);
    expect(second.strikes).toBeGreaterThan(0);
    game.play("wait");
    expect(all(game, "cutpurse").map(kindsOf)).toEqual([["wand of cold"], []]);
  });

  it("leaves the last wand that has charges, and strikes instead", () => {
    const game = room(["@c.....+"], '{ item = "wand of fire", charges = 3 }, { item = "wand of cold", charges = 0 }');
    expect(seen(game, "cutpurse").strikes).toBeGreaterThan(0);
    game.play("wait", "wait");
    expect(game.hero.inventory).toHaveLength(2);
  });
});

describe("a zealot", () => {
  it("shows its burst, which a step escapes and its friends do not", () => {
    const game = room(["..@zo"]);
    expect(game.play("wait")).toContain("The zealot lights its fuse!");
    expect(game.odds("3,0: unleash").creatures["2,0"].damage).toBeCloseTo(14);
    game.play("move w");
    expect([game.hero.hp, all(game, "zealot")]).toEqual([900, []]);
    expect(all(game, "hill orc")[0].hp).toBeLessThan(900);
  });

  it("bursts in the same turn if a pit kills it", () => {
    const game = room(["@....^z"]);
    game.at(6, 0).hp = 1;
    expect(game.play("wait")).toContain("The zealot explodes!");
  });
});

describe("a herald", () => {
  const veiled = (game) => all(game, "hill orc").filter((who) => has(who, Property.Veil)).length;

  it("veils two a turn, and never itself", () => {
    const game = room(["..ooo.", "@...h.", "......"]);
    game.play("wait");
    expect(veiled(game)).toBe(2);
    game.play("wait");
    expect([veiled(game), has(all(game, "herald")[0], Property.Veil)]).toEqual([3, false]);
  });

  it("loses its veils to a bank shot, but not to a straight one", () => {
    const game = room(["-------", ".......", "@...h.+", "..o...."]);
    game.play("wait", "zap b e");
    expect(veiled(game)).toBe(1);
    expect(game.play("zap b ne")).toContain("The hill orc's veil falls.");
    expect(veiled(game)).toBe(0);
  });
});

describe("a glazier", () => {
  it("screens the line with most enemies, until it dies", () => {
    const game = room(["@...oo.", ".......", ".......", "g......", "+......"]);
    game.play("wait");
    expect(all(game, "mirror").map((who) => where(game, who))).toEqual([{ x: 3, y: 0 }]);
    game.play("zap b s");
    expect([all(game, "glazier"), all(game, "mirror")]).toEqual([[], []]);
  });
});

describe("a prism golem", () => {
  it("is hit, and sends a fan of bank shots on", () => {
    const { creatures } = room(["....o+", ".....+", "@.Q.o+", ".....+", "....o+"]).odds("zap b e");
    expect(["2,2", "4,0", "4,2", "4,4"].map((at) => creatures[at].hit)).toEqual([1, 1, 1, 1]);
  });
});

describe("a harpooner", () => {
  it("drags the hero to its side once everyone has moved", () => {
    const game = room(["@....J", "....o."]);
    expect(game.play("wait")).toContain("The harpooner raises a harpoon!");
    const told = game.play("wait");
    expect([where(game, game.hero), told.at(-1)]).toEqual([{ x: 4, y: 0 }, "The harpoon drags you in!"]);
    expect(told.join(" ")).not.toContain("hill orc");
  });

  it("drags nobody into water", () => {
    const game = room(["@.P..J"]);
    game.play("wait", "wait");
    expect(where(game, game.hero)).toEqual({ x: 1, y: 0 });
  });
});

describe("twins", () => {
  it("give one turn in which to kill the second", () => {
    const game = room(["@..y+", ".....", ".....", ".....", "y....", "+...."]);
    expect(game.play("zap b e").join(" ")).toContain("calls for the other");
    expect(seen(game, "twin").conditions).toContain("calling");
    game.play("wait");
    expect(all(game, "twin").map(({ hp }) => hp)).toEqual([5, 5]);
  });

  it("stay dead when one shot takes both", () => {
    const game = room(["@.y.y+"]);
    game.play("zap b e", "wait", "wait");
    expect(all(game, "twin")).toEqual([]);
  });
});
