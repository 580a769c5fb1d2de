import { describe, expect, it } from "vitest";
import { perilWarning } from "../../src/play/peril.js";
import { blowsFrom } from "../../src/play/scene/blows.js";
import { intentsOf } from "../../src/play/scene/intents.js";
import { scenario } from "../support/scenario.js";
import { kit, openGame } from "./support.js";

const FIELD = ["..............", "b@..a.........", ".............."];
const PACK = '"wand of death", "potion of oil", "potion of extra healing", "scroll of teleportation"';
const SHOOTER = 'monster = "soldier"\nac = 20\ninventory = ["wand of fire"]';
const QUESTION = /about \d+% FATAL, at \d+ HP/;

/** A soldier has committed to a shot along the hero's row, or another monster to a bolt. */
function underFire({ hp = 8, rows = FIELD, shooter = SHOOTER, threat = "wand" } = {}) {
  const world = scenario(
    rows,
    `${kit(PACK, "hp = 90", shooter)}${rows === FIELD ? '[legend.b]\nmonster = "jackal"' : ""}`,
  );
  world.hero.hp = hp;
  Object.assign(world.at(rows[1].indexOf("a"), 1), { threat, mark: world.hero.square });
  return { ...world, ...openGame(world.game) };
}

describe("a committed attack that may well kill", () => {
  it.each([
    ["a blow at another", "h"],
    ["a step along its path", "l"],
    ["a wait", "."],
    ["a drink", "qb"],
    ["a shot elsewhere", "zakk"],
  ])("is asked about once before %s, and no direction key answers", (_, keys) => {
    const { screen, game } = underFire();
    screen.type(keys);
    screen.press(..."yYnNhjklub", "left", "right", "left");
    expect([screen.text, game.actions]).toEqual([expect.stringMatching(QUESTION), 0]);
    screen.press("!");
    expect(game.actions).toBe(1);
  });

  it.each(["escape", "enter"])("costs nothing if the answer is %s", (key) => {
    const { screen, game } = underFire();
    screen.press(".", "left", key);
    expect([screen.text, game.actions]).toEqual([expect.not.stringMatching(QUESTION), 0]);
  });

  it.each([
    ["a step off its path", "k", {}],
    ["a shot that probably stops it", "zall", {}],
    ["a blow that probably stops it", "l", { rows: ["...", "@a.", "..."], shooter: `${SHOOTER}\nhp = 1` }],
    ["a drink that heals enough", "qc", { hp: 18 }],
    ["a teleport", "rd", {}],
    ["a wait in good health", ".", { hp: 90 }],
  ])("is not asked about before %s", (_, keys, setup) => {
    const { screen, game } = underFire(setup);
    screen.type(keys);
    expect(game.actions).toBe(1);
  });

  it.each(["k", "K"])("still counts after %s if it is a bolt, which follows", (key) => {
    const { screen, game } = underFire({ hp: 2, shooter: 'monster = "dragonette"', threat: "bolt" });
    screen.press(key);
    expect([screen.text, game.actions]).toEqual([expect.stringMatching(QUESTION), 0]);
  });
});

