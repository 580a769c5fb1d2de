import { describe, expect, it } from "vitest";
import { distance } from "../../src/core/grid.js";
import { scenario } from "../support/scenario.js";

const HERO = "[hero]\nhp = 9000\nac = 11\n";
const monster = (glyph, name, more = "") => `[legend.${glyph}]\nmonster = "${name}"\n${more}\n`;
const waits = (count) => Array(count).fill("wait");
const ZAPPER = monster("a", "troll", 'hp = 900\nac = 11\ninventory = ["wand of fire"]');
const count = (messages, text) => messages.filter((message) => message.includes(text)).length;

describe("a zapper", () => {
  const HALL = ["+@....a.+", "........."];

  it("commits to a direction, and fires there after the hero's next action", () => {
    const room = scenario(HALL, HERO + ZAPPER);
    expect(room.play("wait")).toEqual(["The troll aims a wand!"]);
    expect(room.odds("6,0: unleash").creatures["1,0"].hit).toBe(1);
    expect(room.play("move s")[0]).toBe("The troll zaps a wand!");
    expect(room.hero.hp).toBe(9000);
  });

  it("banks its shot round one of its own", () => {
    const screen = monster("b", "jackal", "statuses = { paralysed = 99 }");
    const room = scenario(["-------", ".......", ".@b..a.", "+++++++"], HERO + ZAPPER + screen);
    room.play("wait");
    const { creatures } = room.odds("5,2: unleash");
    expect([creatures["1,2"].hit > 0.9, creatures["2,2"]]).toEqual([true, undefined]);
  });

  it("fires before anyone moves, so a monster in the way takes the ray", () => {
    const aimed = `${ZAPPER}threat = "wand"\nmark = [-1, 0]\n`;
    const room = scenario(["..b..a.", "@......"], HERO + aimed + monster("b", "jackal", "ac = 11"));
    expect(room.play("wait")).toContain("The jackal is killed!");
  });

  it("loses its shot to a bank shot, and to lightning's flash, but not to a straight hit", () => {
    const aimed = `${ZAPPER}threat = "wand"\nmark = [-1, 0]\n`;
    const fires = (shot) => count(scenario(["-----", "+@.a+", "....."], HERO + aimed).play(shot), "zaps a wand");
    expect(["zap magic missile ne", "zap lightning e", "zap magic missile e"].map(fires)).toEqual([0, 0, 1]);
  });
});

describe("a missile", () => {
  it("is a ball aimed beside the hero, which one step escapes", () => {
    const rows = [".........", ".........", "..@....a.", ".........", "........."];
    const hurler = monster("a", "tesla monster", "statuses = { trapped = 99 }");
    const hurt = ["n", "ne", "e", "se", "s", "sw", "w", "nw", null].map((way) => {
      const room = scenario(rows, HERO + hurler);
      while (room.game.level.monsters[0].threat === null) room.play("wait");
      return count(room.play(way ? `move ${way}` : "wait"), "hits you");
    });
    expect([hurt.includes(0), hurt.at(-1)]).toEqual([true, 1]);
  });

  it("is a bolt that follows the hero, until something is in the way", () => {
    const shooter = monster("a", "brigand", 'threat = "bolt"');
    const hits = (way) => count(scenario([".@..a", "....."], HERO + shooter).play(`move ${way}`), "hits you");
    expect(hits("s")).toBe(1);
    const covered = scenario([".-..a", "@...."], HERO + shooter);
    expect(count(covered.play("move n"), "hits you")).toBe(0);
  });
});

