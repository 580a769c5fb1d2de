import { describe, expect, it } from "vitest";
import { rulesets } from "../../src/content/rulesets.js";
import { removeMonster } from "../../src/engine/death.js";
import { cloneGame } from "../../src/engine/game.js";
import { blowChance } from "../../src/engine/hero/melee.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { assessShot } from "../../src/play/aiming/preview.js";
import { play } from "../../src/play/play.js";
import { newGame } from "../../src/play/start/new-game.js";
import { scenario, shareOf } from "../support/scenario.js";

describe("ice", () => {
  it("gives its whole warning to a hero who steps on it just before it thaws", () => {
    const room = scenario(["|@P|"]);
    room.play("zap cold e");
    const [{ square }] = room.game.level.thaws;
    room.hero.hp = room.hero.maxHp;
    room.game.level.thaws = [{ square, turn: room.game.turn + 1 }];
    const messages = room.play("move e", "wait", "wait", "wait", "wait");
    expect(messages).toEqual(Array(5).fill("The ice under you is about to give way!"));
    expect(room.play("wait")).toContain("You crawl out, dripping.");
  });

  it("never leaves a hero in the dungeon stranded, as one who is cut off from the stairs can swim", () => {
    const after = (rows) => {
      const room = scenario(rows);
      room.game.sandbox = false;
      room.play("move e");
      return room.where();
    };
    expect([after(["@PPP.>"]), after(["@PPP.>", ".PPP..", "......"])]).toEqual(["4,0", expect.stringMatching(/^0,/)]);
  });

  it("does not melt under the reader of a scroll of fire, who may not have known it", () => {
    const room = scenario(["I@I"], '[hero]\nhp = 1\nterrain = "ice"\ninventory = ["scroll of fire"]');
    room.play("read a");
    expect([0, 1, 2].map((x) => room.terrain(x, 0))).toEqual(["pool", "ice", "pool"]);
    expect(room.game.outcome).toBeNull();
  });

  it("frees a hero who falls through it from an eel's grip", () => {
    const room = scenario(
      ["a@.|"],
      '[hero]\nterrain = "ice"\nproperties = ["fire resistance"]\n[legend.a]\nmonster = "giant eel"\nterrain = "moat"\nhp = 900',
    );
    room.game.sheet.heldBy = room.at(0, 0).id;
    room.play("break fire");
    expect([room.where(), room.game.sheet.heldBy]).toEqual(["2,0", 0]);
  });
});

describe("a victory", () => {
  const finale = (hero) => {
    const room = scenario(
      [".@a."],
      `[hero]\n${hero}\ninventory = [{ item = "wand of lightning", charges = 8 }]\n[legend.a]\nmonster = "Demogorgon"\nhp = 1`,
    );
    room.game.sandbox = false;
    return { messages: room.play("break a"), outcome: room.game.outcome.type };
  };

  it("is told last and by name, even to a blind hero", () => {
    const { messages, outcome } = finale("hp = 900\nstatuses = { blind = 9 }");
    expect([messages.at(-1), outcome]).toEqual([
      "With Demogorgon gone, the dungeon falls silent. You have won!",
      "won",
    ]);
  });

  it("is not announced to a hero who dies of the same blast", () => {
    const { messages, outcome } = finale("hp = 1");
    expect([messages.join(" ").includes("won"), outcome]).toEqual([false, "died"]);
  });
});

describe("a broken mirror", () => {
  it("opens the way at once, in a game played on as in one resumed", () => {
    const room = scenario(
      ["-------", "|@m...|", "-----.|", "    |.|", "    |a|"],
      '[legend.m]\nmonster = "mirror"\nhp = 1\n[legend.a]\nmonster = "jackal"',
    );
    const jackal = room.at(5, 4);
    room.play("wait");
    expect(room.where(jackal)).toBe("5,4");
    const resumed = cloneGame(room.game);
    for (const game of [room.game, resumed]) play(game, parseAction("zap lightning bolts 2,1"));
    expect([room.at(2, 1), room.where(jackal)]).toEqual([null, "5,3"]);
    expect(stateHash(resumed)).toBe(stateHash(room.game));
  });
});

