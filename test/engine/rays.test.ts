import { describe, expect, it } from "vitest";
import { scenario } from "../support/scenario.js";

const LANE = ["------------------", "|@a..............|", "------------------"];
const target = (monster, more = "") => `[legend.a]\nmonster = "${monster}"\nhp = 1000\n${more}`;
/** Mean damage of one landed hit on the monster next to the hero. */
function perHit(monster, wand, more = "", top = "") {
  const { hit, damage } = scenario(LANE, top + target(monster, more)).odds(`zap ${wand} e`).creatures["2,1"];
  return damage / hit;
}

describe("range", () => {
  it("is 7 to 13 squares, each as likely", () => {
    const { squares } = scenario(["@..............."]).odds("zap fire e");
    expect(squares["7,0"]).toBe(1);
    for (let x = 8; x <= 13; x++) expect(squares[`${x},0`]).toBeCloseTo((14 - x) / 7, 9);
    expect(squares["14,0"]).toBeUndefined();
  });

  it("loses 2 for a hit", () => {
    const { squares } = scenario(LANE, target("soldier", "ac = 11")).odds("zap fire e");
    expect([squares["6,1"], squares["13,1"]]).toEqual([1, undefined]);
    expect(squares["12,1"]).toBeCloseTo(1 / 7);
  });

  it("loses 1 more for a bounce, and crosses the previous square again", () => {
    // Five squares to the wall, one for the bounce and five back need a range of 11.
    expect(scenario([".........@....|"]).odds("zap fire e").squares["9,0"]).toBeCloseTo(3 / 7, 9);
  });
});

describe("bounces", () => {
  it("glances off a flat wall, but for 1 in 75", () => {
    const { squares } = scenario(["-----------", "...........", "@.........."]).odds("zap fire ne");
    expect(squares["3,1"]).toBeCloseTo(74 / 75, 5);
  });

  it("is thrown back by stone 1 time in 10", () => {
    const { squares } = scenario(["", "...........", "@.........."]).odds("zap fire ne");
    expect(squares["3,1"]).toBeCloseTo(9 / 10, 5);
  });

  it("comes straight back out of a corner", () => {
    expect(scenario(["----", "...|", ".@.|"]).odds("zap fire ne").squares["1,2"]).toBe(1);
  });

  it("goes either way round a pillar", () => {
    const rows = [".........", ".........", ".........", "....|....", ".........", "..@......"];
    const { squares } = scenario(rows).odds("zap fire ne");
    expect(squares["3,2"]).toBeCloseTo(37 / 75, 5);
    expect(squares["5,4"]).toBeCloseTo(37 / 75, 5);
  });

  it("uses a corridor as a side only if the square beyond it is open", () => {
    const back = (row) =>
      scenario(["------", row, "@-----"], "[hero]\nac = 11").odds("zap fire ne").creatures["0,2"]?.hit;
    expect(back("-.#---")).toBe(1);
    expect(back("-.##--")).toBeLessThan(1);
  });

  it("passes iron bars, and ends on a barrier", () => {
    expect(scenario(["@F...."]).odds("zap fire e").squares["3,0"]).toBe(1);
    for (const glyph of '+"&') expect(scenario([`@${glyph}....`]).odds("zap sleep e").squares).toEqual({ "1,0": 1 });
  });

  it("can hit the same monster twice", () => {
    const { damage } = scenario(["|@......a|"], target("soldier", "ac = 11")).odds("zap fire e").creatures["8,0"];
    // After 7 squares, a hit, the wall and the bounce, 11 are spent: ranges 12 and 13 come back.
    expect(damage).toBeCloseTo(21 * (1 + 2 / 7), 9);
  });
});

describe("the hit roll", () => {
  it.each([
    [11, 1],
    [10, 0.995],
    [5, 0.97],
    [0, 0.8],
    [-1, 0.75],
    [-8, 0.575],
  ])("against AC %i hits with chance %f", (ac, chance) => {
    expect(scenario(LANE, target("soldier", `ac = ${ac}`)).odds("zap fire e").creatures["2,1"].hit).toBeCloseTo(
      chance,
      9,
    );
  });
});