describe("a caster", () => {
  const SHAMAN = monster("k", "kobold shaman", "level = 2\nstatuses = { trapped = 99 }");

  it("of level 2 leaps over its pack, and sets the brain on fire 64% of the time", () => {
    const room = scenario(["@.d.k"], `${HERO + SHAMAN}threat = "psi bolt"\n${monster("d", "jackal")}`);
    expect(room.simulate("4,0: unleash").messages["Your brain is on fire!"]).toBeCloseTo(23 / 36, 1);
    expect(room.play("wait")[0]).toBe("The kobold shaman leaps over its pack!");
    expect(room.at(1, 0).species.name).toBe("kobold shaman");
  });

  it("does not leap to an escort that is out of sight, or that a warp brings in the same turn", () => {
    const holding = `${HERO + SHAMAN}threat = "psi bolt"\n`;
    const leaps = (rows, mate) => count(scenario(rows, holding + mate).play("wait"), "leaps");
    const jackal = monster("d", "jackal", "statuses = { trapped = 99 }");
    expect([leaps(["..d..", ".....", "@...k"], jackal), leaps(["..d..", "-----", "@...k"], jackal)]).toEqual([1, 0]);
    expect(leaps(["......L", "@...k.."], monster("L", "lich", 'threat = "psi bolt"\nmark = [-6, 0]'))).toBe(0);
  });

  it("holds its spell until one of its pack is near the hero, and then Elbereth does not stop it", () => {
    const holding = `${HERO + SHAMAN}threat = "psi bolt"\n`;
    const ward = '[legend."@"]\nengraving = "Elbereth"\nburned = true\n';
    const casts = (rows) =>
      count(scenario(rows, holding + monster("d", "jackal") + ward).play(...waits(3)), "psi bolt costs");
    expect([casts(["@...k"]), casts(["@.d.k"])]).toEqual([0, 1]);
  });

  const LICH = monster("L", "lich", 'level = 1\nhp = 900\nac = 11\nthreat = "psi bolt"\nmark = [-4, -1]');
  const CRYPT = ["..@...+.", ".......L"];

  it("that is covetous warps to its mark, and casts only if the hero is still beside it", () => {
    const [stays, steps] = ["wait", "move w"].map((action) => {
      const room = scenario(CRYPT, HERO + LICH);
      room.play(action);
      return [room.at(3, 0)?.species.name, room.hero.hp < 9000];
    });
    expect([stays, steps]).toEqual([
      ["lich", true],
      ["lich", false],
    ]);
  });

  it("is dragged in and sent reeling by a shot through its mark", () => {
    const room = scenario(CRYPT, HERO + LICH);
    expect(room.odds("zap fire e").creatures["7,1"].hit).toBe(1);
    room.play("zap fire e");
    expect([room.at(3, 0).hp < 900, room.hero.hp]).toEqual([true, 9000]);
  });

  it("warns of a spell that could take half of the hero's HP, even from the next square", () => {
    const adjacent = (hp) => scenario(["@k"], `[hero]\nhp = ${hp}\n${SHAMAN}`).play(...waits(2));
    expect(adjacent(24)).toEqual(["The kobold shaman gathers a psi bolt!"]);
    expect(count(adjacent(25), "psi bolt costs you")).toBe(1);
  });
});

describe("reeling", () => {
  it.each(["troll", "Grund"])("never keeps a %s from acting, however often it is banked at", (name) => {
    const room = scenario(
      ["+@a|"],
      `${HERO}properties = ["magic resistance"]\n${monster("a", name, "hp = 9000\nac = 11")}`,
    );
    const told = room.play(...Array(20).fill("zap magic missile e"));
    expect(count(told, "reels")).toBeGreaterThanOrEqual(4);
    expect(told.filter((text) => /^(The troll|Grund) (hits|misses) you/.test(text)).length).toBeGreaterThanOrEqual(5);
  });

  it("belongs to standard alone", () => {
    const room = scenario(["+@a|"], `rules = "nethack-3.6.7"\n${HERO}${monster("a", "troll", "hp = 9000\nac = 11")}`);
    expect(count(room.play("zap magic missile e"), "reels")).toBe(0);
  });
});

describe("a band", () => {
  const dozer = monster("d", "jackal", 'alertness = "dozing"');

  it("wakes together, even out of the hero's sight", () => {
    const room = scenario(["@|a.d.d|....d"], HERO + dozer + monster("a", "jackal", "statuses = { trapped = 99 }"));
    room.play(...waits(2));
    expect(room.game.level.monsters.map(({ alertness }) => alertness)).toEqual(["awake", "awake", "awake", "dozing"]);
  });

  it("hears a shot while it dozes, but not while it sleeps", () => {
    const room = scenario(["s...|@|d"], HERO + dozer + monster("s", "jackal", 'alertness = "sleeping"'));
    room.play("zap magic missile e");
    expect(room.game.level.monsters.map(({ alertness }) => alertness)).toEqual(["sleeping", "awake"]);
  });
});

describe("a sapper", () => {
  it("lobs a bomb over its own pack, which a step escapes and the pack does not", () => {
    const screen = monster("b", "troll", "hp = 900\nstatuses = { paralysed = 99 }");
    const room = scenario(["...b...", ".@.b..a", "...b..."], HERO + monster("a", "sapper") + screen);
    room.play("wait");
    expect(room.odds("6,1: unleash").creatures["1,1"].damage).toBeCloseTo(10.5);
    const { creatures } = room.odds("6,1: hurl 2,1");
    expect(Object.keys(creatures).sort()).toEqual(["1,1", "3,0", "3,1", "3,2"]);
  });

  it("needs no line to the hero, and shows itself when it commits", () => {
    const room = scenario(["...|...", ".@.|..a", "...|..."], HERO + monster("a", "sapper"));
    expect(room.view().monsters).toEqual([]);
    room.play("wait");
    expect(room.view().monsters.map(({ threat }) => threat)).toEqual(["ball"]);
  });
});

describe("a flanker", () => {
  it("steps away from its packmate where another step is as short", () => {
    const gapAfterStep = (properties) => {
      const pack = monster("a", "jackal", `properties = ${JSON.stringify(properties)}`);
      const room = scenario([".......", "......a", "@.....a", ".......", "......."], HERO + pack);
      room.play("wait", "wait");
      const [one, other] = room.game.level.monsters.map(({ square }) => square);
      return distance(room.game.level, one, other);
    };
    expect([gapAfterStep([]), gapAfterStep(["flanking"]) > 1]).toEqual([1, true]);
  });
});
