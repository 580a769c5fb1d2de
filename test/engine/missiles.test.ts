import { describe, expect, it } from "vitest";
import { scenario, shareOf } from "../support/scenario.js";

const holding = (item, more = "", hero = "") =>
  `[hero]\nhp = 900\n${hero}\ninventory = [{ item = "${item}", charges = 5${more} }, "potion of oil", "ring of free action"]\n`;
const STAFF = "staff of lightning bolts";
const BALL = "wand of ball lightning";
const monster = (name, more = "") => `[legend.a]\nmonster = "${name}"\nhp = 900\n${more}`;

describe("the path", () => {
  const path = (rows, target) => Object.keys(scenario(rows, holding(STAFF)).odds(`zap a ${target}`).squares).join(" ");

  it("steps along the long axis, and sideways once the lag passes a half", () => {
    expect(path(["@....", ".....", "....."], "4,2")).toBe("1,0 2,1 3,1 4,2");
    expect(path(["@......", "......."], "6,1")).toBe("1,0 2,0 3,0 4,1 5,1 6,1");
  });

  it("slips past an obstacle while its lag is below zero", () => {
    expect(path(["@......", "....|.."], "6,1")).toBe("1,0 2,0 3,0 4,0 5,1 6,1");
  });

  it.each([...'|T F+&"'])("stops on %j", (glyph) => {
    expect(path([`@.${glyph}..`], "4,0")).toBe("1,0 2,0");
  });

  it("stops at the chosen square, or at a creature in the way even when it misses", () => {
    expect(path(["@...."], "2,0")).toBe("1,0 2,0");
    expect(scenario(["@a.a"], holding(STAFF) + monster("Solar")).odds("zap a 3,0").squares).toEqual({ "1,0": 1 });
  });
});

describe("a bolt", () => {
  const at = (name, item = STAFF, more = "", hero = "") =>
    scenario(["@.a"], holding(item, more, hero) + monster(name)).odds("zap a 2,0").creatures["2,0"];

  it("hits by 2 x Dexterity + level against defence, always on 0 and never on 19", () => {
    expect(at("frost demon").hit).toBeCloseTo((24 + 1 - 20) / 20);
    expect(at("frost demon", STAFF, "", "dexterity = 16\nlevel = 3").hit).toBeCloseTo(15 / 20);
    expect(at("troll").hit).toBeCloseTo((25 - 12) / 20);
    expect([at("Solar").hit, at("soldier").hit]).toEqual([0.05, 0.95]);
  });

  it("deals 0-74, whatever the blessing, the plus, reflection, weakness or a save", () => {
    for (const { hit, damage } of [
      at("soldier", STAFF, ", blessing = 9, plus = 5"),
      at("silver dragon"),
      at("yeti", "staff of firebolts"),
      at("Demogorgon"),
    ]) {
      expect(damage / hit).toBeCloseTo(37);
    }
  });

  it("does nothing to the immune: a tesla monster is, a frost demon is not, and a fire giant only to fire", () => {
    const hurts = (name, item) => at(name, item).damage > 0;
    expect([
      hurts("tesla monster"),
      hurts("frost demon"),
      hurts("fire giant"),
      hurts("fire giant", "staff of firebolts"),
    ]).toEqual([false, true, true, false]);
  });

  it.each([
    ['"', STAFF, { "1,0": { floor: 1 } }],
    ["&", STAFF, {}],
    ["P", STAFF, {}],
    ["P", "staff of firebolts", { "1,0": { floor: 1 } }],
  ])("at an empty %s from a %s changes %j", (glyph, item, terrain) => {
    expect(scenario([`@${glyph}`], holding(item)).odds("zap a 1,0").terrain).toEqual(terrain);
  });

  it("does not travel through water", () => {
    const { creatures } = scenario(["@Pa"], holding(STAFF) + monster("giant eel", 'terrain = "pool"')).odds(
      "zap a 1,0",
    );
    expect(creatures["2,0"]).toBeUndefined();
  });
});

