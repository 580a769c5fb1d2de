import { describe, expect, it } from "vitest";
import { scenario, shareOf } from "../support/scenario.js";

const monster = (name, more = "", glyph = "a") => `[legend.${glyph}]\nmonster = "${name}"\n${more}\n`;
const hero = (more = "") => `[hero]\nhp = 900\n${more}\n`;
const pack = (...items) => `inventory = [${items.map((item) => (item.startsWith("{") ? item : `"${item}"`))}]`;
const STURDY = "hp = 900\nac = 11";
/** The door ends a ray, so each target is hit just once. */
const LANE = ["@.a+"];
const target = (name, action, more = STURDY) => scenario(LANE, monster(name, more)).odds(action).creatures["2,0"];

describe("with a wand of fire", () => {
  it("a rebound racks up damage, the more on a monster that is weak to fire", () => {
    const gain = (name) => {
      const banked = scenario(["|@.....a|"], monster(name, STURDY)).odds("zap fire e").creatures["7,0"];
      return banked.damage - target(name, "zap fire e").damage;
    };
    expect([gain("soldier"), gain("yeti")]).toEqual([expect.closeTo((21 * 3) / 7), expect.closeTo((28 * 3) / 7)]);
  });

  it("a rebound in a tight spot endangers its user", () => {
    const { hit, killed } = scenario(["|.@.|"], "[hero]\nhp = 20").odds("zap fire e").creatures["2,0"];
    expect(hit).toBeGreaterThan(0.99);
    expect(killed).toBeGreaterThan(0.5);
  });

  it("burning a scroll of teleportation keeps a hurt monster from fleeing", () => {
    const flees = (zaps) =>
      shareOf(
        30,
        (seed) =>
          scenario(
            ["@.a+............"],
            hero() + monster("soldier", `${STURDY}\nstatuses = { paralysed = 20 }\n${pack("scroll of teleportation")}`),
            seed,
          ),
        (room) => {
          const soldier = room.at(2, 0);
          room.play(...Array(zaps).fill("zap fire e"), ...Array(19 - zaps).fill("wait"));
          soldier.hp = 1;
          return room.play("wait", "wait", "wait").includes("The soldier vanishes!");
        },
      );
    expect(flees(0)).toBe(1);
    expect(flees(19)).toBeLessThan(0.3);
  });

  it("a fire giant, which the ray cannot hurt, can be lured onto ice and drowned", () => {
    const room = scenario(["@..I..a+"], monster("fire giant"));
    const giant = room.at(6, 0);
    expect(room.odds("zap fire e").creatures["6,0"].damage).toBe(0);
    room.play("wait", "wait", "wait");
    expect(room.where(giant)).toBe("3,0");
    expect(room.play("zap fire e")).toContain("The fire giant drowns!");
  });

  it("a rebound drowns a hero who has crossed a moat on a bridge of ice", () => {
    const room = scenario(["|@}}|"], hero());
    room.play("zap cold e", "move e", "move e");
    expect(room.odds("zap fire w").creatures["3,0"]).toMatchObject({ hit: 0, killed: 1 });
    expect(room.play("zap fire w").slice(-2)).toEqual(["You plunge into deep water!", "You drown."]);
  });

  it("a green slime is more likely to die to it than a monster with the same HP", () => {
    const killed = (name) => target(name, "zap fire e", "hp = 27\nac = 11").killed;
    expect(killed("green slime")).toBeGreaterThan(0.6);
    expect(killed("soldier")).toBeLessThan(0.15);
  });

  it("curing slime costs armour and pack, but not the game", () => {
    const belongings = pack('{ item = "leather armor", worn = true }', '{ item = "scroll of identify", count = 3 }');
    const { creatures, messages } = scenario(["@"], hero(`statuses = { sliming = 2 }\n${belongings}`)).simulate(
      "zap fire self",
      4000,
    );
    expect(messages["The slime burns away."]).toBe(1);
    expect(creatures["0,0"]).toMatchObject({
      killed: 0,
      burnt: { "leather armor": 1 },
      lost: { "scroll of identify": expect.closeTo(1, 1) },
    });
  });

  it.each(["fire", "lightning"])("or of %s, an early monster can kill a hero with one zap", (element) => {
    const room = scenario(["+@.a"], `[hero]\nhp = 16\n${monster("hobgoblin", pack(`wand of ${element}`))}`);
    expect(room.odds("3,0: zap a w").creatures["1,0"].killed).toBeGreaterThan(0.85);
  });
});