describe("reflection", () => {
  it("turns a ray back on its shooter, and spares the reflector", () => {
    const { creatures, squares } = scenario(["........@..a...."], target("mirror")).odds("zap fire e");
    expect(creatures["8,0"].hit).toBeGreaterThan(0.8);
    expect(creatures["11,0"]).toBeUndefined();
    expect(squares["12,0"]).toBeUndefined();
  });

  it.each(["amulet of reflection", "shield of reflection"])("comes from a worn %s", (item) => {
    const hit = (worn) =>
      scenario(LANE, target("soldier", `inventory = [{ item = "${item}", worn = ${worn} }]`)).odds("zap fire e")
        .creatures["2,1"]?.hit ?? 0;
    expect([hit(true), hit(false)]).toEqual([0, 0.995]);
  });
});

describe("damage", () => {
  it("is 6d6 for fire, cold and lightning, and 2d6 for magic missile", () => {
    for (const wand of ["fire", "cold", "lightning"]) expect(perHit("soldier", wand)).toBeCloseTo(21);
    expect(perHit("soldier", "magic missile")).toBeCloseTo(7);
  });

  it("is stopped by the matching resistance", () => {
    expect(perHit("fire ant", "fire")).toBe(0);
    expect(perHit("yeti", "cold")).toBe(0);
    expect(perHit("tesla monster", "lightning")).toBe(0);
    expect(perHit("soldier", "magic missile", 'properties = ["magic resistance"]')).toBe(0);
  });

  it("is 7 more from fire for the cold resistant, green slime among them, and 6d3 more the other way round", () => {
    expect(perHit("yeti", "fire")).toBeCloseTo(28);
    expect(perHit("green slime", "fire")).toBeCloseTo(28);
    expect(perHit("soldier", "cold", 'properties = ["fire resistance"]')).toBeCloseTo(33);
  });

  it("is halved by a save, which a monster gets only against the hero", () => {
    expect(perHit("ogre king", "fire", "level = 12")).toBeCloseTo(0.4 * 21 + 0.6 * 10.25);
    const duel = scenario(["ba..............", "@"], `${target("ogre king")}\n[legend.b]\nmonster = "soldier"`);
    const { hit, damage } = duel.odds("0,0: zap fire e").creatures["1,0"];
    expect(damage / hit).toBeCloseTo(21);
  });

  it("gives the hero no weakness, and half spell damage halves a wand but not a breath", () => {
    const taken = (properties, action) =>
      scenario(
        ["a@.............."],
        `[hero]\nhp = 99\nac = 11\nproperties = [${properties}]\n${target("red dragon")}`,
      ).odds(action).creatures["1,0"].damage;
    expect(taken('"cold resistance"', "0,0: zap fire e")).toBeCloseTo(21);
    expect(taken('"half spell damage"', "0,0: zap fire e")).toBeCloseTo(10.75);
    expect(taken('"half spell damage"', "0,0: breathe e")).toBeCloseTo(21);
  });

  it("comes to about 6 for one pass of lightning at Demogorgon", () => {
    expect(scenario(LANE, target("Demogorgon")).odds("zap lightning e").creatures["2,1"].damage).toBeCloseTo(
      0.575 * 10.25,
    );
  });

  it("is 6 to 11 dice from a fire horn", () => {
    expect(perHit("soldier", "fire horn")).toBeCloseTo(8.5 * 3.5);
  });

  it("ends the ray when it kills the hero", () => {
    const { squares } = scenario(["a@....."], `[hero]\nhp = 1\nac = 11\n${target("soldier")}`).odds("0,0: zap fire e");
    expect(squares).toEqual({ "1,0": 1 });
  });

  it("leaves a dead monster's pack on the floor", () => {
    const room = scenario(LANE, '[legend.a]\nmonster = "jackal"\nac = 11\nhp = 1\ninventory = ["bag"]');
    expect(room.play("zap cold e")).toContain("The jackal is killed!");
    expect(room.at(2, 1)).toBeNull();
    expect(room.view().items.map(({ item }) => item.kind.name)).toEqual(["bag"]);
  });
});

