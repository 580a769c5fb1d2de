import { describe, expect, it } from "vitest";
import { rulesets } from "../../src/content/rulesets.js";
import { RandomStream } from "../../src/core/random.js";
import { MAGE_SPELLS, rollSpell, spellShare } from "../../src/engine/monsters/spell-choice.js";
import { scenario } from "../support/scenario.js";

const MR = '"magic resistance"';
const HALF = '"half spell damage"';
const facing = (monster, { level, properties = "", rules = "standard", hero = "", more = "", seed = "test" } = {}) =>
  scenario(
    [".....", ".@a..", "....."],
    `rules = "${rules}"\n[hero]\nhp = 9000\nproperties = [${properties}]\n${hero}\n[legend.a]\nmonster = "${monster}"\n${level ? `level = ${level}` : ""}\n${more}`,
    seed,
  );
const psi = (monster, options) => facing(monster, options).odds("2,1: cast psi bolt").creatures["1,1"].damage;

describe("psi bolt", () => {
  it.each([
    ["lich", 1],
    ["ki-rin", 2],
    ["vampire mage", 2],
    ["Archon", 4],
    ["golden naga", 4],
    ["Planetar", 4],
    ["ghoul queen", 4],
    ["Solar", 5],
    ["Dispater", 6],
    ["ghoul mage", 6],
    ["Orcus", 8],
    ["Demogorgon", 8],
  ])("from a %s is half its level plus %i in d6", (monster, extra) => {
    expect(psi(monster, { level: 21 })).toBeCloseTo((10 + extra) * 3.5);
  });

  it("is 12d8 from Neferet the Green, and 33d6 from Demogorgon", () => {
    expect([psi("Neferet the Green"), psi("Demogorgon")]).toEqual([expect.closeTo(54), expect.closeTo(115.5)]);
  });

  it("is halved by magic resistance and by half spell damage, rounding up each time", () => {
    const damage = (properties) => psi("lich", { level: 1, properties });
    expect([damage(MR), damage(HALF)]).toEqual([expect.closeTo(2), expect.closeTo(2)]);
    expect(damage(`${MR}, ${HALF}`)).toBeCloseTo(8 / 6);
  });

  it("still hurts through magic resistance, except in nethack-3.3.1, where it deals 1", () => {
    expect(psi("Demogorgon", { properties: MR })).toBeCloseTo(58);
    expect(psi("Demogorgon", { properties: MR, rules: "nethack-3.3.1" })).toBe(1);
  });

  it("is told by its final damage", () => {
    const seen = new Map();
    for (let seed = 0; seed < 400; seed++) {
      const room = facing("lich", { level: 1 + (seed % 12), seed });
      const [message] = room.play("2,1: cast psi bolt");
      seen.set(9000 - room.hero.hp, message);
    }
    expect([5, 6, 10, 11, 20, 21].map((damage) => seen.get(damage))).toEqual([
      "You get a slight headache.",
      "Your brain is on fire!",
      "Your brain is on fire!",
      "Your head suddenly aches painfully!",
      "Your head suddenly aches painfully!",
      "Your head suddenly aches very painfully!",
    ]);
  });

  it("names its caster and its cost in a fight", () => {
    const room = facing("gnomish wizard", { level: 3, rules: "nethack-3.6.7", more: "statuses = { fast = 9 }" });
    let told = [];
    while (room.hero.hp === 9000) told = room.play("2,1: cast");
    expect(told[1]).toBe(`The gnomish wizard's psi bolt costs you ${9000 - room.hero.hp} HP.`);
  });

  it("needs a caster next to the hero", () => {
    expect(scenario(["@.a"], '[legend.a]\nmonster = "lich"').refusal("2,0: cast psi bolt")).toBe(
      "not next to the hero",
    );
    expect(facing("troll").refusal("2,1: cast psi bolt")).toBe("cannot do that");
  });
});