describe("blows that will probably kill", () => {
  const ELBERETH = '[legend."@"]\nengraving = "Elbereth"';
  const BLOWS = /about \d+% FATAL, at 4 HP\. Likeliest end:[\s\S]*troll/;

  function beside({ hp = 4, rows = [".....", ".@a..", "....."], enemy = "", energy = 0 } = {}) {
    const world = scenario(rows, kit(PACK, "hp = 90", `monster = "troll"\nac = 20\n${enemy}`));
    world.hero.hp = hp;
    world.game.level.monsters[0].energy = energy;
    return { ...world, ...openGame(world.game) };
  }

  it.each([
    ["a wait", ".", {}],
    ["a weak blow", "l", {}],
    ["a step that stays in reach", "k", {}],
    ["a step into reach", "l", { rows: [".....", "@.a..", "....."] }],
    ["a wait two squares from a fast one", ".", { rows: ["@.a.."], enemy: "statuses = { fast = 9 }", energy: 6 }],
    ["a blow that smudges an Elbereth", "l", { enemy: ELBERETH }],
  ])("are asked about before %s", (_, keys, setup) => {
    const { screen, game } = beside(setup);
    screen.type(keys);
    expect([screen.text, game.actions]).toEqual([expect.stringMatching(BLOWS), 0]);
    screen.press("!");
    expect(game.actions).toBe(1);
  });

  it.each([
    ["a step out of reach", "h", {}],
    ["a shot that probably kills", "zall", { rows: [`@a${".".repeat(20)}`] }],
    ["a blow that probably kills", "l", { enemy: "hp = 1" }],
    ["a drink that heals enough", "qc", {}],
    ["a wait beside a sleeper", ".", { enemy: 'alertness = "sleeping"' }],
    ["a wait two squares from a slow one", ".", { rows: ["@.a.."] }],
    ["a blow from a burned Elbereth", "l", { enemy: `${ELBERETH}\nburned = true` }],
    ["a wait in good health", ".", { hp: 90 }],
  ])("are not asked about before %s", (_, keys, setup) => {
    const { screen, game } = beside(setup);
    screen.type(keys);
    expect(game.actions).toBe(1);
  });
});

it("gives an attack's whole damage, however few HP are left", () => {
  const damageAt = (hp) => intentsOf(underFire({ hp }).view())[0].hero.damage;
  expect(damageAt(1)).toBeCloseTo(damageAt(90));
});

it("raises the alarm when a green slime is about to touch", () => {
  const shown = (row) =>
    openGame(scenario([row], kit("", "hp = 90", 'monster = "green slime"\nstatuses = { fast = 9 }')).game);
  const textOf = (row) => {
    const { screen } = shown(row);
    screen.press(".");
    return screen.text;
  };
  expect([textOf("@a"), textOf("@......a")]).toEqual([
    expect.stringContaining("SLIME!"),
    expect.not.stringContaining("SLIME!"),
  ]);
});

it("asks in a puzzle only if the turn kills without luck", () => {
  const asked = (hp, isSteady) => {
    const world = scenario(["@a"], kit("", `hp = ${hp}\nac = 20`, 'monster = "troll"'));
    return perilWarning({ ...world.view(), isSteady }, { verb: "wait" });
  };
  expect([asked(21, false), asked(21, true), asked(9, true)]).toEqual([
    expect.stringMatching(/about [1-5]\d% FATAL/),
    null,
    expect.stringContaining("100% FATAL"),
  ]);
});

it("asks before a scroll whose question would let the enemies strike", () => {
  const world = scenario(["@a"], kit('"scroll of charging", "wand of fire"', "hp = 3", 'monster = "troll"'));
  expect(perilWarning(world.view(), { verb: "read", letter: "a", choice: null })).toContain("FATAL");
});

it("foretells what a fiery blow bursts in the pack, even for a hero who resists the blow", () => {
  const loss = (inventory) => {
    const hero = `[hero]\nhp = 900\nproperties = ["fire resistance"]\ninventory = [${inventory}]`;
    const build = (seed) => scenario(["@a"], `${hero}\n[legend.a]\nmonster = "firefly"\nhp = 900`, seed);
    const lost = Array.from({ length: 300 }, (_, seed) => {
      const world = build(seed);
      world.play("wait");
      return 900 - world.hero.hp;
    });
    const view = build(0).view();
    return { foretold: blowsFrom(view, view.monsters[0]), mean: lost.reduce((sum, each) => sum + each) / lost.length };
  };
  expect(loss("")).toEqual({ foretold: 0, mean: 0 });
  const { foretold, mean } = loss('{ item = "potion of water", count = 9 }');
  expect(mean).toBeGreaterThan(2);
  expect(Math.abs(foretold - mean)).toBeLessThan(1.5);
});

