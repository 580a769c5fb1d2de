import { describe, expect, it } from "vitest";
import { items } from "../../src/content/items.js";
import { KNACKS } from "../../src/content/knacks/knacks.js";
import { ROLES } from "../../src/content/roles.js";
import { rulesets } from "../../src/content/rulesets.js";
import { act } from "../../src/engine/act.js";
import { relocate } from "../../src/engine/creature.js";
import { itemOf } from "../../src/engine/items/item.js";
import { Property } from "../../src/engine/property.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { assessShot } from "../../src/play/aiming/preview.js";
import { drawExample, knackDiagram } from "../../src/play/knack-diagram.js";
import { newGame } from "../../src/play/start/new-game.js";
import { scenario } from "../support/scenario.js";

const room = (rows, knacks, hero = "") =>
  scenario(
    rows,
    `[hero]\nhp = 900\nac = 11\nknacks = ${JSON.stringify(knacks)}\n${hero}
[legend]
d = { monster = "jackal", hp = 1, ac = 11 }
T = { monster = "troll", hp = 900, ac = 11 }
k = { monster = "kobold shaman", level = 2, hp = 900 }
Z = { monster = "hill orc", hp = 900, ac = 11, inventory = ["wand of cold"], threat = "wand", mark = [0, 1] }
F = { monster = "fire ant", hp = 900, ac = 11 }
R = { monster = "silver dragon", hp = 900, ac = 11 }
O = { monster = "Grund", hp = 900, ac = 11 }`,
  );

describe("every knack", () => {
  // A diagram shows no harm to the hero, charges, time or sight, which is what these change.
  it.each(KNACKS.filter(({ name }) => !["ghost", "rebate", "encore", "mind's eye", "blood"].includes(name)))(
    "$name changes its own example",
    (knack) => {
      expect(knackDiagram(knack)).not.toEqual(drawExample(knack, false));
    },
  );

  it("has a diagram that fits the offer", () => {
    const rows = KNACKS.map(knackDiagram);
    expect(KNACKS.length).toBeGreaterThanOrEqual(24);
    expect(rows.filter((diagram) => diagram.length > 5 || diagram.some((row) => row.length > 13))).toEqual([]);
  });
});