describe("a readied stick", () => {
  it("cannot be shot out of the hero's hand before it is aimed", () => {
    const room = scenario(
      ["@.a"],
      '[hero]\ninventory = ["staff of firebolts"]\n[legend.a]\nmonster = "soldier"\ninventory = ["wand of lightning"]',
    );
    room.play("ready a");
    expect([room.refusal("2,0: zap a w"), room.refusal("zap a cancel")]).toEqual(["aim first", null]);
  });
});

describe("a cancelled aim", () => {
  it("costs neither mana nor a potion", () => {
    const room = scenario(["@.."], '[hero]\nrole = "Flame Mage"');
    const before = stateHash(room.game);
    const throwing = `throw ${room.item("potion of healing").letter} cancel`;
    expect([room.refusal("cast fireball cancel"), room.refusal(throwing)]).toEqual(["not a stick", "not a stick"]);
    expect(stateHash(room.game)).toBe(before);
  });
});

describe("a green slime", () => {
  it("wakes the sleeper whom it infects, in time for a cure", () => {
    const bedroom = (seed) =>
      scenario(["@a"], '[hero]\nstatuses = { asleep = 99 }\n[legend.a]\nmonster = "green slime"', seed);
    const wakesInTime = (room) => room.play("wait") && room.hero.statuses.sliming === 9;
    expect(shareOf(20, bedroom, wakesInTime)).toBe(1);
  });
});

describe("an eel's grip", () => {
  it("bars the stairs, until a ring of free action is put on", () => {
    const room = scenario(
      ["a@"],
      '[hero]\nhp = 900\nterrain = "stairs down"\ninventory = ["ring of free action"]\n[legend.a]\nmonster = "giant eel"\nterrain = "moat"',
    );
    room.game.sheet.heldBy = room.at(0, 0).id;
    expect(room.refusal("descend")).toBe("stuck");
    room.play("wear a", "descend");
    expect([room.game.level.place.depth, room.game.sheet.heldBy]).toEqual([2, 0]);
  });
});

describe("a summoner", () => {
  it("runs out of help, however much of it is killed", () => {
    const room = scenario(
      ["...", ".@a", "..."],
      '[hero]\nhp = 100000\nproperties = ["magic resistance"]\n[legend.a]\nmonster = "titan"\nlevel = 18',
    );
    for (let casts = 0; casts < 600; casts++) {
      room.play("2,1: cast");
      for (const helper of room.game.level.monsters.slice(1)) removeMonster(room.game, helper);
    }
    expect(room.game.level.nextId).toBeGreaterThan(40);
    expect(room.game.level.nextId).toBeLessThanOrEqual(42);
  });
});

describe("the preview", () => {
  it("goes by the AC that a map gives a monster", () => {
    const room = scenario(["@.a+"], '[legend.a]\nmonster = "soldier"\nac = 0');
    expect(assessShot(room.view(), parseAction("zap fire e")).monsters[0].hit).toBeCloseTo(0.8);
  });
});

it("the hero's blows never miss in the dungeon, but may under a real game's rules", () => {
  const chanceUnder = (name) => {
    const game = newGame({ seed: "blows", rules: rulesets.get(name) });
    return Math.min(...game.level.monsters.map((who) => blowChance(game, who)));
  };
  expect([chanceUnder("standard"), chanceUnder("nethack-3.6.7") < 1]).toEqual([1, true]);
});

it("in the dungeon a dozer behind a wall hears no shot or blast, though one as near in the open does", () => {
  const rows = ["d|......", ".|......", ".|.@...d", ".|......", ".|......", ".|......", ".|......", "........"];
  const pack = '[hero]\nhp = 900\ninventory = ["wand of ball lightning"]';
  const room = scenario(rows, `${pack}\n[legend.d]\nmonster = "jackal"\nalertness = "dozing"`);
  room.game.sandbox = false;
  room.play("zap a 4,5");
  expect(room.game.level.monsters.map(({ alertness }) => alertness)).toEqual(["dozing", "awake"]);
});