describe("with a wand of lightning", () => {
  const RINGS = ["ring of slow digestion", "ring of free action"];
  const shotAt = (more) =>
    scenario(["+@.a"], hero(`ac = 11\n${more}`) + monster("soldier")).odds("3,0: zap lightning w");

  it("a soldier threatens rings, which reflection saves and shock resistance does not", () => {
    const outcome = (property) => {
      const own = shotAt(`properties = [${property}]\n${pack(...RINGS)}`).creatures["1,0"];
      return [own.damage, ...RINGS.map((ring) => own.lost[ring] ?? 0), own.blindChance];
    };
    const risk = expect.closeTo(1 / 9);
    expect(outcome("")).toEqual([expect.closeTo(21), risk, risk, 1]);
    expect(outcome('"shock resistance"')).toEqual([0, risk, risk, 1]);
    expect(outcome('"reflection"')).toEqual([0, 0, 0, 1]);
  });

  it("a monster's wand of digging can be blasted, but so can its wand of death, and never its wand of lightning", () => {
    const { lost } = target(
      "soldier",
      "zap lightning e",
      `${STURDY}\n${pack("wand of digging", "wand of death", "wand of lightning")}`,
    );
    expect(lost).toEqual({ "wand of digging": expect.closeTo(1 / 9), "wand of death": expect.closeTo(1 / 9) });
    expect(target("soldier", "zap fire e", `${STURDY}\n${pack("wand of death")}`).lost).toEqual({});
  });

  it("breaking it clears a crowd, at a price that only shock resistance waives", () => {
    const crowd = (properties) =>
      scenario(["aaa", "a@a", "aaa"], `[hero]\nproperties = [${properties}]\n${monster("soldier")}`).odds(
        "break lightning",
      ).creatures;
    const { "1,1": own, ...others } = crowd('"shock resistance"');
    expect(Object.values(others).map(({ killed }) => killed > 0.99)).toEqual(Array(8).fill(true));
    expect(own.damage).toBe(0);
    expect(crowd("")["1,1"].killed).toBeGreaterThan(0.9);
  });
});

describe("with a heavy stick", () => {
  it("lightning bolts serve where firebolts fail, and the other way round", () => {
    const hurts = (name) =>
      ["firebolts", "lightning bolts"].map((stick) => target(name, `zap ${stick} 2,0`).damage > 0);
    expect([hurts("fire giant"), hurts("tesla monster")]).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  it("a ball beats a bolt against high defence, and loses to it against low", () => {
    const edge = (name) =>
      target(name, "zap ball lightning 2,0", "hp = 900").damage -
      target(name, "zap lightning bolts 2,0", "hp = 900").damage;
    expect(edge("frost demon lord")).toBeCloseTo(24.5 - 37 / 20);
    expect(edge("soldier")).toBeCloseTo(24.5 - (37 * 19) / 20);
  });

  it("a bolt is safe at arm's length, where a ball is not, however blessed", () => {
    const blessed = '{ item = "wand of ball lightning", charges = 20, blessing = 10, plus = 5 }';
    const room = scenario(["@a.."], hero(pack("staff of lightning bolts", blessed)) + monster("soldier"));
    expect(room.odds("zap a 1,0").creatures["0,0"]?.damage ?? 0).toBe(0);
    expect(room.odds("zap b 1,0").creatures["0,0"].damage).toBeCloseTo(24.5);
  });

  it("the wand made of a tesla monster's whip is no use against one", () => {
    expect(target("tesla monster", "zap ball lightning 2,0")).toMatchObject({ hit: 1, damage: 0 });
  });
});

describe("against a great caster", () => {
  it("magic resistance stops the touch of death, but a psi bolt still kills through it", () => {
    const room = scenario(["@a"], `[hero]\nhp = 50\nproperties = ["magic resistance"]\n${monster("Demogorgon")}`);
    expect(room.odds("1,0: cast touch of death").creatures["0,0"]?.killed ?? 0).toBe(0);
    expect(room.odds("1,0: cast psi bolt").creatures["0,0"].killed).toBeGreaterThan(0.9);
  });
});

describe("in nethack-3.6.7", () => {
  const RULES = 'rules = "nethack-3.6.7"\n';

  it.each([
    ["break fire", "fire resistance"],
    ["read a", "fire resistance"],
    ["throw b 2,0", "free action"],
  ])("%s is an attack, which costs the Elbereth underfoot", (action, property) => {
    const own = hero(`properties = ["${property}"]\n${pack("scroll of fire", "potion of confusion")}`);
    const room = scenario(["@a.+"], RULES + own + monster("mirror", "hp = 900"));
    room.play("engrave fire Elbereth");
    expect(room.view().warded).toBe(true);
    room.play(action);
    expect(room.view().warded).toBe(false);
  });

  it("a blast adds 1 for a monster's book of fireball, as for its scroll of fire", () => {
    const room = scenario(
      ["@a"],
      RULES + monster("soldier", `hp = 900\n${pack("spellbook of fireball", "scroll of fire")}`),
    );
    expect(room.odds("break fire").creatures["1,0"].damage).toBeCloseTo(64 + 2);
  });
});