describe("a knack", () => {
  it("ghost lets a rebound through, and mirror skin sends it out again", () => {
    const odds = (knacks) => room(["@T|"], knacks).odds("zap lightning e").creatures;
    expect(odds([])["0,0"].hit).toBeGreaterThan(0.5);
    expect([odds(["ghost"])["0,0"].damage, odds(["mirror skin"])["0,0"]]).toEqual([0, undefined]);
    const packed = room(["@T|"], ["ghost"], 'inventory = ["wand of sleep"]').odds("zap lightning e");
    expect(packed.creatures["0,0"].lost["wand of sleep"]).toBeCloseTo(1 / 9);
    expect(odds(["mirror skin", "glide"])["1,0"].damage).toBeGreaterThan(1.9 * odds([])["1,0"].damage);
  });

  it("ricochet adds two dice for each bounce, and stacks with fork", () => {
    const damage = (knacks) => room(["-----", "@.T..", "+..+."], knacks).odds("zap fire ne").creatures["2,1"].damage;
    expect(damage(["ricochet"]) / damage([])).toBeCloseTo(8 / 6, 1);
    expect(damage(["ricochet", "fork"])).toBeCloseTo(damage(["ricochet"]));
  });

  it("rebate gives one charge back for two enemies hit after a bounce", () => {
    const charges = (rows, way) => {
      const game = room(rows, ["rebate"], 'inventory = [{ item = "wand of fire", charges = 1 }]');
      game.play(`zap a ${way}`);
      return game.item("wand of fire").charges;
    };
    expect(charges(["@ddd+"], "e")).toBe(0);
    expect(charges(["-----", "@.d..", "...T.", "....+"], "ne")).toBe(1);
    expect(charges(["-----", "@.d..", "...+."], "ne")).toBe(0);
  });

  it("arc leaps once from a ray's first victim, to an enemy off its line", () => {
    const { creatures } = room(["...T..T", "@.T..+."], ["arc"]).odds("zap fire e");
    expect([creatures["3,0"].hit, creatures["6,0"]]).toEqual([1, undefined]);
    expect(creatures["3,0"].damage).toBeCloseTo(10);
  });

  it("arc passes over a nearer enemy that is out of sight, and so leaps where its preview showed", () => {
    const fight = room(["...T...", "----...", "@..T+..", ".......", ".......", "...T..."], ["arc"]);
    expect(fight.view().monsters).toHaveLength(2);
    const shown = assessShot(fight.view(), parseAction("zap fire e")).monsters.map(({ who }) => fight.where(who));
    expect(shown).toEqual(["3,2", "3,5"]);
    expect(Object.keys(fight.odds("zap fire e").creatures)).toEqual(shown);
  });

  it("shockwave throws survivors into water, and slams them reeling into each other, but moves nobody unique", () => {
    const odds = (row) => room([row], ["shockwave"]).odds("zap lightning e").creatures["2,0"];
    expect(odds("@.T.P+").killed).toBe(1);
    expect(odds("@.O.P+").killed).toBe(0);
    const slammed = room(["@.TO+"], ["shockwave"]);
    expect(slammed.play("zap fire e")).toContain("The troll reels!");
  });

  it("shockwave leaves a zapper its aim, which it fires from where it lands", () => {
    const game = room(["@.Z..+", "......", "....T."], ["shockwave"]);
    expect(game.play("zap magic missile e").join(" ")).toMatch(/thrown back.*bolt of cold hits the troll/);
  });

  it("riposte doubles the damage to an enemy with an attack ready, and to no other", () => {
    const odds = (knacks) => room(["@.Z.T+", "......"], knacks).odds("zap magic missile e").creatures;
    expect(odds(["riposte"])["2,0"].damage).toBeCloseTo(2 * odds([])["2,0"].damage);
    expect(odds(["riposte"])["4,0"].damage).toBeCloseTo(odds([])["4,0"].damage);
    expect(room(["@.Z.T+", "......"], ["riposte"]).play("zap magic missile e")).toContain("The hill orc reels!");
  });

  it("encore makes a shot that kills two take no turn", () => {
    const turnAfter = (row) => {
      const game = room([row], ["encore"]);
      game.play("zap fire e");
      return game.game.turn;
    };
    expect([turnAfter("@.dd+"), turnAfter("@.dT+")]).toEqual([1, 2]);
  });

  it("encore works for a broken wand, but only once in a turn", () => {
    const game = room(
      ["d.....", "@.dd+.", "d....."],
      ["encore"],
      'inventory = [{ item = "wand of fire", charges = 1 }]',
    );
    game.play("break a");
    expect(game.game.turn).toBe(1);
    game.play("zap fire e");
    expect([game.game.level.monsters, game.game.turn]).toEqual([[], 2]);
  });

  it("recoil hits all round and steps back only when an enemy is beside the hero", () => {
    const pressed = room(["..T..", "..@.+"], ["recoil"]);
    expect(pressed.odds("zap fire e").creatures["2,0"].damage).toBeCloseTo(10);
    const moved = (game) => {
      const { square } = game.hero;
      game.play("zap fire e");
      return game.hero.square - square;
    };
    expect([moved(pressed), moved(room(["....T", "..@.+"], ["recoil"]))]).toEqual([-1, 0]);
  });

  it("blindside does half damage after a bounce to one that resists, and none before", () => {
    const damage = (row) => room([row], ["blindside", "ghost"]).odds("zap fire e").creatures["2,0"].damage;
    expect([damage("@.F+"), damage("@.F|")]).toEqual([0, expect.closeTo(10.75)]);
  });

  it("splashes no reflector", () => {
    const splashed = (row) => room([row, "@.d.+"], ["shrapnel"]).odds("zap fire e").creatures["2,0"]?.damage ?? 0;
    expect([splashed("..T.."), splashed("..R..")]).toEqual([expect.closeTo(10), 0]);
  });

  it("rattle makes those near the wall reel, though the ray misses them", () => {
    const near = room(["------", "..T...", "@.....", ".....T"], ["rattle"]);
    near.play("zap fire n");
    expect(near.game.level.monsters.map(({ statuses }) => statuses.braced > 0)).toEqual([true, false]);
  });

  it("ghost does not put the pack in the way of backhand's ray", () => {
    const game = room(
      [`|@${".".repeat(20)}`],
      ["ghost", "backhand"],
      'inventory = ["wand of lightning", "wand of cold"]',
    );
    expect(game.odds("zap a e").creatures["1,0"]?.hit ?? 0).toBe(0);
  });

  it("mind's eye shows monsters through walls and to the blind", () => {
    const seen = (knacks) => room(["@|..T"], knacks, "statuses = { blind = 9 }").view().monsters.length;
    expect([seen([]), seen(["mind's eye"])]).toEqual([0, 1]);
  });

  it("grudge adds a psi bolt's damage to the next shot alone", () => {
    const game = room(["k....", "@.T.+"], ["grudge"], 'inventory = [{ item = "wand of fire", charges = 2 }]');
    game.play("0,0: cast psi bolt");
    expect(game.item("wand of fire").charges).toBe(3);
    expect(game.odds("zap a e").creatures["2,1"].damage).toBeCloseTo(21 + 900 - game.hero.hp);
    game.play("zap a s");
    expect(game.game.sheet.grudge).toBe(0);
  });

  it("grenadier alone lets a wand be thrown", () => {
    const thrower = (knacks) => room(["@....T"], knacks, 'inventory = [{ item = "wand of fire", charges = 0 }]');
    expect(thrower([]).refusal("throw a 5,0")).toBe("not a potion");
    expect(thrower(["grenadier"]).odds("throw a 5,0").creatures["5,0"].damage).toBeCloseTo(18);
    const belt = room(
      ["@....T"],
      ["grenadier"],
      'inventory = [{ item = "wand of fire", charges = 3 }, { item = "wand of cold", charges = 4 }]',
    );
    belt.play("throw a 5,0");
    expect(belt.hero.inventory.map(({ charges }) => charges)).toEqual([7]);
  });

  it("grenadier tops up a horn, but never a wand of death", () => {
    const pack = ["wand of fire", "wand of death", "fire horn"].map((item) => `{ item = "${item}", charges = 2 }`);
    const game = room(["@....T"], ["grenadier"], `inventory = [${pack}]`);
    game.play("throw a 5,0");
    expect(game.hero.inventory.map(({ charges }) => charges)).toEqual([2, 4]);
  });

  it("eye of the storm spares the hero, and not the hero's other wands", () => {
    const pack = 'inventory = [{ item = "wand of lightning", charges = 0 }, "wand of sleep"]';
    const { creatures } = room(["@T"], ["eye of the storm"], pack).odds("break a");
    expect(creatures["1,0"].damage).toBeCloseTo(6 * 8.5);
    expect(creatures["0,0"].lost["wand of sleep"]).toBeCloseTo(1 / 3);
    expect(creatures["0,0"].damage).toBeCloseTo(5.5 / 3);
  });

  it("backhand's second ray comes back through the hero unharmed, and on to the enemy", () => {
    const odds = (knacks) => room(["|@.T+"], knacks).odds("zap fire e").creatures;
    expect(odds(["backhand"])["1,0"]).toBeUndefined();
    expect(odds(["backhand"])["3,0"].damage / odds([])["3,0"].damage).toBeGreaterThanOrEqual(1.5);
  });

  it("does not name an unknown wand that it charges", () => {
    const pack = 'inventory = [{ item = "wand of cold", charges = 2, identified = false }]';
    expect(room(["k@"], ["grudge"], pack).play("0,0: cast psi bolt")).toContain("Your unknown wand gains a charge.");
  });

  it("shapes no monster's shot", () => {
    const game = room(["+T.@+"], ["backhand", "ricochet"]);
    expect(game.odds("1,0: zap fire e").squares["0,0"]).toBeUndefined();
  });
});

