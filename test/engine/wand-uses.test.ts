import { describe, expect, it } from "vitest";
import { scenario, shareOf } from "../support/scenario.js";

const alone = (hero, top = "", seed = "test") =>
  scenario(["...", ".@.", "..."], `${top}\n[hero]\nhp = 900\n${hero}`, seed);
const wand = (name, more = "") =>
  `inventory = [{ item = "wand of ${name}", charges = 4${more} }, "ring of free action"]`;

describe("zapping yourself", () => {
  it("deals 12d6, or 4d6 for magic missile, whatever reflects or halves", () => {
    const room = alone('properties = ["reflection", "half spell damage"]');
    for (const name of ["fire", "cold", "lightning"])
      expect(room.odds(`zap ${name} self`).creatures["1,1"].damage).toBeCloseTo(42);
    expect(room.odds("zap magic missile self").creatures["1,1"].damage).toBeCloseTo(14);
  });

  it("with lightning blinds for d100 turns and exposes the whole pack, resisted or not", () => {
    const { damage, blinded, lost } = alone(`properties = ["shock resistance"]\n${wand("lightning")}`).simulate(
      "zap a self",
    ).creatures["1,1"];
    expect(damage).toBe(0);
    expect(blinded).toBeCloseTo(50.5, -0.3);
    expect(lost).toEqual({ "ring of free action": expect.closeTo(1 / 3, 1.5) });
  });

  it("with lightning abuses constitution, which the stairs then take their toll of", () => {
    const room = scenario(["@>"], "[hero]\nhp = 900");
    room.play(...Array(6).fill("zap lightning self"), "move e");
    expect(room.play("descend")).toContain("All those shocks have cost you a point of constitution.");
    expect([room.game.sheet.constitution, room.hero.maxHp]).toEqual([11, 911]);
  });

  it("with sleep loses up to 50 turns", () => {
    const room = alone("");
    expect(room.play("zap sleep self")).toContain("You wake.");
    expect(room.game.turn).toBeLessThanOrEqual(51);
  });

  it("with fire cures sliming, even if resisted, which otherwise kills in ten turns", () => {
    const cured = alone('statuses = { sliming = 10 }\nproperties = ["fire resistance"]');
    expect(cured.play("zap fire self")).toContain("The slime burns away.");
    cured.play(...Array(12).fill("wait"));
    const doomed = alone("statuses = { sliming = 10 }");
    expect(doomed.play(...Array(9).fill("wait"))).toContain("This is your last turn as yourself!");
    doomed.play("wait");
    expect([cured.game.outcome, doomed.game.outcome?.means]).toEqual([null, "sliming"]);
  });
});