it.each([
  ['monster = "powder keg"', "it bursts over you for 6d6", 0],
  ['monster = "gas spore"\nhp = 900', "You", 1],
])("asks before a blow only if it may set off a burst: %j", (target, text, actions) => {
  const world = scenario(["@a"], kit("", "hp = 90", target));
  const { screen } = openGame(world.game);
  screen.press("l");
  expect([screen.text.replace(/[\s│]+/g, " "), world.game.actions]).toEqual([expect.stringContaining(text), actions]);
});

it("adds up attacks that kill only together, in the sidebar and in the question", () => {
  const world = scenario(["......a", "@.....a", "......a"], kit("", "hp = 90", 'monster = "sapper"'));
  for (const y of [0, 1, 2]) Object.assign(world.at(6, y), { threat: "ball", mark: world.hero.square });
  world.hero.hp = 25;
  const { screen } = openGame(world.game);
  expect(screen.text).toMatch(/DEADLY.next.turn.~3\d/);
  expect(screen.text).not.toContain("FATAL");
  screen.press(".");
  expect([screen.text, world.game.actions]).toEqual([expect.stringMatching(/about [6-9]\d% FATAL, at 25 HP/), 0]);
});

describe("an enemy's intent", () => {
  it("is a bomb where a sapper lobs it, and shows on ice without colour", () => {
    const world = scenario(["IIIIIII.", "II@IIIIa", "IIIIIII."], kit("", "", 'monster = "sapper"'));
    const { screen } = openGame(world.game);
    screen.press(".");
    expect(screen.text).toMatch(/sapper +bomb.*lights a bomb!.*Sapper's bomb: hits you/s);
    expect(screen.rows.slice(0, 18).join("").match(/\*/g).length).toBeGreaterThan(3);
  });

  it("says when its odds are only estimated", () => {
    const rows = ["-------", "|bbbbb|", "|b@.ab|", "|bbbbb|", "-------"];
    const among = (monster) => {
      const world = scenario(rows, `${kit("", "hp = 900", SHOOTER)}[legend.b]\nmonster = "${monster}"\nhp = 20`);
      Object.assign(world.at(4, 2), { threat: "wand", mark: world.hero.square });
      return openGame(world.game).screen.text;
    };
    expect(among("gas spore")).toContain("(estimate)");
    expect(among("troll")).not.toContain("(estimate)");
  });
});

describe("a held direction key", () => {
  it("stops short of an attack's way, until the player agrees", () => {
    const { game, hero } = scenario(["@......a"], kit(PACK, "hp = 900", SHOOTER));
    const { screen } = openGame(game);
    screen.press(..."llllllll");
    expect([screen.text, hero.hp]).toEqual([
      expect.stringContaining("Walk on, into the way of the wand of fire?"),
      900,
    ]);
    const { actions } = game;
    screen.press("!");
    expect(game.actions).toBe(actions + 1);
  });
});

describe("a bolt, which follows the hero", () => {
  const aimedAt = (rows) => underFire({ hp: 90, rows, shooter: 'monster = "brigand"', threat: "bolt" }).screen.text;

  it("has the steps into cover named", () => {
    expect(aimedAt(["........", ".......a", "........", ".@.|....", "........"])).toMatch(/get clear: [↙↓↘←→ ]+$/m);
  });

  it("leaves no step clear in the open", () => {
    expect(aimedAt(["........", ".@.....a", "........"])).toContain("No step gets clear.");
  });
});

it("calls the harm that is coming deadly when it is, in words and not in colour alone", () => {
  const beside = (hp) => openGame(scenario(["@a"], kit(PACK, `hp = ${hp}`, 'monster = "troll"')).game).screen.text;
  expect(beside(2)).toContain("DEADLY next turn");
  expect(beside(90)).toContain("Blows next turn");
});
