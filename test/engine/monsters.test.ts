import { describe, expect, it } from "vitest";
import { scenario } from "../support/scenario.js";

const TOUGH = "[hero]\nhp = 9000\n";
const meet = (rows, monster, more = "", hero = "", seed = "test") =>
  scenario(rows, `${TOUGH}${hero}\n[legend.a]\nmonster = "${monster}"\n${more}`, seed);
const waits = (count) => Array(count).fill("wait");
const first = (room) => room.game.level.monsters[0];

describe("moving", () => {
  it.each([
    ["tesla monster", 5],
    ["jackal", 12],
    ["fire ant", 18],
  ])("takes a %s %i squares in 12 turns", (monster, speed) => {
    const room = meet([`@${".".repeat(27)}a`], monster);
    room.play(...waits(12));
    expect(room.where(first(room))).toBe(`${28 - speed},0`);
  });

  it("finds the way round a wall, and opens a door if it has hands", () => {
    const rows = ["@|a", ".|.", ".+."];
    expect(
      meet(rows, "soldier")
        .play(...waits(9))
        .join(),
    ).toMatch(/soldier (hits|misses) you/);
    expect(meet(rows, "jackal").play(...waits(9))).toEqual([]);
  });

  it("crosses water only by flying, and keeps an eel in it", () => {
    const end = (monster, terrain) => {
      const room = meet(["@.}}a"], monster, `terrain = "${terrain}"`);
      room.play(...waits(6));
      return room.where(first(room));
    };
    expect([end("jackal", "floor"), end("raven", "floor"), end("giant eel", "moat")]).toEqual(["4,0", "1,0", "2,0"]);
  });

  it("wakes a dozing monster at the sight of the hero, and a sleeping one only by noise or harm", () => {
    expect(meet(["@...a"], "jackal", 'alertness = "dozing"').play(...waits(100))).toContain("The jackal wakes.");
    const sleeper = meet(["@...a.........."], "troll", 'alertness = "sleeping"\nac = 11');
    expect(sleeper.play(...waits(20))).toEqual([]);
    expect(sleeper.play("zap magic missile e")).toContain("The troll wakes.");
  });

  it("makes a blind monster grope, and stop zapping", () => {
    const room = meet(
      [".......", "@.....a", "......."],
      "soldier",
      'statuses = { blind = 99 }\ninventory = ["wand of fire"]',
    );
    expect(room.play(...waits(6))).toEqual([]);
  });

  it("holds a weeping archangel while it is seen, until a flash blinds the hero", () => {
    const room = meet(["|@......a"], "weeping archangel", "hp = 900");
    room.play(...waits(5));
    expect(room.where(first(room))).toBe("8,0");
    room.play("zap lightning w", ...waits(5));
    expect(room.where(first(room))).toBe("2,0");
  });

  it("regenerates a troll", () => {
    const room = meet(["@|a"], "troll", "hp = 5\nmax_hp = 30");
    room.play(...waits(10));
    expect(first(room).hp).toBe(15);
  });
});

describe("geometry", () => {
  const HALL = ["..........", "@.......a.", ".........."];

  it("keeps an intelligent monster out of the hero's lines as it comes, but not a beast", () => {
    const rowAfterThreeTurns = (monster) => {
      const room = meet(HALL, monster);
      room.play(...waits(3));
      return room.where(first(room));
    };
    expect([rowAfterThreeTurns("troll"), rowAfterThreeTurns("jackal")]).toEqual([
      expect.stringMatching(/^5,[02]$/),
      "5,1",
    ]);
  });
});

describe("belongings", () => {
  const hurt = (item) => meet(["@.a............."], "soldier", `hp = 5\nmax_hp = 90\ninventory = ["${item}", "bag"]`);

  it("are used to heal, teleport or dig away when hurt", () => {
    expect(hurt("potion of healing").play(...waits(2))).toContain("The soldier's wounds close.");
    expect(hurt("scroll of teleportation").play(...waits(2))).toContain("The soldier vanishes!");
    const digger = hurt("wand of digging");
    digger.play(...waits(2));
    expect([digger.game.level.monsters, digger.game.level.items, digger.terrain(2, 0)]).toEqual([[], [], "pit"]);
  });

  it("are picked up by monsters with the wit to use them", () => {
    const said = (monster) => meet(["@....a"], monster, 'items = ["wand of lightning"]').play(...waits(2));
    expect(said("Cyclops")).toEqual(["The Cyclops picks up a wand of lightning (6).", "The Cyclops aims a wand!"]);
    expect(said("jackal")).toEqual([]);
  });
});

describe("blows", () => {
  it("land when 10 + AC + level beats a d20", () => {
    const said = meet(["@a"], "jackal", "", "ac = 1").play(...waits(2000));
    expect(said.filter((text) => text.includes("bites")).length / 2000).toBeCloseTo(0.5, 1.2);
  });

  it("kill, and name the killer", () => {
    const room = scenario(["@a"], '[hero]\nhp = 1\n[legend.a]\nmonster = "minotaur"');
    expect(room.play("wait")).toContain("You die.");
    expect([room.game.outcome, room.refusal("wait")]).toEqual([
      { type: "died", killer: "minotaur", means: "claw" },
      "game over",
    ]);
  });

  it("of an eel grip first, and drown only three actions later", () => {
    for (let seed = 0; seed < 20; seed++) {
      const room = meet(["@a"], "giant eel", 'terrain = "pool"', "", seed);
      while (room.game.sheet.heldBy === 0) room.play("wait");
      const gripped = room.game.actions;
      while (room.game.outcome === null) room.play("wait");
      expect(room.game.outcome.means).toBe("drowning");
      expect(room.game.actions - gripped).toBeGreaterThanOrEqual(3);
    }
  });

  it("of an eel cannot drown once it is stranded, nor grip a hero with free action", () => {
    const stranded = meet(["@a.............."], "giant eel", 'terrain = "pool"\nhp = 900');
    while (stranded.game.sheet.heldBy === 0) stranded.play("wait");
    stranded.play("zap fire e", ...waits(100));
    const free = meet(
      ["@a"],
      "giant eel",
      'terrain = "pool"',
      'inventory = [{ item = "ring of free action", worn = true }]',
    );
    free.play(...waits(100));
    expect([stranded.game.outcome, free.game.outcome]).toEqual([null, null]);
  });

  it("of a green slime start the sliming, and it leaves a glob", () => {
    const room = meet(["|@a......."], "green slime", "hp = 1");
    expect(room.play(...waits(4))).toContain("Slime takes hold of you! Only fire will stop it.");
    room.play("zap fire w");
    expect([room.hero.statuses.sliming, room.game.level.items[0].item.kind.name]).toEqual([0, "glob of green slime"]);
  });

  it("can blind and paralyse", () => {
    expect(meet(["@a"], "raven").play(...waits(5))).toContain("Everything goes dark!");
    expect(meet(["@a"], "Archon").play("wait")).toContain("Everything goes dark!");
    expect(meet(["@a"], "ghoul mage").play(...waits(15))).toContain("You cannot move!");
  });
});