describe("breaking a wand", () => {
  const crowd = (name, monster, top = "", hero = "") =>
    scenario(
      ["a+..", "P@.a", '"..a'],
      `${top}\n[hero]\nhp = 900\n${wand(name)}\n${hero}\n[legend.a]\nmonster = "${monster}"\nhp = 900`,
    );

  it.each([
    ["lightning", 8.5],
    ["fire", 4.5],
    ["cold", 4.5],
    ["magic missile", 2.5],
  ])("of %s deals %f a charge over the 3x3, with no roll to hit", (name, perCharge) => {
    const { creatures, squares } = crowd(name, "soldier", "", 'properties = ["reflection", "half spell damage"]').odds(
      "break a",
    );
    expect(Object.keys(squares)).toHaveLength(9);
    expect(Object.keys(creatures).sort()).toEqual(["0,0", "1,1"]);
    for (const each of Object.values(creatures))
      expect(each).toMatchObject({ hit: 1, damage: expect.closeTo(4 * perCharge, 6), blindChance: 0 });
  });

  it("rolls once for everyone, uses the wand up and changes the terrain", () => {
    const room = crowd("fire", "mirror");
    room.play("apply a");
    expect(room.at(0, 0).hp).toBe(room.hero.hp);
    expect(room.item("wand of fire")).toBeUndefined();
    expect([room.terrain(1, 0), room.terrain(0, 1), room.terrain(0, 2)]).toEqual(["doorway", "pit", "floor"]);
  });

  it("doubles fire for the cold resistant, and rounds a save up", () => {
    expect(crowd("fire", "yeti").odds("break a").creatures["0,0"].damage).toBeCloseTo(36);
    expect(crowd("lightning", "Demogorgon").odds("break a").creatures["0,0"].damage).toBeCloseTo(17.25);
  });

  it("spares a shock-resistant hero but not the rings, unless they were stashed first", () => {
    const room = alone(
      'properties = ["shock resistance"]\ninventory = ["wand of lightning", "ring of free action", "bag"]',
    );
    expect(room.odds("break a").creatures["1,1"]).toMatchObject({
      damage: 0,
      lost: { "ring of free action": expect.closeTo(1 / 3) },
    });
    room.play("stash b");
    expect(room.odds("break a").creatures["1,1"].lost).toEqual({});
    expect(room.game.turn).toBe(2);
    expect(room.refusal("wear b")).toBe("in the bag");
    room.play("unstash b", "wear b");
    expect(room.game.turn).toBe(4);
  });

  it("of sleep puts those around to sleep", () => {
    const room = crowd("sleep", "soldier", "", 'properties = ["sleep resistance"]');
    expect(room.play("break a")).toContain("The soldier falls asleep.");
  });

  it("deals a fixed amount in nethack-3.6.7, a fifth of it to a Wizard", () => {
    const { creatures } = crowd("lightning", "soldier", 'rules = "nethack-3.6.7"', 'role = "Wizard"').odds("break a");
    expect([creatures["0,0"].damage, creatures["1,1"].damage]).toEqual([64, 12]);
  });

  it("adds 1 for each of a monster's exposed stacks in nethack-3.6.7, even one that resists", () => {
    const pack = 'inventory = ["wand of cold", "wand of sleep", "wand of lightning", "ring of free action"]';
    const room = scenario(
      ["@a"],
      `rules = "nethack-3.6.7"\n[hero]\nhp = 900\n[legend.a]\nmonster = "blue dragon"\n${pack}`,
    );
    expect(room.odds("break lightning").creatures["1,0"].damage).toBe(2);
  });

  it("identifies it", () => {
    expect(alone(wand("fire", ", identified = false")).play("break a").join()).toMatch(
      /The \w+ wand is a wand of fire\./,
    );
  });
});

describe("engraving", () => {
  it.each(["fire", "lightning"])(
    "with %s spends a charge, identifies the wand and burns over what was there",
    (name) => {
      const room = alone(wand(name, ", identified = false"));
      room.play("engrave - hello", "engrave a Elbereth");
      expect(room.game.level.engravings).toMatchObject([{ text: "Elbereth", burned: true }]);
      expect(room.view().hero.inventory[0]).toMatchObject({ charges: 3, appearance: null });
    },
  );

  it("with lightning blinds for d50 turns", () => {
    expect(alone(wand("lightning")).simulate("engrave a Elbereth", 3000).creatures["1,1"].blinded).toBeCloseTo(
      25.5,
      -0.3,
    );
  });

  it.each([
    ["", "Lightning arcs from the wand."],
    ["blind = 9", "You hear crackling!"],
    ["blind = 9, deaf = 9", "Your hair stands up!"],
  ])("with lightning and { %s } says %s", (statuses, message) => {
    expect(alone(`${wand("lightning")}\nstatuses = { ${statuses} }`).play("engrave a x")[0]).toBe(message);
  });

  it("identifies lightning without blinding when cancelled at the prompt", () => {
    const room = alone(wand("lightning", ", identified = false"));
    room.play("engrave a cancel");
    expect(room.view().hero.inventory[0]).toMatchObject({ charges: 3, appearance: null });
    expect([room.hero.statuses.blind, room.game.level.engravings]).toEqual([0, []]);
  });

  it("in the dust gets Elbereth right about 72% of the time", () => {
    expect(
      shareOf(
        500,
        (seed) => alone("", "", seed),
        (room) => room.play("engrave - Elbereth") && room.view().warded,
      ),
    ).toBeCloseTo(0.72, 0.9);
  });
});