describe("the choice of spell", () => {
  it.each([
    ["standard", 1, 1],
    ["standard", 23, 0.0435],
    ["standard", 25, 0.12],
    ["standard", 50, 0.178],
    ["nethack-3.6.7", 50, 0.144],
    ["nethack-3.4.3", 44, 0.5],
    ["slashem", 50, 0.56],
  ])("in %s at level %i is psi bolt %f of the time against magic resistance", (name, level, share) => {
    const rules = rulesets.get(name);
    const dice = RandomStream.of("spells", name);
    const rolled = Array.from({ length: 40_000 }, () => rollSpell(dice, rules, level, true));
    expect(spellShare(rules, level, true, "psi bolt")).toBeCloseTo(share, 3);
    for (const spell of MAGE_SPELLS) {
      expect(rolled.filter((each) => each === spell).length / rolled.length).toBeCloseTo(
        spellShare(rules, level, true, spell),
        1.7,
      );
    }
  });

  it("gives rolls 23 and 24 to the touch of death when that could kill", () => {
    const rules = rulesets.get("standard");
    expect([spellShare(rules, 25, false, "psi bolt"), spellShare(rules, 25, false, "touch of death")]).toEqual([
      expect.closeTo(0.04),
      expect.closeTo(0.2),
    ]);
  });

  it("rolls a pointless spell again, and fumbles 2 times in the caster's level", () => {
    const { messages } = facing("gnomish wizard", {
      level: 3,
      rules: "nethack-3.6.7",
      more: "statuses = { fast = 9 }",
    }).simulate("2,1: cast", 3000);
    expect(messages["The gnomish wizard fumbles a spell."]).toBeCloseTo(2 / 3, 1.3);
    expect(Object.keys(messages).filter((text) => !/fumbles|head|brain|psi bolt/.test(text))).toEqual([]);
  });

  it("waits 10 turns less the caster's level between spells", () => {
    const room = facing("gnomish wizard", { level: 3 });
    room.play("2,1: cast");
    expect(room.at(2, 1).readyAt - room.game.turn).toBe(7);
  });
});

describe("the other spells", () => {
  const ARMOUR = 'inventory = [{ item = "leather armor", worn = true }]';
  const after = (spell, options) => {
    const room = facing("lich", { hero: ARMOUR, more: "hp = 10\nmax_hp = 90", ...options });
    room.play(`2,1: cast ${spell}`);
    return room;
  };

  it("help the caster", () => {
    expect(after("heal self").at(2, 1).hp).toBeGreaterThanOrEqual(13);
    expect(after("haste self").at(2, 1).statuses.fast).toBeGreaterThan(0);
    expect(after("summon").game.level.monsters.length).toBeGreaterThan(1);
    expect(after("wake the level", { more: 'alertness = "sleeping"' }).at(2, 1).alertness).toBe("awake");
  });

  it("hide an invisible caster, except within reach", () => {
    const room = after("turn invisible", { more: "statuses = { paralysed = 9 }" });
    expect(room.view().monsters).toHaveLength(1);
    room.play("move w");
    expect(room.view().monsters).toEqual([]);
  });

  it("stun, drain and strip a hero without magic resistance, and curse any hero", () => {
    const harms = (properties) => [
      after("stun", { properties }).hero.statuses.stunned > 0,
      after("drain strength", { properties }).game.sheet.strength < 12,
      after("destroy armour", { properties }).hero.ac === 10,
      after("curse items", { properties }).hero.inventory[0].blessing < 0,
    ];
    expect([harms(""), harms(MR)]).toEqual([
      [true, true, true, true],
      [false, false, false, true],
    ]);
  });

  it("kill by touch on a roll above 12, unless the hero has magic resistance or hallucinates", () => {
    const killed = (options) => facing("Orcus", options).odds("2,1: cast touch of death").creatures["1,1"]?.killed ?? 0;
    expect(killed({})).toBeCloseTo(17 / 30);
    expect([killed({ properties: MR }), killed({ hero: "statuses = { hallucinating = 9 }" })]).toEqual([0, 0]);
  });

  it("flag the touch of death an action ahead, however fast the caster", () => {
    let deaths = 0;
    for (let seed = 0; seed < 30; seed++) {
      const room = facing("Demogorgon", { seed });
      let previous = null;
      while (room.game.outcome === null) {
        previous = room.game.level.monsters[0].threat;
        room.play("wait");
      }
      if (room.game.outcome.means !== "touch of death") continue;
      deaths++;
      expect(previous).toBe("touch of death");
    }
    expect(deaths).toBeGreaterThan(10);
  });
});