describe("the pick", () => {
  const descended = (setup) => {
    const game = newGame(setup);
    relocate(game, game.hero, game.level.exits[0].square);
    act(game, { verb: "descend" });
    return game;
  };
  const offers = (seed) => descended({ seed }).sheet.pending.offers.map(({ name }) => name);

  it("offers three by the seed, takes no time, and must come first", () => {
    const game = descended({ seed: "pick" });
    const [first] = offers("pick");
    const unoffered = KNACKS.find(({ name }) => !offers("pick").includes(name));
    expect([offers("pick").length, offers("pick").join() === offers("other").join()]).toEqual([3, false]);
    expect([act(game, { verb: "wait" }), act(game, parseAction(`choose ${unoffered.name}`))]).toEqual([
      "choose first",
      "bad choice",
    ]);
    expect(act(game, parseAction(`choose ${first}`))).toBeNull();
    expect([game.sheet.knacks.at(-1).name, game.turn]).toEqual([first, 1]);
  });

  it("never offers three of one family", () => {
    const families = (seed) => new Set(descended({ seed }).sheet.pending.offers.map(({ family }) => family)).size;
    expect(Math.min(...Array.from({ length: 30 }, (_, seed) => families(`${seed}`)))).toBe(2);
  });

  it("of a knack for sticks charges the stick at once, and again on the next stairs", () => {
    const game = descended({ seed: "stick" });
    const lob = KNACKS.find(({ name }) => name === "lob");
    game.hero.inventory = [itemOf(items.get("wand of ball lightning"), { letter: "a", charges: 0 })];
    game.sheet.pending = { type: "knack", offers: [lob] };
    act(game, parseAction("choose lob"));
    expect(game.hero.inventory[0].charges).toBe(2);
    relocate(game, game.hero, game.level.exits[0].square);
    act(game, { verb: "descend" });
    expect(game.hero.inventory[0].charges).toBe(4);
  });

  it("starts each role with a knack of its own", () => {
    const first = ROLES.flatMap((role) => newGame({ seed: "roles", role }).sheet.knacks);
    expect(new Set(first).size).toBe(ROLES.length);
  });

  it("belongs to standard alone", () => {
    const { sheet, hero } = descended({ seed: "real", rules: rulesets.get("nethack-3.6.7") });
    expect([sheet.pending, sheet.knacks, hero.properties & Property.Telepathy]).toEqual([null, [], 0]);
  });
});