describe("Elbereth", () => {
  const besieged = (
    monster,
    { rules = "standard", burned = true, more = "", top = "", text = "Elbereth" } = {},
    seed = "test",
  ) =>
    scenario(
      ["-----", "|@a.|", "-----"],
      `rules = "${rules}"\n${top}\n[hero]\nhp = 90000\n[legend."@"]\nengraving = "${text}"\nburned = ${burned}\n[legend.a]\nmonster = "${monster}"\nhp = 900\n${more}`,
      seed,
    );
  const isAttacked = (room) => room.play(...Array(8).fill("wait")).some((text) => / you\.$/.test(text));

  it("keeps most monsters off a hero who never strikes a blow", () => {
    expect(isAttacked(besieged("troll"))).toBe(false);
  });

  it("is ignored by humans, minotaurs, angels and the blind", () => {
    for (const monster of ["soldier", "minotaur", "Archon"]) expect(isAttacked(besieged(monster))).toBe(true);
    expect(isAttacked(besieged("troll", { more: "statuses = { blind = 99 }" }))).toBe(true);
  });

  it("wears by scaring: in dust always, burned 1 time in 52, and never in nethack-3.6.7", () => {
    const wears = (options, seeds) =>
      shareOf(
        seeds,
        (seed) => besieged("troll", options, seed),
        (room) => room.play("wait") && !room.view().warded,
      );
    expect(wears({ burned: false }, 20)).toBe(1);
    expect(wears({}, 2000)).toBeCloseTo(1 / 52, 1.75);
    expect(wears({ rules: "nethack-3.6.7", burned: false }, 100)).toBe(0);
  });

  it("in nethack-3.6.7 alone is erased by attacking, must stand alone, and fails in Gehennom", () => {
    for (const [rules, holds] of [
      ["standard", true],
      ["nethack-3.6.7", false],
    ]) {
      const room = besieged("mirror", { rules });
      room.play("move e");
      expect(room.view().warded).toBe(holds);
      expect(besieged("troll", { rules, top: "gehennom = true" }).view().warded).toBe(holds);
      expect(besieged("troll", { rules, text: "O Elbereth" }).view().warded).toBe(holds);
    }
  });
});

describe("charges", () => {
  it("run out, after which a zap is refused and takes no turn", () => {
    const room = scenario(["@&"], '[hero]\ninventory = [{ item = "wand of fire", charges = 1 }]');
    expect(room.play("zap a e")).toContain("That was the last charge of the wand of fire.");
    expect([room.refusal("zap a e"), room.game.turn]).toEqual(["no charges", 2]);
  });

  it("backfire 1 time in 100 from a wand known to be cursed, and never from an unknown curse", () => {
    const hit = (known) =>
      scenario(["@&"], `[hero]\n${wand("fire", `, blessing = -1, blessing_known = ${known}`)}`).odds("zap a e")
        .creatures["0,0"].hit;
    expect([hit(true), hit(false)]).toEqual([0.01, 0]);
  });

  const recharged = (recharges, blessing, seed) => {
    const room = alone(
      `inventory = [{ item = "wand of fire", charges = 0, recharges = ${recharges} }, { item = "scroll of charging", blessing = ${blessing} }]`,
      "",
      seed,
    );
    room.play("read b a");
    return room;
  };

  it("come back with a scroll: 4 to 8 if it is blessed, and at least 1 if not", () => {
    const results = (blessing) =>
      new Set(Array.from({ length: 150 }, (_, seed) => recharged(0, blessing, seed).item("wand of fire").charges));
    expect([...results(1)].sort()).toEqual([4, 5, 6, 7, 8]);
    expect([Math.min(...results(0)), ...results(-1)]).toEqual([1, 0]);
  });

  it("risk an explosion of n cubed in 343 after n recharges", () => {
    expect(
      shareOf(
        600,
        (seed) => recharged(5, 0, seed),
        (room) => room.hero.hp < 900 && !room.item("wand of fire"),
      ),
    ).toBeCloseTo(125 / 343, 0.9);
  });
});
