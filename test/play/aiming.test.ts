import { describe, expect, it } from "vitest";
import { finish } from "../../src/core/work.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { assessShot } from "../../src/play/aiming/preview.js";
import { bestWeapon, surveyJob, surveyOf } from "../../src/play/aiming/shots.js";
import { scenario, shareOf } from "../support/scenario.js";
import { kit, openGame, playOn, ROOM } from "./support.js";

const BANK = ["-------------", "|...........|", "|...........|", "|.@...a.....|", "|...........|", "-------------"];
const LINE = [`@...a${".".repeat(15)}`];
const CLOSET = ["----", "|.@|", "----"];
const LIGHTNING = '{ item = "wand of lightning", charges = 5 }';
const BALL = '{ item = "wand of ball lightning", charges = 5 }';

describe("the preview", () => {
  it("starts with the wand, and shows the path, the bounce and each chance without colour", () => {
    const { screen } = playOn(BANK, kit(LIGHTNING, "", 'monster = "soldier"'));
    screen.press("z", "a");
    expect(screen.text).toContain("Aiming east.");
    expect(screen.text).toMatch(/@ -{6}p/);
    screen.press("n");
    expect(screen.text).toContain("Aiming south-east.");
    expect(screen.text).toMatch(/\\ · \//);
    expect(screen.text).toContain("─♦─");
    expect(screen.text).toMatch(/p soldier +9\d +\d+ +\d+\n.*reels \d+%/);
  });

  it("marks in the compass each direction that is only estimated", () => {
    const rows = ["---------", "|.....a.|", "|.a.@.a.|", "|.......|", "---------"];
    const compassWith = (knacks) => {
      const { screen } = playOn(rows, kit(LIGHTNING, `knacks = [${knacks}]`, 'monster = "soldier"'));
      screen.press("z", "a");
      return screen.text;
    };
    expect(compassWith('"backhand", "fork", "glide"')).toMatch(/l→~.*~ estimate/s);
    expect(compassWith("")).not.toContain("~");
  });

  it("costs no turn and no random draw", () => {
    const { screen, game } = playOn(ROOM, kit(`${LIGHTNING}, ${BALL}`));
    const before = stateHash(game);
    screen.press("z", "a", ..."ukyhbjn.", "tab", "escape", ";", "z", "b", ..."hhk", "tab", "escape");
    expect(screen.text).not.toContain("Aiming");
    expect(stateHash(game)).toBe(before);
  });

  it.each(["l l", "enter", "k l l", "k tab enter"])("fires on %s", (typed) => {
    const keys = typed.split(" ");
    const { screen, item } = playOn(LINE, kit(LIGHTNING, "", 'monster = "jackal"'));
    screen.press("z", "a", ...keys.slice(0, -1));
    expect(item("wand of lightning").charges).toBe(5);
    screen.press(keys.at(-1));
    expect(item("wand of lightning").charges).toBe(4);
    expect(screen.text).toContain("kills the jackal");
  });

  it("aims and fires by mouse", () => {
    const { screen, item } = playOn(LINE, kit(LIGHTNING, "", 'monster = "jackal"'));
    screen.clickOn("z zap");
    screen.clickOn("wand of lightning (5)");
    const { x, y } = screen.find("--d");
    screen.click(x + 2, y);
    expect(item("wand of lightning").charges).toBe(5);
    screen.click(x + 2, y);
    expect(item("wand of lightning").charges).toBe(4);
  });

  it("names blindness, items at risk and terrain that will change", () => {
    const { screen } = playOn(["------", "|.@.+|", "------"], kit(`${LIGHTNING}, "wand of cold"`));
    screen.press("z", "a", "h");
    expect(screen.text).toMatch(/blinded +\d+%/);
    expect(screen.text).toMatch(/wand of cold +\d+%/);
    screen.press("l");
    expect(screen.text).toContain("Closed door to doorway: 100%");
  });

  it("shows every direction at once, and Tab goes through the shots that hit, best first", () => {
    const rest = `${kit(LIGHTNING, "", 'monster = "soldier"')}[legend.m]\nmonster = "mirror"`;
    const { screen } = playOn(BANK.with(2, "|.m.........|"), rest);
    screen.press("tab");
    expect(screen.text).toMatch(/l→ @?p.*\n.*n↘ .?p/);
    const aims = Array.from({ length: /Shot 1 of (\d)/.exec(screen.text)[1] }, () => {
      const [, aim] = /Aiming (\S+)\./.exec(screen.text);
      screen.press("tab");
      return aim;
    });
    expect(aims.slice(0, 2).sort()).toEqual(["east", "south-east"]);
    expect(aims).not.toContain("north");
  });

  it.each([
    ["a ray for a jackal", LINE, 'monster = "jackal"\nalertness = "dozing"', "b►"],
    ["a stick for one who reflects rays", LINE, 'monster = "silver dragon"', "a►"],
    [
      "a stick for a crowd",
      ["....aa", "@...aa", "....aa"].map((row) => row.padEnd(20, ".")),
      'monster = "jackal"',
      "a►",
    ],
  ])("takes up %s", (_, rows, monster, chosen) => {
    const { screen } = playOn(rows, kit(`${BALL}, "wand of magic missile"`, "", monster));
    screen.press("tab");
    expect(screen.text).toContain(chosen);
  });

  it("tries another square for free, and Enter goes there", () => {
    const rows = [`@${".".repeat(19)}`, `....a${".".repeat(15)}`];
    const { screen, game, where } = playOn(rows, kit(LIGHTNING));
    const before = stateHash(game);
    screen.press("tab", "J");
    expect(screen.text).toMatch(/@ -{6}p.*Aiming east.*If you stood here/s);
    expect(stateHash(game)).toBe(before);
    screen.press("enter");
    expect([where(), game.deeds.zaps]).toEqual(["0,1", 0]);
  });

  it("takes up the wand with the best shot, and z goes on to the next", () => {
    const { screen } = playOn(LINE, kit('"wand of fire", "wand of cold"', "", 'monster = "red dragon"'));
    screen.press("tab");
    expect(screen.text).toContain("b►cold");
    screen.press("z");
    expect(screen.text).toMatch(/a►fire.*resists it/s);
  });

  it("is skipped by the key that repeats a shot, unless that would now hit nothing", () => {
    const rest = kit('"wand of fire"', "", 'monster = "jackal"\nhp = 45\nac = 20\nstatuses = { paralysed = 99 }');
    const { screen, game } = playOn(LINE, rest);
    screen.press("tab", "enter", ..."fffff");
    expect(screen.text).toContain("This shot hits nothing");
    expect(game.deeds.kills).toBe(1);
    expect(game.deeds.zaps).toBeLessThan(5);
  });

  it("gives the chance of sleep after the save, and of a burst pack", () => {
    const naga = 'monster = "golden naga"\ninventory = ["potion of oil"]';
    const { screen } = playOn(LINE, kit('"wand of sleep", "wand of fire"', "", naga));
    screen.type("za");
    expect(screen.text).toMatch(/sleeps 2\d%/);
    screen.press("z");
    expect(screen.text).toMatch(/pack bursts \d+%/);
  });

  it("says when a shot hits no monster in sight", () => {
    const { screen } = playOn(ROOM, kit('"wand of fire"'));
    screen.type("za");
    expect(screen.text).not.toContain("Hits no monster");
    screen.press("up");
    expect(screen.text).toContain("Hits no monster in sight.");
  });

  it("asks before a straight shot at a veil, and not before one that comes back through it", () => {
    const rest = kit('"wand of cold"', "hp = 900", 'monster = "warden"');
    const straight = playOn([`@..a${".".repeat(15)}`], rest);
    straight.screen.press("z", "a", "right", "enter");
    expect(straight.screen.text).toContain("A veil or a ward turns this shot aside.");
    expect(straight.game.deeds.zaps).toBe(0);
    const banked = playOn(["@....a|"], rest);
    banked.screen.press("z", "a", "enter");
    expect(banked.game.deeds.zaps).toBe(1);
  });

  it("does not credit the straight ray of a fan with the bounces of the other two", () => {
    const rows = ["-".repeat(19), `@..a${".".repeat(15)}`, "-".repeat(19)];
    const { screen } = playOn(rows, kit('"wand of cold"', 'knacks = ["scattergun"]', 'monster = "warden"\nac = 20'));
    screen.press("z", "a", "right", "enter", "y");
    expect(screen.text).toContain("The bolt of cold hits the warden (veiled).");
  });

  it("says where the path runs into the unknown", () => {
    const { screen } = playOn([`@${".".repeat(20)}`], kit(LIGHTNING));
    screen.press("z", "a");
    expect(screen.text).toMatch(/Runs into the unknown \(\d+%\)/);
  });
});

describe("the question before a shot", () => {
  it.each([
    ["a rebound", LIGHTNING, "zall", /\d+% to hit you, \d+% fatal/],
    ["zapping yourself", LIGHTNING, "za..", /100% to hit you, >99% fatal/],
    ["breaking a wand", LIGHTNING, "aa\r", /100% to hit you, >?\d+% fatal/],
    ["a thrown potion", '"potion of oil"', "tall", /100% to hit you, for about/],
    ["a potion over your own head", '"potion of blindness"', "ta..", /100% to hit you/],
    ["a spell", "", "Zall", /100% to hit you, \d+% fatal/],
    ["a sleep ray", '"wand of sleep"', "zall", /to hit you and put you to sleep/],
    ["an unknown wand", '{ item = "wand of fire", identified = false }', "zall", /do not know what it does/],
  ])("is asked for %s, and no is free", (_, inventory, keys, numbers) => {
    const { screen, game } = playOn(CLOSET, kit(inventory, 'hp = 22\nmana = 5\nspells = ["fireball"]'));
    const before = stateHash(game);
    screen.press(...[...keys].map((key) => (key === "\r" ? "enter" : key)));
    expect(screen.text).toContain("Danger");
    expect(screen.text).toMatch(numbers);
    screen.press("enter", "l", "n");
    expect(stateHash(game)).toBe(before);
    screen.press("enter", "y");
    expect(stateHash(game)).not.toBe(before);
  });

  it("is not asked where the rebound is harmless, or for a plain bank shot", () => {
    const proof = playOn(CLOSET, kit(LIGHTNING, 'properties = ["shock resistance"]'));
    proof.screen.type("zall");
    expect(proof.screen.text).toContain("No target");
    proof.screen.press("y");
    const bank = playOn(BANK, kit(LIGHTNING));
    bank.screen.type("zann");
    expect([proof.game.deeds.zaps, bank.game.deeds.zaps]).toEqual([1, 1]);
  });

  it("is asked for the same bank shot when one hit would kill", () => {
    const { screen } = playOn(BANK, kit(LIGHTNING, "hp = 2"));
    screen.type("zann");
    expect(screen.text).toMatch(/Danger.*\n.*fatal/);
  });

  it("is not answered by holding down y, the key for north-west", () => {
    const { screen, game } = playOn(CLOSET, kit(LIGHTNING, "hp = 5"));
    screen.type("zayyyyy");
    expect(game.deeds.zaps).toBe(0);
    screen.press("Y");
    expect(game.deeds.zaps).toBe(1);
  });
});

describe("a heavy stick", () => {
  it("is aimed for free, at the best square", () => {
    const { screen, item } = playOn(ROOM, kit(BALL));
    screen.press("z", "a");
    expect(screen.text).toMatch(/\* \* \*.*\n.*p/);
    screen.press("escape");
    expect(item("wand of ball lightning").charges).toBe(5);
  });

  it("spends its charge first if it is unidentified, and says so beforehand", () => {
    const { screen, item } = playOn(ROOM, kit('{ item = "wand of ball lightning", charges = 5, identified = false }'));
    screen.press("z");
    expect(screen.text).toContain("spends a charge before you aim");
    screen.press("a", "y");
    expect(item("wand of ball lightning").charges).toBe(4);
    screen.press("escape");
    expect(screen.text).toContain("the charge is gone");
  });

  it("goes to any square, from a free plan", () => {
    const { screen, item, at } = playOn(ROOM, kit(BALL, "", 'monster = "mirror"\nhp = 500'));
    screen.press(";", "z", "a", "k", "h");
    expect(screen.text).toContain("Aiming at 7,1.");
    screen.press("enter");
    expect(item("wand of ball lightning").charges).toBe(4);
    expect(at(8, 2).hp).toBeLessThan(500);
  });

  it.each([
    ["blessing_known = false", /may be cursed/],
    ["blessing = -1", /cursed, and will go off at you. 100% to hit you/],
  ])("warns before the charge is spent when %s", (detail, warning) => {
    const { screen, item } = playOn(ROOM, kit(`{ item = "wand of ball lightning", charges = 5, ${detail} }`));
    screen.press("z", "a", "enter");
    expect(screen.text).toMatch(warning);
    screen.press("n", "escape");
    expect(item("wand of ball lightning").charges).toBe(5);
  });
});

it("gives the same odds of a wand whether or not a rough look chose it", () => {
  const world = scenario(
    ["--------", "|.aaa..|", "|@aaaa.|", "|.aaa..|", "--------"],
    kit(LIGHTNING, "", 'monster = "soldier"'),
  );
  const [glanced, fresh] = [world.view(), world.view()];
  const wand = bestWeapon(glanced, undefined);
  const worths = (view, depth) => finish(surveyJob(view, wand, depth).working()).options.map(({ worth }) => worth);
  expect(worths(glanced, "rough")).not.toEqual(worths(fresh, "full"));
  expect(worths(glanced, "full")).toEqual(worths(fresh, "full"));
});

it("ranks a shot at one who is about to strike above a kill far off, once the hero is badly hurt", () => {
  const firstAim = (hp) => {
    const far = '[legend.b]\nmonster = "soldier"\nhp = 15';
    const view = scenario(["+a@...b+"], kit('"wand of cold"', `hp = ${hp}`, 'monster = "troll"\nhp = 40') + far).view();
    return surveyOf(view, bestWeapon(view, undefined)).hits[0].aim.direction.name;
  };
  expect([firstAim(900), firstAim(12)]).toEqual(["e", "w"]);
});

describe("a trivial kill", () => {
  const rows = ["----", "|@a|", "----"];
  const JACKAL = 'monster = "jackal"\nhp = 3';

  it("is not worth a wound, so Tab takes a scarce shot that is safe", () => {
    const { view } = scenario(rows, kit('"wand of magic missile", "staff of missiles"', "hp = 500", JACKAL));
    expect(bestWeapon(view(), undefined).name).toBe("b staff of missiles");
  });

  it("is asked about if it would hurt the hero more than the monster", () => {
    const { screen, game } = playOn(rows, kit(LIGHTNING, "hp = 500", JACKAL));
    screen.press("tab", "enter");
    expect([screen.text, game.actions]).toEqual([expect.stringContaining("more than it"), 0]);
  });
});

describe("a tangled shot", () => {
  const rows = ["---------", "|.....a.|", "|.a.@.a.|", "|.......|", "---------"];
  const tangled = () => playOn(rows, kit(LIGHTNING, 'knacks = ["backhand", "glide"]', 'monster = "soldier"')).screen;

  it("is shown at once as an estimate, and exactly a moment later", () => {
    const screen = tangled();
    screen.type("zau");
    expect(screen.text).toContain("Too tangled");
    screen.advance();
    expect(screen.text).not.toContain("Too tangled");
  });

  it("looks the same in the end, however long the player thought before Tab", () => {
    const [hasty, slow] = [tangled(), tangled()];
    slow.advance();
    for (const screen of [hasty, slow]) {
      screen.press("tab");
      screen.advance();
    }
    expect(slow.text).toBe(hasty.text);
  });
});

it("opens the menu of wands at once, and names their victims as soon as they are found", () => {
  const menuAfter = (think) => {
    const { screen } = playOn(LINE, kit(LIGHTNING, "", 'monster = "jackal"'));
    think(screen);
    screen.press("z");
    return screen;
  };
  const whole = menuAfter((screen) => screen.advance()).text;
  expect(whole).toMatch(/\(5\) +d {2}6d6/);
  const hasty = menuAfter(() => {});
  expect(hasty.text).toMatch(/\(5\) +6d6/);
  hasty.advance();
  expect(hasty.text).toBe(whole);
  hasty.press("a");
  expect(hasty.text).toContain("Aiming");
  expect(hasty.text).not.toContain("Zap what?");
});

it("opens on a safe direction where no aim hits", () => {
  const rows = ["------------------", "|@...............|", "------------------", "|a...............|"];
  const { screen } = playOn(rows, kit('"wand of cold"', 'properties = ["telepathy"]'));
  screen.press("tab");
  expect(screen.text).toMatch(/Aiming east\. No aim hits/);
});

it("never offers a stick that is known to be cursed", () => {
  const cursed = '{ item = "wand of ball lightning", blessing = -1 }';
  const weaponAmong = (pack) => bestWeapon(scenario(["aaa", "a@a"], kit(pack, "hp = 900")).view(), undefined)?.name;
  expect(weaponAmong(`${cursed}, "wand of digging"`)).toBe("b wand of digging");
  expect(weaponAmong(cursed)).toBeUndefined();
});

it("says that a monster drowns where it dies without a hit", () => {
  const { screen } = playOn(LINE, kit('"wand of fire"', "", 'monster = "yeti"\nterrain = "ice"'));
  screen.type("zal");
  expect(screen.text).toMatch(/yeti +0 +\d+ +\d+\n.* drowns/);
});

it("gives one chance of stopping an attack, in which one that reels and then dies counts once", () => {
  const build = (seed) => {
    const rows = ["---------", "|.......|", "|@....a.|", "---------"];
    const world = scenario(rows, kit(LIGHTNING, "hp = 900", 'monster = "sapper"\nhp = 30\nac = -2'), seed);
    Object.assign(world.at(6, 2), { threat: "ball", mark: world.hero.square });
    return world;
  };
  const { screen } = openGame(build(0).game);
  screen.type("zal");
  const [, shown] = /bomb: (\d+)% to stop it/.exec(screen.text);
  const stopped = shareOf(600, build, (world) => !world.play("zap a e").join().includes("hurls"));
  expect(stopped).toBeLessThan(0.97);
  expect(Math.abs(shown / 100 - stopped)).toBeLessThan(0.05);
});

it("says what a fire ray may burn on the floor", () => {
  const world = scenario(
    ["@.b.+"],
    `${kit('"wand of fire", "wand of cold"')}[legend.b]\nitems = ["scroll of charging"]`,
  );
  const notes = (wand) => assessShot(world.view(), parseAction(`zap ${wand} e`)).notes.join();
  expect(notes("a")).toContain("May burn on the floor: scroll of charging.");
  expect(notes("b")).not.toContain("burn");
});

it("shows whom a ray would only rattle, and does not call that a miss", () => {
  const world = scenario(["@...|", "...a|"], kit(LIGHTNING, 'hp = 900\nknacks = ["rattle"]', 'monster = "troll"'));
  const { waste, monsters } = assessShot(world.view(), parseAction("zap a e"));
  expect([waste, monsters[0].reached, monsters[0].hit]).toEqual([null, 1, 0]);
});

it("knows that a monster's shield of reflection will shatter, and let the rebound through", () => {
  const shield =
    'monster = "soldier"\nac = 11\ninventory = [{ item = "shield of reflection", worn = true, reflections = 1 }]';
  const world = scenario(["|@a.+"], kit('"wand of cold"', 'hp = 900\nknacks = ["mirror skin"]', shield));
  const view = world.view();
  const { preview } = surveyOf(view, bestWeapon(view, undefined)).options.find(({ aim }) => aim.direction.name === "e");
  expect(preview.monsters[0].damage).toBeCloseTo(world.odds("zap a e").creatures["2,0"].damage);
  expect(preview.monsters[0].damage).toBeGreaterThan(1);
});

it("never offers a shot that is likelier to kill the hero than anyone else", () => {
  const offered = (hp) => {
    const view = scenario(
      ["---", "@a|", "---"],
      kit('"wand of cold"', `hp = ${hp}`, 'monster = "troll"\nhp = 200'),
    ).view();
    return surveyOf(view, bestWeapon(view, undefined)).hits.map(({ aim }) => aim.direction.name);
  };
  expect([offered(900).includes("e"), offered(5).includes("e")]).toEqual([true, false]);
});