describe("a ball", () => {
  it("deals 0-49 to each creature in its 3x3, through walls, with no hit roll", () => {
    const { creatures } = scenario(
      ["@..|a.", ".....a", "...a.."],
      holding(BALL, ", blessing = 9, plus = 5") + monster("frost demon lord"),
    ).odds("zap a 4,1");
    expect(["4,0", "5,1", "3,2"].map((square) => creatures[square].damage)).toEqual([24.5, 24.5, 24.5]);
  });

  it("rolls for each creature separately", () => {
    const differ = (room) => room.play("zap a 3,0") && room.at(3, 0).hp !== room.at(4, 0).hp;
    expect(shareOf(50, (seed) => scenario(["@..aa"], holding(BALL) + monster("mirror"), seed), differ)).toBeGreaterThan(
      0.9,
    );
  });

  it("is drawn onto its user by an interceptor, deflection or not, but harms no items and blinds nobody", () => {
    const { creatures } = scenario(
      ["@a....."],
      holding(BALL, "", 'properties = ["deflection"]') + monster("soldier"),
    ).odds("zap a 6,0");
    expect(creatures["0,0"]).toMatchObject({ hit: 1, killed: 0, damage: 24.5, blindChance: 0, packLoss: 0 });
  });

  it("clears hedges, and leaves trifids and water alone", () => {
    expect(scenario(['@..."', "...&P"], holding(BALL)).odds("zap a 3,0").terrain).toEqual({ "4,0": { floor: 1 } });
  });
});

describe("a stick", () => {
  const cursed = (item, hero, aim) =>
    scenario(["@....."], holding(item, ", blessing = -1", hero)).odds(`zap a ${aim}`).creatures["0,0"];

  it("if cursed fires at its user, even after a cancel", () => {
    for (const aim of ["5,0", "cancel"])
      expect([cursed(STAFF, "", aim).damage, cursed(BALL, "", aim).damage]).toEqual([37, 24.5]);
  });

  it("cannot hurt its user with a bolt under deflection, nor with either under shock resistance", () => {
    expect(cursed(STAFF, 'properties = ["deflection"]', "5,0").hit).toBe(0);
    for (const item of [STAFF, BALL])
      expect(cursed(item, 'properties = ["shock resistance"]', "5,0")).toMatchObject({ hit: 1, damage: 0 });
  });

  it("spends its charge and shows its type before the aim, and a cancel refunds nothing", () => {
    const room = scenario(["@....."], holding(BALL, ", identified = false"));
    room.play("ready a");
    expect(room.view().hero.inventory[0]).toMatchObject({ charges: 4, appearance: null });
    expect([room.game.turn, room.refusal("wait")]).toEqual([1, "aim first"]);
    room.play("zap a cancel");
    expect([room.game.turn, room.item(BALL).charges]).toEqual([2, 4]);
    room.play("zap a cancel");
    expect(room.item(BALL).charges).toBe(3);
  });

  const enchanted = (plus, seed) => {
    const room = scenario(
      ["@"],
      `[hero]\nhp = 900\ninventory = [{ item = "${STAFF}", charges = 1, plus = ${plus} }, "scroll of enchantment"]`,
      seed,
    );
    room.play("read b", "choose a");
    return room.item(STAFF);
  };

  it("gains +2 and 2d10 charges by enchantment, and from +2 up may explode", () => {
    expect(enchanted(0, "test").plus).toBe(2);
    expect(
      shareOf(
        100,
        (seed) => enchanted(0, seed),
        ({ charges }) => charges >= 3 && charges <= 21,
      ),
    ).toBe(1);
    expect(
      shareOf(
        500,
        (seed) => enchanted(6, seed),
        (stick) => stick === undefined,
      ),
    ).toBeCloseTo(5 / 20, 0.9);
  });
});

describe("Omega's monsters", () => {
  it("deal shock with a frost demon's freezing blows", () => {
    const hurt = (property) => {
      const room = scenario(["@a"], `[hero]\nhp = 900\nproperties = ["${property}"]\n${monster("lesser frost demon")}`);
      room.play("wait", "wait", "wait");
      return room.hero.hp < 900;
    };
    expect([hurt("cold resistance"), hurt("shock resistance")]).toEqual([true, false]);
  });

  it("hurl balls only from their range, and only after a warning", () => {
    const said = (row) =>
      scenario([row], `[hero]\nhp = 900\n${monster("tesla monster", "statuses = { trapped = 999 }")}`).play(
        ...Array(30).fill("wait"),
      );
    expect(said("@....a").slice(0, 2)).toEqual([
      "The tesla monster gathers a ball to hurl!",
      "The tesla monster hurls a ball of lightning!",
    ]);
    expect([...said("@.a"), ...said("@.........a")].join()).not.toContain("hurls");
  });
});