describe("sleep and death", () => {
  it("puts a monster to sleep for 6d25 turns unless it resists", () => {
    const asleep = (monster) => {
      const room = scenario(LANE, target(monster, "ac = 11"));
      room.play("zap sleep e");
      return room.game.level.monsters[0].statuses.asleep;
    };
    expect(asleep("soldier")).toBeGreaterThan(20);
    expect(asleep("lich")).toBe(0);
  });

  it("kills all but demons, the undead and the magic resistant", () => {
    const killed = (monster, more = "") =>
      scenario(LANE, target(monster, `ac = 11\n${more}`)).odds("zap death e").creatures["2,1"].killed;
    expect([killed("titan"), killed("Solar")]).toEqual([1, 1]);
    expect([
      killed("Orcus"),
      killed("frost demon"),
      killed("lich"),
      killed("titan", 'properties = ["magic resistance"]'),
    ]).toEqual([0, 0, 0, 0]);
  });
});

describe("the flash", () => {
  const shot = (hero) =>
    scenario(["a@.............."], `[hero]\nhp = 999\n${hero}\n${target("soldier")}`).simulate("0,0: zap lightning e");

  it("blinds the hero for 6d50 turns on a hit, a miss or a reflection", () => {
    for (const hero of ["ac = 10", "ac = -99", 'properties = ["reflection"]']) {
      const { creatures, messages } = shot(hero);
      expect(messages["You are blinded by the flash!"]).toBe(1);
      expect(creatures["1,0"].blinded).toBeCloseTo(153, -0.5);
    }
  });

  it("does nothing to a hero who is blind already, or resists", () => {
    for (const hero of ["statuses = { blind = 5 }", 'properties = ["blindness resistance"]'])
      expect(shot(hero).creatures["1,0"].blinded).toBe(0);
  });

  it("makes a blind hero's arm tingle when it misses", () => {
    expect(shot("ac = 0\nstatuses = { blind = 5 }").messages["Your arm tingles."]).toBeCloseTo(0.2, 1);
    expect(shot("ac = 0").messages["Your arm tingles."]).toBeUndefined();
  });

  it("blinds a monster for d50 turns only on an unreflected hit, resistant or not", () => {
    const perHitBlind = (monster) => {
      const { blinded, hit } = scenario(LANE, `[hero]\nhp = 999\n${target(monster)}`).simulate("zap lightning e")
        .creatures["2,1"];
      return hit === 0 ? blinded : blinded / hit;
    };
    expect(perHitBlind("blue dragon")).toBeCloseTo(25.5, 0);
    expect(["mirror", "green slime", "Archon"].map(perHitBlind)).toEqual([0, 0, 0]);
  });
});

describe("the fourk ruleset", () => {
  const FOURK = 'rules = "fourk"\n';

  it("rolls 3d6 without skill, at most 2/5 of the target's HP, and spares items", () => {
    expect(perHit("soldier", "fire", "", FOURK)).toBeCloseTo(10.5);
    const small = scenario(
      LANE,
      `${FOURK}[legend.a]\nmonster = "soldier"\nhp = 7\nac = 11\ninventory = ["ring of free action"]`,
    );
    expect(small.odds("zap lightning e").creatures["2,1"]).toMatchObject({ damage: 2, killed: 0, lost: {} });
  });

  it("is normal for a Wizard, a caster, and anyone after ten zaps", () => {
    expect(perHit("soldier", "fire", "", `${FOURK}[hero]\nrole = "wizard"\n`)).toBeCloseTo(21);
    const caster = scenario(["a@.............."], `${FOURK}[hero]\nac = 11\n${target("lich")}`);
    expect(caster.odds("0,0: zap cold e").creatures["1,0"].damage).toBeCloseTo(21);
    const pupil = scenario(["@&"], FOURK);
    expect(pupil.play(...Array(9).fill("zap fire e"))).not.toContain("You have got the knack of wands.");
    expect(pupil.play("zap fire e")).toContain("You have got the knack of wands.");
  });
});
